/* Retrograde analysis of phase 2, one move at a time over all positions.
 *
 * A set holds the positions in which the mover gets their way with n moves to go: the attacker
 * wins, or the defender prevents that. A position is in it if some move leads out of the other
 * player's set for n - 1 moves. */
#include "bridges.h"
#include "distances.h"
#include "probe.h"

/* By family and set of slots: the shapes in which those slots make a line. */
static Block *lines[4][4][1 << SLOTS];

static Block *find_lines(const Family *family, int slots) {
    uint8_t *row = calloc(family->blocks, sizeof(Block));
    for (int s = 0; s < family->blocks * BLOCK; s++) {
        /* The padding counts as a line, so that the defender wins there and it stays constant. */
        int line = s >= family->shapes;
        if (!line) {
            Position p = position_of(family->shape[s], 0);
            line = has_line(&p, slots);
        }
        row[s / BLOCK * 64 + s % 64] |= line << s / 64 % 8;
    }
    return (Block *)row;
}

/* Call this before `step`. Returns the bytes in a set. */
EXPORT int64_t prepare_steps(void) {
    for (int a = 0; a <= 3; a++)
        for (int d = 0; d <= 3; d++) {
            int used = ((1 << a) - 1) | ((1 << d) - 1) << 3;
            for (int slots = 0; slots < 1 << SLOTS; slots++)
                if (!(slots & ~used)) lines[a][d][slots] = find_lines(&families[a][d], slots);
        }
    build_bridges();
    return set_blocks * sizeof(Block);
}

/* Moves of 2-dot and 3-dot tiles, and passes, keep the shape: each is an OR of whole rows. */
static void move_upper_tiles(Block *set, const Block *next, int mover, uint32_t stacking) {
    Position p = position_of(0, stacking);
    const Block *after[2 * SLOTS];
    int count = 0, own = tops(&p, mover);
    for (int slot = 0; slot < SLOTS; slot++) {
        Position covered = p, taken = p;
        covered.stack[slot] = 2 * p.stack[slot] + mover, taken.stack[slot] /= 2;
        if (can_cover(&p, mover, slot)) after[count++] = next + row_start[stacking_of(&covered)];
        if (own >> slot & 1 && taken.stack[slot])
            after[count++] = next + row_start[stacking_of(&taken)];
    }
    if (!own && !can_place(&p, mover)) after[count++] = next + row_start[stacking];
    Block *row = set + row_start[stacking];
    for (int block = 0, blocks = family_of(&p)->blocks; block < blocks; block++) {
        Block good = {0};
        for (int i = 0; i < count; i++) good |= ~after[i][block];
        row[block] = good;
    }
}

/* A line decides a position whatever its moves are. Returns how many the attacker wins. */
static int64_t apply_lines(Block *row, const Position *p, int mover) {
    Block **by_slots = lines[placed(p, ATTACKER, 1)][placed(p, DEFENDER, 1)];
    const Block *won = by_slots[tops(p, ATTACKER)], *lost = by_slots[tops(p, DEFENDER)];
    uint64_t flip = mover == DEFENDER ? -1 : 0;
    int64_t count = 0;
    for (int block = 0, blocks = family_of(p)->blocks; block < blocks; block++) {
        Block wins = ((row[block] ^ flip) | won[block]) & ~lost[block];
        for (int word = 0; word < 8; word++)
            count += __builtin_popcountll(wins[word]);
        row[block] = wins ^ flip;
    }
    return count;
}

static void record(uint8_t *restrict table, const uint8_t *row, int blocks, int mover, int moves) {
    uint8_t flip = mover == DEFENDER ? -1 : 0;
    for (int block = 0; block < blocks; block++, row += 64)
        for (int bit = 0; bit < 8; bit++, table += 64)
            for (int i = 0; i < 64; i++) {
                uint8_t found = (uint8_t)((row[i] ^ flip) & 1 << bit) ? moves : NEVER;
                table[i] = found < table[i] ? found : table[i];
            }
}

/* Fills the mover's set from the other player's for one move fewer, and notes its wins in the
 * table. Returns how many positions the attacker wins within `moves`. */
EXPORT int64_t step(Block *set, const Block *next, uint8_t *table, int mover, int moves) {
    if (moves) {
        for (int i = 0; i < stacking_count; i++) move_upper_tiles(set, next, mover, stackings[i]);
        move_one_dot_tiles(set, next, mover);
    } else {
        memset(set, mover == DEFENDER ? -1 : 0, set_blocks * sizeof(Block));
    }
    int64_t count = 0;
    for (int i = 0; i < stacking_count; i++) {
        Position p = position_of(0, stackings[i]);
        Block *row = set + row_start[stackings[i]];
        count += apply_lines(row, &p, mover);
        if (!is_kept(&p, mover)) continue;
        uint8_t *distances = table + table_start[mover][stackings[i]];
        record(distances, (uint8_t *)row, family_of(&p)->blocks, mover, moves);
    }
    return count;
}

/* The positions with one player to move. Those of a symmetric shape count more than once. */
EXPORT int64_t count_positions(void) {
    int64_t count = 0;
    for (int a = 0; a <= 3; a++)
        for (int d = 0; d <= 3; d++)
            count += (int64_t)families[a][d].shapes * families[a][d].stackings;
    return count;
}
