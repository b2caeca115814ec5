/* SplitMix64 (Steele, Lea and Flood): any seed is good, and it doubles as a hash. */
#pragma once
#include "lines.h"

INLINE uint64_t mix64(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

INLINE uint64_t random_bits(uint64_t *state) { return mix64(*state += 0x9E3779B97F4A7C15u); }

INLINE int random_below(uint64_t *state, int bound) {
    return (int)((random_bits(state) >> 32) * (uint64_t)bound >> 32);
}
