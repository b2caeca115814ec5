/* The table of distances: for each position of phase 2 and each player to move, a byte that says
 * in how many moves the attacker wins. Unless WHOLE is set, it has only the positions in which
 * phase 2 can begin. */
#pragma once
#include "numbering.h"

/* NEVER is the table's byte for no win. NO_WIN is longer than any win, phase 1 included. */
enum { NEVER = 255, NO_WIN = 1000 };

/* Where a stacking's row starts in the table, by the player to move. */
static int64_t table_start[2][STACKINGS];

/* In phase 1 the mover has placed as many tiles as the other player, or one fewer. */
static int alternates(const Position *p, int mover) {
    int behind = 0;
    for (int dots = 1; dots <= 3; dots++)
        behind += placed(p, !mover, dots) - placed(p, mover, dots);
    return behind == 0 || behind == 1;
}

static int is_kept(const Position *p, int mover) {
    return WHOLE || (alternates(p, mover) && !can_place(p, mover));
}

/* Call this first. Returns the table's length. */
EXPORT int64_t lay_out_table(void) {
    number_positions();
    int64_t length = 0;
    for (int mover = 0; mover < 2; mover++)
        for (int i = 0; i < stacking_count; i++) {
            Position p = position_of(0, stackings[i]);
            if (!is_kept(&p, mover)) continue;
            table_start[mover][stackings[i]] = length;
            length += family_of(&p)->blocks * BLOCK;
        }
    return length;
}

/* The position must be canonical. A win in more than `limit` moves is none. */
static int look_up(const uint8_t *table, const Position *p, int mover, int limit) {
    int moves = table[table_start[mover][stacking_of(p)] + shape_number(family_of(p), shape_of(p))];
    return moves < NEVER && moves <= limit ? moves : NO_WIN;
}
