/* Numbers the positions of two players, up to symmetry, on a board of SIZE x SIZE squares.
 *
 * Each stack stands on a 1-dot tile, so there are at most six. Slots 0 to 2 hold those that stand
 * on the attacker's tiles and slots 3 to 5 the defender's, each three sorted by square. The slots'
 * squares are the position's shape, and their contents its stacking. A set of positions has a row
 * for each stacking, and in it a bit for each shape. */
#pragma once
#include <stdint.h>
#include <stdlib.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

enum { ATTACKER, DEFENDER };
enum { SLOTS = 6, SQUARES = SIZE * SIZE, NOWHERE = 31, STACKINGS = 1 << 3 * SLOTS, BLOCK = 512 };
/* A stack is a 1 bit followed by the owners of its 2-dot and 3-dot tiles, if it has them. */
enum { EMPTY, BARE };

/* Shape s is bit s / 64 % 8 of byte s % 64 in block s / BLOCK, so that `record` vectorises. */
typedef uint64_t Block __attribute__((vector_size(BLOCK / 8), aligned(8), may_alias));

typedef struct {
    uint8_t square[SLOTS], stack[SLOTS];
} Position;

/* The positions in which each player has placed a given number of 1-dot tiles. */
typedef struct {
    int shapes, blocks, stackings;
    uint32_t *shape, *stacking;
} Family;

static Family families[4][4];
static uint8_t images[8][NOWHERE + 1];
static uint32_t neighbours[SQUARES];
/* The stackings of all families. */
static uint32_t *stackings;
static int stacking_count;
/* Where a stacking's row starts in a set, in blocks. */
static int64_t row_start[STACKINGS], set_blocks;

static int height(int stack) { return (stack >= 1) + (stack >= 2) + (stack >= 4); }

static int owner(const Position *p, int slot, int dots) {
    return dots == 1 ? slot / 3 : p->stack[slot] >> (height(p->stack[slot]) - dots) & 1;
}

static int placed(const Position *p, int player, int dots) {
    int count = 0;
    for (int slot = 0; slot < SLOTS; slot++)
        count += height(p->stack[slot]) >= dots && owner(p, slot, dots) == player;
    return count;
}

/* The slots where the player's tile is on top. */
static int tops(const Position *p, int player) {
    int slots = 0;
    for (int slot = 0; slot < SLOTS; slot++)
        if (p->stack[slot] && owner(p, slot, height(p->stack[slot])) == player) slots |= 1 << slot;
    return slots;
}

static int can_cover(const Position *p, int player, int slot) {
    int dots = height(p->stack[slot]) + 1;
    return (dots == 2 || dots == 3) && placed(p, player, dots) < 3;
}

/* Six stacks leave an empty square on every board. */
static int can_place(const Position *p, int player) {
    for (int slot = 0; slot < SLOTS; slot++)
        if (can_cover(p, player, slot)) return 1;
    return placed(p, player, 1) < 3;
}

static uint32_t squares_of(const Position *p, int slots) {
    uint32_t squares = 0;
    for (; slots; slots &= slots - 1) squares |= 1u << p->square[__builtin_ctz(slots)];
    return squares;
}

static int has_line(const Position *p, int slots) {
    if (__builtin_popcount(slots) < 4) return 0;
    uint32_t tiles = squares_of(p, slots);
    for (uint32_t seconds = tiles; seconds; seconds &= seconds - 1) {
        int second = __builtin_ctz(seconds);
        for (uint32_t thirds = tiles & neighbours[second]; thirds; thirds &= thirds - 1) {
            int third = __builtin_ctz(thirds);
            uint32_t rest = tiles & ~(1u << second | 1u << third);
            uint32_t firsts = rest & neighbours[second], lasts = rest & neighbours[third];
            if (firsts && lasts && __builtin_popcount(firsts | lasts) > 1) return 1;
        }
    }
    return 0;
}

static uint32_t shape_of(const Position *p) {
    uint32_t shape = 0;
    for (int slot = 0; slot < SLOTS; slot++) shape = shape << 5 | p->square[slot];
    return shape;
}

static uint32_t stacking_of(const Position *p) {
    uint32_t stacking = 0;
    for (int slot = 0; slot < SLOTS; slot++) stacking = stacking << 3 | p->stack[slot];
    return stacking;
}

static Position position_of(uint32_t shape, uint32_t stacking) {
    Position p;
    for (int slot = SLOTS - 1; slot >= 0; slot--, shape >>= 5, stacking >>= 3)
        p.square[slot] = shape & 31, p.stack[slot] = stacking & 7;
    return p;
}

static Family *family_of(const Position *p) {
    return &families[placed(p, ATTACKER, 1)][placed(p, DEFENDER, 1)];
}

/* Turns or mirrors the board, and sorts the slots again. Symmetry 0 only sorts. */
static Position image(const Position *p, int symmetry) {
    Position q;
    for (int slot = 0; slot < SLOTS; slot++) {
        int square = images[symmetry][p->square[slot]], to = slot;
        for (; to % 3 && q.square[to - 1] > square; to--)
            q.square[to] = q.square[to - 1], q.stack[to] = q.stack[to - 1];
        q.square[to] = square, q.stack[to] = p->stack[slot];
    }
    return q;
}

/* The image with the lowest shape. Only such shapes are numbered. */
static Position canonical(const Position *p) {
    Position best = image(p, 0);
    for (int symmetry = 1; symmetry < 8; symmetry++) {
        Position q = image(p, symmetry);
        if (shape_of(&q) < shape_of(&best)) best = q;
    }
    return best;
}

static int shape_number(const Family *family, uint32_t shape) {
    int low = 0, high = family->shapes - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (family->shape[middle] < shape) low = middle + 1;
        else high = middle;
    }
    return low;
}

static void append(uint32_t **list, int *length, uint32_t item) {
    if (!(*length & (*length - 1))) *list = realloc(*list, (2 * *length + 1) * sizeof item);
    (*list)[(*length)++] = item;
}

/* Fills the slots from `slot` on in every way, in rising order of shape. */
static void list_shapes(Position p, int slot, uint32_t taken) {
    if (slot == SLOTS) {
        Position lowest = canonical(&p);
        Family *family = family_of(&p);
        if (shape_of(&lowest) == shape_of(&p))
            append(&family->shape, &family->shapes, shape_of(&p));
        return;
    }
    for (int square = slot % 3 ? p.square[slot - 1] + 1 : 0; square < SQUARES; square++) {
        p.square[slot] = square, p.stack[slot] = BARE;
        if (!(taken >> square & 1)) list_shapes(p, slot + 1, taken | 1u << square);
    }
    p.square[slot] = NOWHERE, p.stack[slot] = EMPTY;
    list_shapes(p, slot + 1, taken);
}

static int is_stacking(const Position *p) {
    for (int slot = 0; slot < SLOTS; slot++)
        if (slot % 3 && p->stack[slot] && !p->stack[slot - 1]) return 0;
    for (int dots = 2; dots <= 3; dots++)
        if (placed(p, ATTACKER, dots) > 3 || placed(p, DEFENDER, dots) > 3) return 0;
    return 1;
}

static void map_board(void) {
    for (int square = 0; square < SQUARES; square++) {
        int file = square % SIZE, rank = square / SIZE;
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            int x = symmetry & 1 ? SIZE - 1 - file : file;
            int y = symmetry & 2 ? SIZE - 1 - rank : rank;
            images[symmetry][square] = symmetry & 4 ? x * SIZE + y : y * SIZE + x;
            images[symmetry][NOWHERE] = NOWHERE;
        }
        for (int other = 0; other < SQUARES; other++) {
            int across = abs(other % SIZE - file), up = abs(other / SIZE - rank);
            if (across + up == 1 || (DIAGONALS && across * up == 1))
                neighbours[square] |= 1u << other;
        }
    }
}

static void number_positions(void) {
    map_board();
    list_shapes((Position){0}, 0, 0);
    for (uint32_t stacking = 0; stacking < STACKINGS; stacking++) {
        Position p = position_of(0, stacking);
        if (!is_stacking(&p)) continue;
        Family *family = family_of(&p);
        append(&stackings, &stacking_count, stacking);
        append(&family->stacking, &family->stackings, stacking);
        family->blocks = (family->shapes + BLOCK - 1) / BLOCK;
        row_start[stacking] = set_blocks;
        set_blocks += family->blocks;
    }
}
