/* Uniformly random games that nobody has left. A move is the n-th set bit of a mask. */
#include "board.h"
#include "random.h"

typedef struct { int64_t moves, outcomes[8]; } Totals; /* NOBODY's wins are the draws */

/* Each move depends on the last, so several games are interleaved to hide that latency. */
enum { LANES = 4 };

/* Plays one random move and says whether the game goes on. `threats` is not updated. */
INLINE bool play_random(Board *board, uint64_t *random, bool diagonals, uint8_t *played) {
    Progress *now = &board->now;
    int mover = now->turn;
    Squares placeable = placements(board, mover);
    now->phase_two |= !placeable;
    Squares takeable = takes(board);
    int placing = popcount(placeable), choices = placing + popcount(takeable);
    now->turn = player_after(board, mover);
    now->moves_left -= now->phase_two;
    *played = PASS;
    if (choices) {
        int choice = random_below(random, choices);
        /* Masks, not branches: whether a move takes or places cannot be predicted. */
        Squares taking = -(Squares)(choice >= placing);
        Squares among = placeable ^ ((placeable ^ takeable) & taking);
        int square = lowest(nth_bit(among, choice - (placing & (int)taking)));
        int beneath = move_tile(board, mover, square, taking & 1);
        int shown = mover ^ ((mover ^ beneath) & (int)taking);
        board->tops[NOBODY] = 0;
        *played = (uint8_t)(square | (TAKE & taking));
        if (has_line(board->tops[shown], diagonals)) {
            now->winner = board->team[shown];
            return false;
        }
    }
    return now->moves_left;
}

INLINE void play_games(const Board *start, int64_t games, uint64_t random, Totals *totals,
                       bool diagonals) {
    Board boards[LANES];
    int64_t moves = 0;
    uint8_t move;
    int lanes = games < LANES ? (int)games : LANES;
    for (int lane = 0; lane < lanes; lane++) boards[lane] = *start;
    games -= lanes;
    while (lanes)
        for (Board *board = boards; board < boards + lanes; board++) {
            moves++;
            if (play_random(board, &random, diagonals, &move)) continue;
            totals->outcomes[board->now.winner]++;
            *board = games-- > 0 ? *start : boards[--lanes];
        }
    totals->moves += moves;
}

EXPORT void playouts_run(const Board *start, int64_t games, uint64_t seed, Totals *totals) {
    if (start->diagonals) play_games(start, games, seed, totals, true);
    else play_games(start, games, seed, totals, false);
}

/* One such game, with its moves, for tests to check by the rules. Returns its length. */
EXPORT int playout_record(const Board *start, uint64_t seed, uint8_t *moves, int capacity,
                          int32_t *winner) {
    Board board = *start;
    int length = 0;
    while (length < capacity && play_random(&board, &seed, board.diagonals, &moves[length++])) {}
    *winner = board.now.winner;
    return length;
}
