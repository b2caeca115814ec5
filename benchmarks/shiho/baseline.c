/* The yardsticks: a plain bitboard program that lists its moves and picks one, and UCT on top of
 * it. It shares no code with the engine, and plays the standard rules only. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

enum { TAKE = 64, PASS = 127, RUNNING = -1, DRAW = 7 };

typedef struct {
    uint64_t by_height[4], tops[7];
    uint8_t owners[56][3], heights[56], hands[7][3];
    int players, turn, phase_two, phase_two_moves, result;
} State;

static uint64_t random_state;

static inline int random_below(int bound) {
    random_state ^= random_state << 13, random_state ^= random_state >> 7;
    random_state ^= random_state << 17;
    return (int)((random_state >> 32) * bound >> 32);
}

static inline int has_line(uint64_t tiles) {
    uint64_t a = tiles << 1, b = tiles >> 1, c = tiles << 8, d = tiles >> 8;
    uint64_t inner = tiles & ((a & b) | (c & d) | ((a | b) & (c | d)));
    return (inner & (inner >> 1 | inner >> 8)) != 0;
}

static inline uint64_t placements(const State *state) {
    uint64_t squares = 0;
    for (int level = 0; level < 3; level++)
        if (state->hands[state->turn][level]) squares |= state->by_height[level];
    return squares;
}

static inline int list_moves(const State *state, uint8_t *moves) {
    int length = 0;
    for (uint64_t s = placements(state); s; s &= s - 1) moves[length++] = __builtin_ctzll(s);
    if (state->phase_two)
        for (uint64_t s = state->tops[state->turn]; s; s &= s - 1)
            moves[length++] = TAKE | __builtin_ctzll(s);
    if (!length) moves[length++] = PASS;
    return length;
}

static inline void play(State *state, int move) {
    int mover = state->turn, square = move & 63;
    if (move != PASS) {
        uint64_t bit = 1ull << square;
        int level = move & TAKE ? --state->heights[square] : state->heights[square]++;
        int beneath = level ? state->owners[square][level - 1] : -1;
        state->by_height[level] ^= bit, state->by_height[level + 1] ^= bit;
        state->tops[mover] ^= bit;
        if (level) state->tops[beneath] ^= bit;
        if (move & TAKE) {
            state->hands[mover][level]++;
            if (level && has_line(state->tops[beneath])) state->result = beneath;
        } else {
            state->hands[mover][level]--, state->owners[square][level] = mover;
            if (has_line(state->tops[mover])) state->result = mover;
        }
    }
    if (++state->turn == state->players) state->turn = 0;
    if (!state->phase_two) state->phase_two = !placements(state);
    else if (++state->phase_two_moves == 30 * state->players && state->result == RUNNING)
        state->result = DRAW;
}

static State start(int players, int size) {
    State state = {.players = players, .result = RUNNING};
    for (int rank = 0; rank < size; rank++) state.by_height[0] |= ((1ull << size) - 1) << 8 * rank;
    for (int player = 0; player < players; player++)
        for (int level = 0; level < 3; level++) state.hands[player][level] = 3;
    return state;
}

/* Returns the number of moves played. */
EXPORT int64_t baseline_playouts(int players, int size, int games, uint64_t seed,
                                 int64_t *results) {
    State fresh = start(players, size);
    int64_t played = 0;
    uint8_t moves[64];
    random_state = seed * 0x9E3779B97F4A7C15u | 1;
    for (int game = 0; game < games; game++) {
        State state = fresh;
        for (; state.result == RUNNING; played++)
            play(&state, moves[random_below(list_moves(&state, moves))]);
        results[state.result]++;
    }
    return played;
}

/* A win in one is the only move considered. */
static inline int sensible_moves(const State *state, uint8_t *moves) {
    uint64_t mine = state->tops[state->turn];
    if (__builtin_popcountll(mine) >= 3) {
        uint64_t near = mine << 1 | mine >> 1 | mine << 8 | mine >> 8;
        for (uint64_t s = placements(state) & near & ~mine; s; s &= s - 1)
            if (has_line(mine | (s & -s))) return moves[0] = __builtin_ctzll(s), 1;
    }
    return list_moves(state, moves);
}

typedef struct { float reward; int visits, children, child_count, move; } Node;

static Node *select_child(Node *nodes, const Node *node, float exploration) {
    Node *children = nodes + node->children, *best = children;
    float log_visits = logf(node->visits), best_bound = -1;
    for (Node *child = children; child < children + node->child_count; child++) {
        if (!child->visits) return child;
        float mean = child->reward / child->visits;
        float bound = mean + exploration * sqrtf(log_visits / child->visits);
        if (bound > best_bound) best_bound = bound, best = child;
    }
    return best;
}

static int expand(Node *nodes, int used, Node *node, const State *state) {
    uint8_t moves[64];
    node->children = used, node->child_count = sensible_moves(state, moves);
    for (int left = node->child_count; left; left--) {
        int pick = random_below(left);
        nodes[used++] = (Node){.move = moves[pick]};
        moves[pick] = moves[left - 1];
    }
    return used;
}

/* The most visited move after `history`. A draw is worth an equal share of a win. */
EXPORT int baseline_uct(int players, int size, const uint8_t *history, int length, int simulations,
                        float exploration, uint64_t seed) {
    State root = start(players, size);
    for (int at = 0; at < length; at++) play(&root, history[at]);
    random_state = seed * 0x9E3779B97F4A7C15u | 1;
    Node *nodes = malloc(sizeof(Node) * 64 * (simulations + 1)), *path[512];
    int used = 1;
    nodes[0] = (Node){.visits = 1};
    while (simulations--) {
        State state = root;
        int depth = 0;
        uint8_t moves[64];
        for (Node *node = nodes; node->visits && state.result == RUNNING;) {
            if (!node->children) used = expand(nodes, used, node, &state);
            path[depth++] = node = select_child(nodes, node, exploration);
            play(&state, node->move);
        }
        while (state.result == RUNNING)
            play(&state, moves[random_below(sensible_moves(&state, moves))]);
        nodes->visits++;
        for (int at = 0; at < depth; at++) {
            path[at]->visits++;
            path[at]->reward +=
                state.result == DRAW ? 1.f / players : state.result == (root.turn + at) % players;
        }
    }
    Node *best = nodes + nodes->children;
    for (Node *child = best; child < nodes + nodes->children + nodes->child_count; child++)
        if (child->visits > best->visits) best = child;
    int move = best->move;
    free(nodes);
    return move;
}
