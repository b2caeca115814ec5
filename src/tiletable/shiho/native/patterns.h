/* The network's input features: counts of patterns, so one network fits every size.
 * Players come in turn order, from the one to move. Any change here needs new training. */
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
} Patterns;

INLINE Patterns patterns_with(const Board *board, int player, bool diagonals) {
    Squares tops = board->tops[player], open = board->all & ~tops;
    Squares safe = tops & board->by_height[3], high = tops & ~board->by_height[1];
    Touching near = touching(tops, diagonals), near_safe = touching(safe, diagonals);
    Squares middles = tops & near.two, threats = board->threats[player];
    return (Patterns){
        .near = near.one & open,
        .paired = tops & near.one,
        .in_three = middles | (tops & adjacent(middles, diagonals)),
        .makes_three = (near.two | adjacent(tops & near.one, diagonals)) & open,
        .safe_paired = safe & near_safe.one,
        .safe_makes_three = (near_safe.two | adjacent(safe & near_safe.one, diagonals)) & open,
        .safe_threats = threats ? threats & winning_squares(safe, diagonals) : 0,
        .high_threats = threats ? threats & winning_squares(high, diagonals) : 0,
    };
}

static inline Patterns find_patterns(const Board *board, int player) {
    if (board->diagonals) return patterns_with(board, player, true);
    return patterns_with(board, player, false);
}

/* A count becomes three bits: at least 1, 2 and 3, or for common patterns at least 1, 3 and 5. */
#define EIGHT_SEVENS 7, 7, 7, 7, 7, 7, 7, 7
#define SEVENS EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS, EIGHT_SEVENS
static const uint8_t FEW[] = {0, 1, 3, SEVENS}, MANY[] = {0, 1, 1, 3, 3, SEVENS};

INLINE void push_few(uint64_t *word, Squares set) { *word = *word * 8 + FEW[popcount(set)]; }
INLINE void push_many(uint64_t *word, Squares set) { *word = *word * 8 + MANY[popcount(set)]; }

INLINE void push_unary(uint64_t *word, int value, int most) {
    *word = *word << most | (bit_of(value < most ? value : most) - 1);
}

INLINE uint64_t encode_game(const Board *board) {
    uint64_t word = 1;
    int rounds = board->now.phase_two ? board->now.moves_left / board->players : 30;
    push_unary(&word, board->size - 3, 4);
    push_unary(&word, board->diagonals, 1);
    push_unary(&word, board->now.phase_two, 1);
    push_unary(&word, rounds < 4 ? 4 - rounds : 0, 4);
    push_unary(&word, rounds < 28 ? (30 - rounds) / 3 : 0, 8);
    int empty = popcount(board->by_height[0]);
    push_unary(&word, empty < 4 ? 4 - empty : 0, 4);
    for (int height = 1; height <= 3; height++)
        push_unary(&word, popcount(board->by_height[height]), 9);
    return word;
}

INLINE uint64_t encode_tiles(const Board *board, int player, const Patterns *patterns) {
    const Squares *height = board->by_height;
    Squares tops = board->tops[player], covered = just_covered(board, player), all = board->all;
    Squares inland = all << 1 & all >> 1 & all << 8 & all >> 8;
    uint64_t word = 0;
#pragma GCC unroll 3
    for (int level = 0; level < 3; level++) {
        word = word * 8 + FEW[board->hands[player][level]];
        push_few(&word, tops & height[level + 1]);
        push_few(&word, patterns->paired & height[level + 1]);
        push_few(&word, patterns->in_three & height[level + 1]);
        push_many(&word, patterns->near & height[level]);
    }
    push_few(&word, patterns->safe_paired);
    push_few(&word, tops & inland & height[3]);
    push_few(&word, tops & inland & ~height[3]);
    push_few(&word, covered & tops);
    push_few(&word, covered & patterns->near);
    push_few(&word, covered & board->tops[player_after(board, player)]);
    return word;
}

/* `pinned`: squares whose top tile hides a line. `threatened`: every player's threats. */
INLINE uint64_t encode_threats(const Board *board, int player, const Patterns *by_player,
                               Squares pinned, Squares threatened) {
    const Squares *height = board->by_height;
    const Patterns *patterns = &by_player[player];
    int next = player_after(board, player);
    Squares threats = board->threats[player], covered = just_covered(board, player);
    Squares placeable = placements(board, player), tops = board->tops[player];
    uint64_t word = 0;
#pragma GCC unroll 4
    for (int level = 0; level < 4; level++) {
        push_few(&word, threats & height[level]);
        push_many(&word, patterns->makes_three & height[level]);
    }
    push_few(&word, threats & placeable);
    push_few(&word, threats & covered);
    push_few(&word, patterns->high_threats & placeable);
    push_few(&word, patterns->safe_threats & placeable);
    push_few(&word, patterns->safe_threats & ~height[3]);
    push_few(&word, patterns->makes_three & covered);
    push_few(&word, patterns->safe_makes_three & height[1]);
    push_few(&word, patterns->safe_makes_three & height[2]);
    push_few(&word, tops & pinned);
    push_few(&word, tops & threatened);
    push_few(&word, tops & by_player[next].makes_three);
    push_few(&word, placeable & by_player[next].in_three);
    push_few(&word, placeable & board->threats[next]);
    return word;
}

INLINE void encode_features(const Board *board, const Patterns *by_player, Features *features) {
    Squares pinned = 0, threatened = 0;
    for (int player = 0; player < board->players; player++) {
        threatened |= board->threats[player];
        pinned |= board->threats[player] & just_covered(board, player);
    }
    uint64_t *word = features->words;
    *word++ = encode_game(board);
    for (int n = 0, player = board->now.turn; n < board->players; n++) {
        *word++ = encode_tiles(board, player, &by_player[player]);
        *word++ = encode_threats(board, player, by_player, pinned, threatened);
        player = player_after(board, player);
    }
}
