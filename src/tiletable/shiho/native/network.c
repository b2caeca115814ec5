/* Evaluates all the moves of a position, updating the first layer incrementally. */
#include "network.h"

EXPORT int network_floats(int players) {
    return (int)(sizeof(Network) / sizeof(float)) + 64 * feature_words(players) * WIDE;
}

/* The first layer's sums for the position with only the turn passed on. A move changes few of its
 * features, so each move is evaluated from these sums. */
typedef struct {
    Patterns by_player[8];
    Features features;
    float sums[WIDE];
} Accumulator;

static void init_accumulator(const Network *network, Board *board, Accumulator *base) {
    Progress now = board->now;
    for (int player = 0; player < board->players; player++)
        base->by_player[player] = find_patterns(board, player);
    board->now.turn = player_after(board, now.turn);
    encode_features(board, base->by_player, &base->features);
    board->now = now;
    fresh_sums(network, board->players, &base->features, base->sums);
}

static void evaluate(const Network *network, const Board *board, const Undo *undo,
                     Accumulator *base, Chances *chances) {
    Patterns *by_player = base->by_player;
    int mover = undo->before.turn, other = undo->other, players = board->players;
    bool both = other != NOBODY && other != mover;
    Patterns mover_patterns = by_player[mover];
    Patterns other_patterns = by_player[both ? other : mover];
    Features features;
    by_player[mover] = find_patterns(board, mover);
    if (both) by_player[other] = find_patterns(board, other);
    encode_features(board, by_player, &features);
    by_player[mover] = mover_patterns;
    if (both) by_player[other] = other_patterns;

    Activations active;
    update_sums(network, players, &base->features, base->sums, &features, active.wide);
    forward(network, board->teams, &active);
    chances->of[NOBODY] = active.output[NOBODY];
    for (int n = 0, player = board->now.turn; n < board->teams; n++) {
        chances->of[board->live[player] ? board->team[player] : NOBODY] += active.output[n];
        player = player_after(board, player);
    }
}

int evaluate_moves(const Network *network, Board *board, MoveValue *values) {
    uint8_t moves[MAX_MOVES];
    int length = list_moves(board, moves);
    Accumulator base;
    init_accumulator(network, board, &base);
    for (int at = 0; at < length; at++) {
        MoveValue *value = &values[at];
        *value = (MoveValue){.move = moves[at], .winner = NOBODY};
        Undo undo = play(board, moves[at]);
        if (is_over(board)) value->plies = 1, value->winner = (uint8_t)board->now.winner;
        else if (winning_placements(board, board->now.turn))
            value->plies = 2, value->winner = (uint8_t)team_to_move(board);
        if (value->plies) value->chances.of[value->winner] = 1;
        else evaluate(network, board, &undo, &base, &value->chances);
        undo_move(board, moves[at], &undo);
    }
    return length;
}
