/* Best-first tree search for any number of players, with proven wins and losses.
 *
 * A simulation walks down by upper confidence bounds, lets the network judge every move of the
 * leaf, and works out the chances along its path afresh. A node's chances are its children's,
 * weighted by how likely the mover is to pick each. Opponents are taken to look after themselves
 * and to err now and then, so the search sets traps and does not count on a favour. */
#include "network.h"

enum { MAX_DEPTH = 120, CERTAIN = 65535, MEMO_BITS = 13, JUDGEMENTS = 32768 };

#define CONVERT __builtin_convertvector
typedef float Outcomes __attribute__((vector_size(4 * OUTCOMES), aligned(4), may_alias));
typedef int32_t Whole __attribute__((vector_size(4 * OUTCOMES)));
typedef uint16_t Packed __attribute__((vector_size(2 * OUTCOMES)));

typedef struct {
    Packed chances;             /* out of CERTAIN */
    float worth;                /* to the player whose move led here */
    uint32_t children;          /* the index of the first; 0 in a leaf */
    uint32_t visits : 31;
    uint32_t settled : 1; /* nothing is left to search below */
    uint8_t move, child_count;
    uint8_t winner;  /* proven if everyone takes their own forced wins, else NOBODY */
    uint8_t plies;   /* from before `move` to the proven win */
} Node;

typedef struct {
    float exploration;
    float own_draw;                /* what a draw is worth to the searching player */
    float own_blur, opponent_blur; /* a move worse by this much is e times less likely */
} Style;

/* Where the network's first judgement of a position's moves is kept. */
typedef struct {
    uint64_t key;
    uint32_t start, length;
} Memo;

typedef struct {
    Board board;
    Style style;
    const Network *network;
    uint32_t used, room, memorised;
    Memo memos[1 << MEMO_BITS];
    Node judgements[JUDGEMENTS]; /* a ring of the latest */
    Node nodes[];
} Tree;

static float worth_to(const Tree *tree, int player, const Node *node) {
    float draw = player == tree->board.now.turn ? tree->style.own_draw : 1.f / tree->board.players;
    return (node->chances[player] + draw * node->chances[NOBODY]) * (1.f / CERTAIN);
}

INLINE void store(Node *node, const Outcomes *chances) {
    node->chances = CONVERT(CONVERT(*chances + .5f, Whole), Packed);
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

static void memorise(Tree *tree, Memo *memo, Board *board) {
    Option options[MAX_MOVES];
    memo->length = (uint32_t)judge_moves(tree->network, board, options);
    memo->start = tree->memorised;
    for (const Option *option = options; option < options + memo->length; option++) {
        Node *child = &tree->judgements[tree->memorised++ % JUDGEMENTS];
        *child = (Node){.move = option->move, .winner = option->winner, .plies = option->plies,
                        .settled = option->plies != 0};
        Outcomes chances = *(const Outcomes *)option->chances.of * (float)CERTAIN;
        store(child, &chances);
        child->worth = worth_to(tree, board->now.turn, child);
    }
}

/* Many orders of moves lead to one position, which the network need judge only once. */
static void expand(Tree *tree, Node *node, Board *board) {
    uint64_t key = key_of(board);
    Memo *memo = &tree->memos[key >> (64 - MEMO_BITS)];
    bool kept = memo->key == key && memo->length && tree->memorised - memo->start <= JUDGEMENTS;
    if (!kept) memo->key = key, memorise(tree, memo, board);
    node->children = tree->used, node->child_count = (uint8_t)memo->length;
    for (uint32_t n = 0; n < memo->length; n++)
        tree->nodes[tree->used++] = tree->judgements[(memo->start + n) % JUDGEMENTS];
}

static void prove_like(Node *node, const Node *child) {
    node->chances = child->chances;
    node->winner = child->winner, node->plies = child->plies + 1, node->settled = true;
}

static void gather(Tree *tree, Node *node, int mover) {
    const Node *children = &tree->nodes[node->children], *end = children + node->child_count;
    const Node *fastest_win = 0, *slowest = children;
    bool settled = true, same_winner = children->winner != NOBODY;
    float best = 0, weights[MAX_MOVES];
    ((Floats *)weights)[(node->child_count - 1) / FLOATS] = (Floats){0};
    for (const Node *child = children; child < end; child++) {
        weights[child - children] = child->worth;
        if (child->winner == mover && (!fastest_win || child->plies < fastest_win->plies))
            fastest_win = child;
        if (child->plies > slowest->plies) slowest = child;
        settled &= child->settled, same_winner &= child->winner == children->winner;
        best = child->worth > best ? child->worth : best;
    }
    if (fastest_win || same_winner) {
        prove_like(node, fastest_win ? fastest_win : slowest);
        return;
    }
    const Style *style = &tree->style;
    float sharpness = 1 / (mover == tree->board.now.turn ? style->own_blur : style->opponent_blur);
    Outcomes sums = {0};
    float total = 0;
    for (int v = 0; v * FLOATS < node->child_count; v++)
        ((Floats *)weights)[v] = decay((((Floats *)weights)[v] - best) * sharpness);
    for (const Node *child = children; child < end; child++) {
        /* Even a player with no hope left stops a win that is one move away. */
        bool blunder = (child->winner != NOBODY) & (child->plies <= 2);
        float weight = weights[child - children] * (1 - .95f * blunder);
        sums += CONVERT(CONVERT(child->chances, Whole), Outcomes) * weight;
        total += weight;
    }
    sums *= 1 / total;
    store(node, &sums);
    node->settled = settled;
}

static Node *most_promising(Tree *tree, const Node *node) {
    Node *children = &tree->nodes[node->children], *choice = 0;
    float urge = tree->style.exploration * __builtin_sqrtf(32 - __builtin_clz(node->visits + 1));
    float best = -1;
    for (Node *child = children; child < children + node->child_count; child++) {
        float bound = child->worth + urge / __builtin_sqrtf((float)(child->visits + 1));
        bound = child->settled ? -1 : bound;
        choice = bound > best ? child : choice;
        best = bound > best ? bound : best;
    }
    return choice;
}

static void simulate(Tree *tree) {
    Board board = tree->board;
    Node *path[MAX_DEPTH + 1] = {tree->nodes};
    int movers[MAX_DEPTH + 1] = {board.now.turn}, depth = 0;
    while (path[depth]->children) {
        Node *child = most_promising(tree, path[depth]);
        play(&board, child->move);
        depth++, path[depth] = child, movers[depth] = board.now.turn;
    }
    if (depth == MAX_DEPTH) path[depth--]->settled = true;
    else expand(tree, path[depth], &board);
    for (; depth >= 0; depth--) {
        path[depth]->visits++;
        gather(tree, path[depth], movers[depth]);
        if (depth) path[depth]->worth = worth_to(tree, movers[depth - 1], path[depth]);
    }
}

EXPORT int64_t shiho_tree_bytes(int nodes) { return sizeof(Tree) + (int64_t)nodes * sizeof(Node); }

/* Judges the root's moves, in zeroed memory with room for MAX_MOVES + 1 nodes. Returns the root. */
EXPORT Node *shiho_plant(Tree *tree, int room, const Board *board, const Network *network,
                         const Style *style) {
    tree->board = *board, tree->style = *style, tree->network = network;
    tree->used = 1, tree->room = (uint32_t)room;
    tree->nodes[0] = (Node){.winner = NOBODY};
    simulate(tree);
    return tree->nodes;
}

/* Searches no further below one of the root's moves. */
EXPORT void shiho_prune(Tree *tree, int child) {
    tree->nodes[1 + child].settled = true;
    gather(tree, tree->nodes, tree->board.now.turn);
}

/* Judges about `work` more positions, and returns how many it did: 0 once it can do no more. */
EXPORT int shiho_grow(Tree *tree, int work) {
    uint32_t before = tree->used;
    while (!tree->nodes->settled && tree->used - before < (uint32_t)work &&
           tree->used + MAX_MOVES <= tree->room)
        simulate(tree);
    return (int)(tree->used - before);
}
