/* What the network is told of a position: counts of patterns, so one network fits every size.
 * Players come in turn order, from the one to move. Any change here calls for new training. */
#pragma once
#include "board.h"

enum { FEATURE_WORDS = 1 + 2 * MAX_PLAYERS };
typedef struct { uint64_t words[FEATURE_WORDS]; } Features;

INLINE int feature_words(int players) { return 1 + 2 * players; }

/* Patterns in one player's top tiles. They last until a move covers or shows one of those. */
typedef struct {
    Squares near, paired, in_three, makes_three;
    Squares safe_paired, safe_makes_three, safe_threats; /* from 3-dot tiles, which none covers */
    Squares high_threats;                                /* from 2- and 3-dot tiles */
} Shape;

INLINE Shape shape_under(const Board *board, int player, bool diagonals) {
    Squares tops = board->tops[player], open = board->all & ~tops;
    Squares safe = tops & board->by_height[3];
    Touching near = touching(tops, diagonals), near_safe = touching(safe, diagonals);
    Squares middles = tops & near.two, threats = board->threats[player];
    return (Shape){
        .near = near.one & open,
        .paired = tops & near.one,
        .in_three = middles | (tops & beside(middles, diagonals)),
        .makes_three = (near.two | beside(tops & near.one, diagonals)) & open,
        .safe_paired = safe & near_safe.one,
        .safe_makes_three = (near_safe.two | beside(safe & near_safe.one, diagonals)) & open,
        .safe_threats = threats ? threats & completing(safe, diagonals) : 0,
        .high_threats = threats ? threats & completing(tops & ~board->by_height[1], diagonals) : 0,
    };
}

static inline Shape shape_of(const Board *board, int player) {
    return board->diagonals ? shape_under(board, player, true) : shape_under(board, player, false);
}

/* A count becomes three bits: at least 1, 2 and 3, or for common patterns at least 1, 3 and 5. */
#define EIGHT_SEVENS 7, 7, 7, 7, 7, 7, 7, 7
#define SEVENS EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS
static const uint8_t FEW[] = {0, 1, 3, SEVENS}, MANY[] = {0, 1, 1, 3, 3, SEVENS};

INLINE void few(uint64_t *word, Squares squares) { *word = *word * 8 + FEW[count(squares)]; }
INLINE void many(uint64_t *word, Squares squares) { *word = *word * 8 + MANY[count(squares)]; }

INLINE void up_to(uint64_t *word, int value, int most) {
    *word = *word << most | (only(value < most ? value : most) - 1);
}

INLINE uint64_t describe_table(const Board *board) {
    uint64_t word = 1;
    int rounds = board->now.phase_two ? board->now.moves_left / board->players : 30;
    up_to(&word, board->size - 3, 4);
    up_to(&word, board->diagonals, 1);
    up_to(&word, board->now.phase_two, 1);
    up_to(&word, rounds < 4 ? 4 - rounds : 0, 4);
    up_to(&word, rounds < 28 ? (30 - rounds) / 3 : 0, 8);
    up_to(&word, count(board->by_height[0]) < 4 ? 4 - count(board->by_height[0]) : 0, 4);
    for (int height = 1; height <= 3; height++) up_to(&word, count(board->by_height[height]), 9);
    return word;
}

INLINE uint64_t describe_tiles(const Board *board, int player, const Shape *shape) {
    const Squares *height = board->by_height;
    Squares tops = board->tops[player], covered = just_covered(board, player), all = board->all;
    Squares inland = all << 1 & all >> 1 & all << 8 & all >> 8;
    uint64_t word = 0;
#pragma GCC unroll 3
    for (int level = 0; level < 3; level++) {
        word = word * 8 + FEW[board->hands[player][level]];
        few(&word, tops & height[level + 1]);
        few(&word, shape->paired & height[level + 1]);
        few(&word, shape->in_three & height[level + 1]);
        many(&word, shape->near & height[level]);
    }
    few(&word, shape->safe_paired);
    few(&word, tops & inland & height[3]);
    few(&word, tops & inland & ~height[3]);
    few(&word, covered & tops);
    few(&word, covered & shape->near);
    few(&word, covered & board->tops[player_after(board, player)]);
    return word;
}

/* `pinned`: squares whose top tile hides a line. `threatened`: every player's threats. */
INLINE uint64_t describe_prospects(const Board *board, int player, const Shape *shapes,
                                   Squares pinned, Squares threatened) {
    const Squares *height = board->by_height;
    const Shape *shape = &shapes[player];
    int next = player_after(board, player);
    Squares threats = board->threats[player], covered = just_covered(board, player);
    Squares placeable = placements(board, player), tops = board->tops[player];
    uint64_t word = 0;
#pragma GCC unroll 4
    for (int level = 0; level < 4; level++) {
        few(&word, threats & height[level]);
        many(&word, shape->makes_three & height[level]);
    }
    few(&word, threats & placeable);
    few(&word, threats & covered);
    few(&word, shape->high_threats & placeable);
    few(&word, shape->safe_threats & placeable);
    few(&word, shape->safe_threats & ~height[3]);
    few(&word, shape->makes_three & covered);
    few(&word, shape->safe_makes_three & height[1]);
    few(&word, shape->safe_makes_three & height[2]);
    few(&word, tops & pinned);
    few(&word, tops & threatened);
    few(&word, tops & shapes[next].makes_three);
    few(&word, placeable & shapes[next].in_three);
    few(&word, placeable & board->threats[next]);
    return word;
}

INLINE void describe(const Board *board, const Shape *shapes, Features *features) {
    Squares pinned = 0, threatened = 0;
    for (int player = 0; player < board->players; player++) {
        threatened |= board->threats[player];
        pinned |= board->threats[player] & just_covered(board, player);
    }
    uint64_t *word = features->words;
    *word++ = describe_table(board);
    for (int n = 0, player = board->now.turn; n < board->players; n++) {
        *word++ = describe_tiles(board, player, &shapes[player]);
        *word++ = describe_prospects(board, player, shapes, pinned, threatened);
        player = player_after(board, player);
    }
}
