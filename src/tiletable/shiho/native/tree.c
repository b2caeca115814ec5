/* Best-first tree search for any number of players, with proven wins and losses.
 *
 * A simulation descends by upper confidence bounds, evaluates every move of the leaf, and
 * recomputes the chances along its path. A node's chances are its children's, weighted by a softmax
 * of their values to the mover. So each opponent is modelled as selfish and as making mistakes. */
#include "network.h"

enum { MAX_DEPTH = 120, CERTAIN = 65535, CACHE_BITS = 13, RING_SIZE = 32768 };

#define CONVERT __builtin_convertvector
typedef float Outcomes __attribute__((vector_size(4 * OUTCOMES), aligned(4), may_alias));
typedef int32_t Integers __attribute__((vector_size(4 * OUTCOMES)));
typedef uint16_t Packed __attribute__((vector_size(2 * OUTCOMES)));

typedef struct {
    Packed chances;             /* out of CERTAIN */
    float value;                /* to the player whose move led here */
    uint32_t children;          /* the index of the first; 0 in a leaf */
    uint32_t visits : 31;
    uint32_t solved : 1;        /* nothing is left to search below */
    uint8_t move, child_count;
    uint8_t winner; /* proven if everyone takes their own forced wins, else NOBODY */
    uint8_t plies;  /* from before `move` to the proven win */
} Node;

typedef struct {
    float exploration;
    float draw_value; /* to the searching player */
    /* A move that is worse by this much is e times less likely. */
    float own_temperature, opponent_temperature;
} Params;

/* Where in the ring the evaluated moves of a position are. */
typedef struct {
    uint64_t key;
    uint32_t start, length;
} CacheEntry;

typedef struct {
    Board board;
    Params params;
    const Network *network;
    uint32_t used, capacity, ring_end;
    CacheEntry cache[1 << CACHE_BITS];
    Node ring[RING_SIZE]; /* the moves that were evaluated last */
    Node nodes[];
} Tree;

static float value_to(const Tree *tree, int team, const Node *node) {
    bool own = team == team_to_move(&tree->board);
    float draw = own ? tree->params.draw_value : 1.f / tree->board.teams;
    return (node->chances[team] + draw * node->chances[NOBODY]) * (1.f / CERTAIN);
}

INLINE void set_chances(Node *node, const Outcomes *chances) {
    node->chances = CONVERT(CONVERT(*chances + .5f, Integers), Packed);
}

static uint64_t key_of(const Board *board) {
    const Progress *now = &board->now;
    uint64_t key = 16 * (uint64_t)now->moves_left + 2 * now->turn + now->phase_two;
    for (int player = 0; player < board->players; player++)
        for (int level = 0; level < 3; level++) {
            key = (key ^ key >> 29) * 0xbf58476d1ce4e5b9;
            key = (key ^ key >> 32) + board->tiles[player][level];
        }
    return (key ^ key >> 29) * 0xbf58476d1ce4e5b9;
}

static void fill_entry(Tree *tree, CacheEntry *entry, Board *board) {
    MoveValue values[MAX_MOVES];
    entry->length = (uint32_t)evaluate_moves(tree->network, board, values);
    entry->start = tree->ring_end;
    for (const MoveValue *move = values; move < values + entry->length; move++) {
        Node *child = &tree->ring[tree->ring_end++ % RING_SIZE];
        *child = (Node){.move = move->move, .winner = move->winner, .plies = move->plies,
                        .solved = move->plies != 0};
        Outcomes chances = *(const Outcomes *)move->chances.of * (float)CERTAIN;
        set_chances(child, &chances);
        child->value = value_to(tree, team_to_move(board), child);
    }
}

/* Many orders of moves lead to one position, which the network need evaluate only once. */
static void expand(Tree *tree, Node *node, Board *board) {
    uint64_t key = key_of(board);
    CacheEntry *entry = &tree->cache[key >> (64 - CACHE_BITS)];
    bool hit = entry->key == key && entry->length && tree->ring_end - entry->start <= RING_SIZE;
    if (!hit) entry->key = key, fill_entry(tree, entry, board);
    node->children = tree->used, node->child_count = (uint8_t)entry->length;
    for (uint32_t n = 0; n < entry->length; n++)
        tree->nodes[tree->used++] = tree->ring[(entry->start + n) % RING_SIZE];
}

static void copy_proof(Node *node, const Node *child) {
    node->chances = child->chances;
    node->winner = child->winner, node->plies = child->plies + 1, node->solved = true;
}

/* Recomputes a node from its children. */
static void back_up(Tree *tree, Node *node, int mover) {
    const Node *children = &tree->nodes[node->children], *end = children + node->child_count;
    const Node *fastest_win = 0, *slowest = children;
    bool solved = true, same_winner = children->winner != NOBODY;
    float best = 0, weights[MAX_MOVES];
    ((Floats *)weights)[(node->child_count - 1) / FLOATS] = (Floats){0};
    for (const Node *child = children; child < end; child++) {
        weights[child - children] = child->value;
        if (child->winner == mover && (!fastest_win || child->plies < fastest_win->plies))
            fastest_win = child;
        if (child->plies > slowest->plies) slowest = child;
        solved &= child->solved, same_winner &= child->winner == children->winner;
        best = child->value > best ? child->value : best;
    }
    if (fastest_win || same_winner) {
        copy_proof(node, fastest_win ? fastest_win : slowest);
        return;
    }
    const Params *params = &tree->params;
    bool own = mover == team_to_move(&tree->board);
    float sharpness = 1 / (own ? params->own_temperature : params->opponent_temperature);
    Outcomes sums = {0};
    float total = 0;
    for (int v = 0; v * FLOATS < node->child_count; v++)
        ((Floats *)weights)[v] = fast_exp((((Floats *)weights)[v] - best) * sharpness);
    for (const Node *child = children; child < end; child++) {
        /* Even in a lost position, a player rarely allows a win in one move. */
        bool blunder = (child->winner != NOBODY) & (child->plies <= 2);
        float weight = weights[child - children] * (1 - .95f * blunder);
        sums += CONVERT(CONVERT(child->chances, Integers), Outcomes) * weight;
        total += weight;
    }
    sums *= 1 / total;
    set_chances(node, &sums);
    node->solved = solved;
}

static Node *select_child(Tree *tree, const Node *node) {
    Node *children = &tree->nodes[node->children], *choice = 0;
    float bonus = tree->params.exploration * __builtin_sqrtf(32 - __builtin_clz(node->visits + 1));
    float best = -1;
    for (Node *child = children; child < children + node->child_count; child++) {
        float bound = child->value + bonus / __builtin_sqrtf((float)(child->visits + 1));
        bound = child->solved ? -1 : bound;
        choice = bound > best ? child : choice;
        best = bound > best ? bound : best;
    }
    return choice;
}

static void simulate(Tree *tree) {
    Board board = tree->board;
    Node *path[MAX_DEPTH + 1] = {tree->nodes};
    int movers[MAX_DEPTH + 1] = {team_to_move(&board)}, depth = 0;
    while (path[depth]->children) {
        Node *child = select_child(tree, path[depth]);
        play(&board, child->move);
        depth++, path[depth] = child, movers[depth] = team_to_move(&board);
    }
    if (depth == MAX_DEPTH) path[depth--]->solved = true;
    else expand(tree, path[depth], &board);
    for (; depth >= 0; depth--) {
        path[depth]->visits++;
        back_up(tree, path[depth], movers[depth]);
        if (depth) path[depth]->value = value_to(tree, movers[depth - 1], path[depth]);
    }
}

EXPORT int64_t tree_bytes(int nodes) { return sizeof(Tree) + (int64_t)nodes * sizeof(Node); }

/* Expands the root and returns it. Needs zeroed memory for MAX_MOVES + 1 nodes or more. */
EXPORT Node *tree_init(Tree *tree, int capacity, const Board *board, const Network *network,
                       const Params *params) {
    tree->board = *board, tree->params = *params, tree->network = network;
    tree->used = 1, tree->capacity = (uint32_t)capacity;
    tree->nodes[0] = (Node){.winner = NOBODY};
    simulate(tree);
    return tree->nodes;
}

/* Searches no further below one of the root's moves. */
EXPORT void tree_prune(Tree *tree, int child) {
    tree->nodes[1 + child].solved = true;
    back_up(tree, tree->nodes, team_to_move(&tree->board));
}

/* Adds about `work` nodes and returns how many: 0 once the tree is full or solved. */
EXPORT int tree_search(Tree *tree, int work) {
    uint32_t before = tree->used;
    while (!tree->nodes->solved && tree->used - before < (uint32_t)work &&
           tree->used + MAX_MOVES <= tree->capacity)
        simulate(tree);
    return (int)(tree->used - before);
}
