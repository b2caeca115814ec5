/* The value of a position. Phase 2 is in the table. Phase 1 lasts at most 18 moves and has no
 * cycles, so it is searched down to the table. */
#include "distances.h"

enum { NOT_KEPT = -1, MEMO_BITS = SIZE == 3 ? 20 : 25 };

/* The attacker's fastest win takes from `least` to `most` moves. */
static struct {
    uint64_t key;
    int least, most;
} memo[1 << MEMO_BITS];

typedef struct {
    Position after;
    int promise;
} Move;

/* For ordering moves only: tiles on top are good, and more so side by side. */
static int strength(const Position *p, int player) {
    int slots = tops(p, player), sum = 0;
    if (has_line(p, slots)) return 1000;
    for (uint32_t tiles = squares_of(p, slots), rest = tiles; rest; rest &= rest - 1)
        sum += 4 + __builtin_popcount(tiles & neighbours[__builtin_ctz(rest)]);
    return sum;
}

static void insert(Move *moves, int count, Position after, int mover) {
    Move move = {after, strength(&after, mover) - strength(&after, !mover)};
    for (; count && moves[count - 1].promise < move.promise; count--)
        moves[count] = moves[count - 1];
    moves[count] = move;
}

static int list_placements(const Position *p, int mover, Move *moves) {
    int count = 0, last = 3 * mover + 2;
    for (int slot = 0; slot < SLOTS; slot++) {
        Position after = *p;
        after.stack[slot] = 2 * p->stack[slot] + mover;
        if (can_cover(p, mover, slot)) insert(moves, count++, after, mover);
    }
    uint32_t taken = squares_of(p, (1 << SLOTS) - 1);
    for (int square = 0; square < SQUARES && !p->stack[last]; square++) {
        Position after = *p;
        after.square[last] = square, after.stack[last] = BARE;
        if (!(taken >> square & 1)) insert(moves, count++, after, mover);
    }
    return count;
}

/* Bounds the length of the attacker's fastest win from phase 1: from above if the result is at
 * most `goal`, and else from below. Phase 2 may last `limit` moves. */
static int bound(const uint8_t *table, const Position *from, int mover, int goal, int limit) {
    if (has_line(from, tops(from, !mover))) return mover == DEFENDER ? 0 : NO_WIN;
    if (!goal) return 1;
    Position p = canonical(from);
    if (!can_place(&p, mover)) return look_up(table, &p, mover, limit);

    uint64_t key = (uint64_t)shape_of(&p) << 32 | stacking_of(&p) << 9 | limit << 1 | mover;
    int entry = key * 0x9E3779B97F4A7C15 >> (64 - MEMO_BITS), least = 1, most = NO_WIN;
    if (memo[entry].key == key) least = memo[entry].least, most = memo[entry].most;
    if (goal < least) return least;
    if (goal >= most) return most;

    Move moves[SQUARES + SLOTS];
    int count = list_placements(&p, mover, moves), best = mover == ATTACKER ? NO_WIN : 0;
    for (int i = 0; i < count && (mover == ATTACKER ? best > goal : best <= goal); i++) {
        int length = bound(table, &moves[i].after, !mover, goal - 1, limit);
        length += length < NO_WIN;
        if (mover == ATTACKER ? length < best : length > best) best = length;
    }
    memo[entry].key = key;
    memo[entry].least = best > goal ? best : least, memo[entry].most = best > goal ? most : best;
    return best;
}

/* The length of the attacker's fastest win in a running game, whose phase 2 may last `limit` more
 * moves, NEVER at most. */
EXPORT int distance(const uint8_t *table, const Position *from, int mover, int phase, int limit) {
    Position p = canonical(from);
    if (phase == 2) return is_kept(&p, mover) ? look_up(table, &p, mover, limit) : NOT_KEPT;
    if (!WHOLE && !alternates(&p, mover)) return NOT_KEPT;
    int length = bound(table, &p, mover, NO_WIN - 1, limit);
    for (int shorter; length < NO_WIN; length = shorter)
        if ((shorter = bound(table, &p, mover, length - 1, limit)) >= length) break;
    return length;
}
