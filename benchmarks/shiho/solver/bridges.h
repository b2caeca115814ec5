/* Moves of 1-dot tiles. They change the shape, and so join single bits of different rows. To move
 * whole words, 64 rows at a time are transposed into columns: one word for each shape. */
#include <string.h>

#include "numbering.h"

typedef struct {
    Family *family;
    /* The orders in which the small family's stacks can stand in this one's slots. */
    uint32_t *order;
    /* Each edge is a move. Its end on this side is a column, counted through all the orders. */
    uint32_t *end;
    int orders, edges;
    Block *columns;
} Side;

/* Joins a family to the one in which the mover has placed one more 1-dot tile. */
typedef struct {
    Side small, big;
} Bridge;

enum { NEW_TILE = 7, BRIDGES = 3 * 4 };

static Bridge bridges[2][BRIDGES];

/* An order is a stacking of labels: n stands for the stack in slot n - 1. */
static uint32_t arrange(uint32_t stacking, uint32_t order) {
    Position from = position_of(0, stacking), to = position_of(0, order);
    for (int slot = 0; slot < SLOTS; slot++)
        if (to.stack[slot])
            to.stack[slot] = to.stack[slot] == NEW_TILE ? BARE : from.stack[to.stack[slot] - 1];
    return stacking_of(&to);
}

static void add_end(Side *side, const Position *labelled) {
    int order = 0, shape = shape_number(side->family, shape_of(labelled));
    while (order < side->orders && side->order[order] != stacking_of(labelled)) order++;
    if (order == side->orders) append(&side->order, &side->orders, stacking_of(labelled));
    /* This is where `transpose` puts the shape's word. */
    int word = shape % 64 / 8, bit = shape % 8 * 8 + shape / 64 % 8;
    int block = order * side->family->blocks + shape / BLOCK;
    append(&side->end, &side->edges, block * BLOCK + bit * 8 + word);
}

static void add_edges(Bridge *bridge, uint32_t shape, int slot) {
    Position big = position_of(shape, 0);
    for (int i = 0; i < SLOTS; i++)
        if (big.square[i] != NOWHERE) big.stack[i] = i + 1 - (i > slot && i / 3 == slot / 3);
    big.stack[slot] = NEW_TILE;
    Position taken = big;
    taken.square[slot] = NOWHERE, taken.stack[slot] = EMPTY;
    Position lowest = canonical(&taken);
    /* A symmetric shape is reached in several orders, and placing needs each of them. */
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        Position small = image(&taken, symmetry);
        if (shape_of(&small) != shape_of(&lowest)) continue;
        add_end(&bridge->small, &small);
        add_end(&bridge->big, &big);
    }
}

static void build_bridges(void) {
    for (int mover = 0; mover < 2; mover++)
        for (int i = 0; i < BRIDGES; i++) {
            Bridge *bridge = &bridges[mover][i];
            int own = i / 4, other = i % 4;
            Family *small = mover ? &families[other][own] : &families[own][other];
            Family *big = mover ? &families[other][own + 1] : &families[own + 1][other];
            bridge->small.family = small, bridge->big.family = big;
            for (int shape = 0; shape < big->shapes; shape++)
                for (int slot = 3 * mover; slot <= 3 * mover + own; slot++)
                    add_edges(bridge, big->shape[shape], slot);
            bridge->small.columns = malloc(bridge->small.orders * small->blocks * BLOCK * 8);
            bridge->big.columns = malloc(bridge->big.orders * big->blocks * BLOCK * 8);
        }
}

/* Transposes eight 64 x 64 bit matrices side by side. */
static inline void transpose(Block *rows) {
    uint64_t mask = 0xFFFFFFFF;
#pragma GCC unroll 6
    for (int width = 32; width; width /= 2, mask ^= mask << width)
#pragma GCC unroll 32
        for (int pair = 0; pair < 32; pair++) {
            int i = pair + (pair & -width);
            Block differ = (rows[i] >> width ^ rows[i + width]) & mask;
            rows[i] ^= differ << width, rows[i + width] ^= differ;
        }
}

/* The rows of 64 of the small family's stackings, in one order. The last one fills up the rest. */
static void find_rows(int64_t *rows, const Family *small, int first, uint32_t order) {
    for (int i = 0; i < 64; i++) {
        int number = first + i < small->stackings ? first + i : small->stackings - 1;
        rows[i] = row_start[arrange(small->stacking[number], order)];
    }
}

/* Reads the complement, which is where the mover gets their way. */
static void read_columns(Block *columns, const Block *next, const int64_t *rows, int blocks) {
    for (int block = 0; block < blocks; block++, columns += 64) {
        for (int i = 0; i < 64; i++) {
            __builtin_prefetch(&next[rows[i] + block + 2]);
            columns[i] = ~next[rows[i] + block];
        }
        transpose(columns);
    }
}

static void add_columns(Block *columns, Block *set, const int64_t *rows, int blocks) {
    for (int block = 0; block < blocks; block++, columns += 64) {
        transpose(columns);
        for (int i = 0; i < 64; i++) {
            __builtin_prefetch(&set[rows[i] + block + 2]);
            set[rows[i] + block] |= columns[i];
        }
    }
}

/* Adds to the set the positions on side `from` with a good move to side `to`. */
static void cross(Block *set, const Block *next, const Family *small, Side *from, Side *to) {
    int64_t rows[64];
    int from_blocks = from->family->blocks, to_blocks = to->family->blocks;
    uint64_t *good = (uint64_t *)from->columns, *reached = (uint64_t *)to->columns;
    for (int first = 0; first < small->stackings; first += 64) {
        for (int i = 0; i < to->orders; i++) {
            find_rows(rows, small, first, to->order[i]);
            read_columns(to->columns + i * to_blocks * 64, next, rows, to_blocks);
        }
        memset(good, 0, from->orders * from_blocks * 64 * sizeof(Block));
        for (int edge = 0, edges = from->edges; edge < edges; edge++)
            good[from->end[edge]] |= reached[to->end[edge]];
        for (int i = 0; i < from->orders; i++) {
            find_rows(rows, small, first, from->order[i]);
            add_columns(from->columns + i * from_blocks * 64, set, rows, from_blocks);
        }
    }
}

static void move_one_dot_tiles(Block *set, const Block *next, int mover) {
    for (Bridge *bridge = bridges[mover]; bridge < bridges[mover] + BRIDGES; bridge++) {
        cross(set, next, bridge->small.family, &bridge->small, &bridge->big);
        cross(set, next, bridge->small.family, &bridge->big, &bridge->small);
    }
}
