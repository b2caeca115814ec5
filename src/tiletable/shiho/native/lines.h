/* Sets of squares as 64-bit words (bit 8 * rank + file), and the lines of four in them.
 * The eighth file is always empty, so a shift never carries a tile round the edge. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif
#define INLINE static inline __attribute__((always_inline))

typedef uint64_t Squares;

INLINE Squares bit_of(int square) { return (Squares)1 << square; }
INLINE int popcount(Squares squares) { return __builtin_popcountll(squares); }
INLINE int lowest(Squares squares) { return __builtin_ctzll(squares); }

INLINE Squares nth_bit(Squares squares, int n) {
#ifdef __BMI2__
    return _pdep_u64(bit_of(n), squares);
#else
    while (n--) squares &= squares - 1;
    return squares & -squares;
#endif
}

/* The squares with at least one, two and three neighbours among some tiles. */
typedef struct { Squares one, two, three; } Touching;

INLINE void touch(Touching *touching, Squares squares) {
    touching->three |= touching->two & squares;
    touching->two |= touching->one & squares;
    touching->one |= squares;
}

INLINE Touching touching(Squares tiles, bool diagonals) {
    Touching result = {tiles << 1, 0, 0};
    touch(&result, tiles >> 1), touch(&result, tiles << 8), touch(&result, tiles >> 8);
    if (diagonals) {
        touch(&result, tiles << 7), touch(&result, tiles >> 7);
        touch(&result, tiles << 9), touch(&result, tiles >> 9);
    }
    return result;
}

INLINE Squares adjacent(Squares tiles, bool diagonals) { return touching(tiles, diagonals).one; }

/* The tiles that lie in a 2x2 block with two others. */
INLINE Squares in_triangles(Squares tiles) {
    Touching block = {tiles, 0, 0};
    touch(&block, tiles >> 1), touch(&block, tiles >> 8), touch(&block, tiles >> 9);
    Squares bottom = block.three | block.three << 1;
    return tiles & (bottom | bottom << 8);
}

/* A line is two neighbouring tiles that each have two neighbours, unless they merely belong to a
 * triangle that touches nothing else. Only diagonals make triangles. */
INLINE bool has_line(Squares tiles, bool diagonals) {
    Touching near = touching(tiles, diagonals);
    Squares inner = tiles & near.two;
    if (!diagonals) return inner & (inner >> 1 | inner >> 8);
    inner &= ~in_triangles(inner & ~near.three);
    return inner & adjacent(inner, true);
}

/* The squares that touch two tiles which also touch each other, diagonals counted. */
INLINE Squares adjacent_to_pairs(Squares tiles) {
    Squares across = tiles & tiles >> 1, up = tiles & tiles >> 8;
    Squares rising = tiles & tiles >> 9, falling = tiles & tiles >> 7;
    return across << 8 | across << 9 | across >> 8 | across >> 7 | up << 1 | up << 9 | up >> 1 |
           up << 7 | rising << 1 | rising << 8 | falling >> 1 | falling << 8;
}

/* The squares on which one more tile makes a line, given tiles that hold none. It either extends
 * a row of three, or joins a pair to a third tile. May include squares off the board. */
INLINE Squares winning_squares(Squares tiles, bool diagonals) {
    Touching near = touching(tiles, diagonals);
    Squares ends = tiles & adjacent(tiles & near.two, diagonals);
    Squares joins = near.two & adjacent(tiles & near.one, diagonals);
    if (diagonals) joins &= near.three | ~adjacent_to_pairs(tiles);
    return (adjacent(ends, diagonals) | joins) & ~tiles;
}
