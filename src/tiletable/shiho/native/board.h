/* A position that is changed in place. position.py states the same rules readably.
 *
 * A player here is one element. Someone with two elements is a team of two players, and otherwise
 * each player is a team. Wins and chances are teams'. */
#pragma once
#include "lines.h"

/* MAX_MOVES bounds the legal moves of one position. */
enum { MAX_PLAYERS = 7, NOBODY = 7, MAX_MOVES = 64, NO_LIMIT = 1 << 30 };

/* A square takes only one kind of tile, so a move is a square, plus TAKE for taking from it. */
enum { TAKE = 64, PASS = 127 };

/* The owners of a stack's tiles, four bits each, the top one lowest. */
enum { EMPTY_STACK = 0x7777 };

typedef struct {
    int32_t turn, winner;
    int32_t phase_two;  /* 0 or 1 */
    int32_t moves_left; /* before the draw; counts down in phase 2 */
} Progress;

/* Arrays by player have a slot for NOBODY, which saves a branch on empty squares. */
typedef struct {
    Squares by_height[4];
    Squares tops[8];
    Squares threats[8];  /* where one more tile would give the player a line */
    Squares tiles[8][3]; /* by player and dots - 1, covered or not */
    Squares live[8];     /* the whole board, or nothing for a player who has left */
    Squares all;
    uint16_t stacks[64];
    uint8_t heights[64];
    uint8_t hands[8][4];
    uint8_t team[8];
    int32_t players, teams, size, diagonals;
    Progress now;
} Board;

typedef struct {
    Progress before;
    Squares mover_threats, other_threats;
    int other;
} Undo;

INLINE bool is_over(const Board *board) {
    return board->now.winner != NOBODY || board->now.moves_left == 0;
}

INLINE int player_after(const Board *board, int player) {
    return player + 1 == board->players ? 0 : player + 1;
}

/* `-(Squares)flag` is all ones or zero: a mask in place of a branch. */
INLINE Squares placements(const Board *board, int player) {
    const uint8_t *hand = board->hands[player];
    return (board->by_height[0] & -(Squares)(hand[0] != 0)) |
           (board->by_height[1] & -(Squares)(hand[1] != 0)) |
           (board->by_height[2] & -(Squares)(hand[2] != 0));
}

INLINE Squares takes(const Board *board) {
    int mover = board->now.turn;
    return board->tops[mover] & board->live[mover] & -(Squares)board->now.phase_two;
}

INLINE int team_to_move(const Board *board) { return board->team[board->now.turn]; }

INLINE Squares winning_placements(const Board *board, int player) {
    return board->threats[player] & placements(board, player);
}

/* The squares where the player's tile lies just beneath the top one. */
INLINE Squares just_covered(const Board *board, int player) {
    return (board->tiles[player][0] & board->by_height[2]) |
           (board->tiles[player][1] & board->by_height[3]);
}

INLINE int append_moves(uint8_t *moves, int length, Squares squares, int kind) {
    for (; squares; squares &= squares - 1) moves[length++] = (uint8_t)(lowest(squares) | kind);
    return length;
}

INLINE int list_moves(const Board *board, uint8_t *moves) {
    int length = append_moves(moves, 0, placements(board, board->now.turn), 0);
    length = append_moves(moves, length, takes(board), TAKE);
    if (!length) moves[length++] = PASS;
    return length;
}

/* Moves a tile between hand and board, and returns the owner of the one beneath it. */
INLINE int move_tile(Board *board, int player, int square, bool taking) {
    Squares bit = bit_of(square);
    unsigned stack = board->stacks[square];
    int level = board->heights[square] - taking;
    int beneath = (taking ? stack >> 4 : stack) & 7;
    board->stacks[square] = (uint16_t)(taking ? stack >> 4 | NOBODY << 12 : stack << 4 | player);
    board->heights[square] = (uint8_t)(level + !taking);
    board->hands[player][level] += taking ? 1 : -1;
    board->by_height[level] ^= bit;
    board->by_height[level + 1] ^= bit;
    board->tiles[player][level] ^= bit;
    board->tops[player] ^= bit;
    board->tops[beneath] ^= bit;
    return beneath;
}

INLINE void find_threats(Board *board, int player) {
    Squares tops = board->tops[player];
    /* A constant argument gives each case its own inlined copy. */
    Squares wins = board->diagonals ? winning_squares(tops, true) : winning_squares(tops, false);
    board->threats[player] = board->live[player] & wins;
}

INLINE Undo play(Board *board, int move) {
    Progress *now = &board->now;
    int mover = now->turn;
    Undo undo = {*now, board->threats[mover], 0, NOBODY};
    if (move != PASS) {
        int square = move & 63, other = move_tile(board, mover, square, move & TAKE);
        int shown = move & TAKE ? other : mover;
        undo.other = other, undo.other_threats = board->threats[other];
        if (board->threats[shown] & bit_of(square)) now->winner = board->team[shown];
        find_threats(board, mover);
        if (other != NOBODY) find_threats(board, other);
    }
    now->turn = player_after(board, mover);
    now->moves_left -= now->phase_two;
    if (!now->phase_two && now->winner == NOBODY)
        now->phase_two = board->live[now->turn] && !placements(board, now->turn);
    return undo;
}

INLINE void undo_move(Board *board, int move, const Undo *undo) {
    board->now = undo->before;
    if (move == PASS) return;
    move_tile(board, board->now.turn, move & 63, !(move & TAKE));
    board->threats[undo->other] = undo->other_threats;
    board->threats[board->now.turn] = undo->mover_threats;
}

INLINE void clear_board(Board *board, int players, int teams, int size, int diagonals,
                        int moves_left) {
    *board = (Board){.players = players, .teams = teams, .size = size, .diagonals = diagonals};
    board->now = (Progress){0, NOBODY, 0, moves_left};
    for (int rank = 0; rank < size; rank++) board->all |= (bit_of(size) - 1) << 8 * rank;
    board->by_height[0] = board->all;
    for (int square = 0; square < 64; square++) board->stacks[square] = EMPTY_STACK;
    for (int player = 0; player < players; player++) {
        board->team[player] = (uint8_t)(player % teams), board->live[player] = board->all;
        for (int level = 0; level < 3; level++) board->hands[player][level] = 3;
    }
}
