/* The functions on a board that Python calls. */
#include "board.h"

EXPORT int board_bytes(void) { return sizeof(Board); }

/* `out` has a bit for each team that has left. `tiles` is a square and a player for each tile,
 * every stack from the bottom up. */
EXPORT void board_init(Board *board, int players, int teams, int size, int diagonals, int turn,
                       int phase_two, int moves_left, int out, const uint8_t *tiles, int length) {
    clear_board(board, players, teams, size, diagonals, moves_left < 0 ? NO_LIMIT : moves_left);
    board->now.turn = turn, board->now.phase_two = phase_two;
    for (int at = 0; at < length; at += 2) move_tile(board, tiles[at + 1], tiles[at], false);
    for (int player = 0; player < players; player++) {
        if (out >> board->team[player] & 1) {
            board->live[player] = 0;
            for (int level = 0; level < 3; level++) board->hands[player][level] = 0;
        }
        find_threats(board, player);
    }
}

EXPORT int board_legal_moves(const Board *board, uint8_t *moves) {
    return is_over(board) ? 0 : list_moves(board, moves);
}

/* Returns the winner so far. */
EXPORT int board_play(Board *board, int move) {
    play(board, move);
    return board->now.winner;
}

EXPORT int64_t board_perft(Board *board, int depth) {
    uint8_t moves[MAX_MOVES];
    int length = board_legal_moves(board, moves);
    if (depth <= 1) return length;
    int64_t total = 0;
    for (int at = 0; at < length; at++) {
        Undo undo = play(board, moves[at]);
        total += board_perft(board, depth - 1);
        undo_move(board, moves[at], &undo);
    }
    return total;
}
