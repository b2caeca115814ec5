#include "network.h"

EXPORT int shiho_network_floats(int players) {
    return (int)(sizeof(Network) / sizeof(float)) + 64 * feature_words(players) * WIDE;
}

/* The position before any move, with the turn passed on. All its successors are close to it. */
typedef struct {
    Shape shapes[8];
    Features features;
    float sums[WIDE];
} Origin;

static void set_origin(const Network *network, Board *board, Origin *origin) {
    Progress now = board->now;
    for (int player = 0; player < board->players; player++)
        origin->shapes[player] = shape_of(board, player);
    board->now.turn = player_after(board, now.turn);
    describe(board, origin->shapes, &origin->features);
    board->now = now;
    fresh_sums(network, board->players, &origin->features, origin->sums);
}

static void estimate(const Network *network, const Board *board, const Undo *undo, Origin *origin,
                     Chances *chances) {
    Shape *shapes = origin->shapes;
    int mover = undo->before.turn, other = undo->other, players = board->players;
    bool both = other != NOBODY && other != mover;
    Shape mover_shape = shapes[mover], other_shape = shapes[both ? other : mover];
    Features features;
    shapes[mover] = shape_of(board, mover);
    if (both) shapes[other] = shape_of(board, other);
    describe(board, shapes, &features);
    shapes[mover] = mover_shape;
    if (both) shapes[other] = other_shape;

    Activations active;
    update_sums(network, players, &origin->features, origin->sums, &features, active.wide);
    forward(network, players, &active);
    for (int n = 0, player = board->now.turn; n < players; n++) {
        chances->of[player] = active.output[n];
        player = player_after(board, player);
    }
    chances->of[NOBODY] = active.output[NOBODY];
}

int judge_moves(const Network *network, Board *board, Option *options) {
    uint8_t moves[MAX_MOVES];
    int length = list_moves(board, moves);
    Origin origin;
    set_origin(network, board, &origin);
    for (int at = 0; at < length; at++) {
        Option *option = &options[at];
        *option = (Option){.move = moves[at], .winner = NOBODY};
        Undo undo = play(board, moves[at]);
        if (is_over(board)) option->plies = 1, option->winner = (uint8_t)board->now.winner;
        else if (winning_placements(board, board->now.turn))
            option->plies = 2, option->winner = (uint8_t)board->now.turn;
        if (option->plies) option->chances.of[option->winner] = 1;
        else estimate(network, board, &undo, &origin, &option->chances);
        take_back(board, moves[at], &undo);
    }
    return length;
}
