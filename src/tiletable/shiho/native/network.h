/* A small network that turns features into each player's chance to win.
 * Every sum has a fixed order and nothing is fused, so all builds give the same bits. */
#pragma once
#include "patterns.h"

/* The widths of the two hidden layers and of the output. */
enum { WIDE = 64, NARROW = 32, OUTCOMES = 8 };

/* Outputs are by place in the turn order, and the last is the draw. */
typedef struct {
    float narrow_bias[NARROW], narrow[WIDE][NARROW];
    float output_bias[OUTCOMES], output[NARROW][OUTCOMES];
    float padding[8];   /* starts the rows below on a cache line */
    float wide[][WIDE]; /* a row for each feature bit */
} Network;

/* By team, with the draw as NOBODY's. */
typedef struct { float of[OUTCOMES]; } Chances;

#ifdef __AVX2__
enum { FLOATS = 8 };
#else
enum { FLOATS = 4 };
#endif
typedef float Floats __attribute__((vector_size(4 * FLOATS), aligned(4), may_alias));
typedef int32_t Masks __attribute__((vector_size(4 * FLOATS), aligned(4), may_alias));
#define EACH_VECTOR(v, length) _Pragma("GCC unroll 16") for (int v = 0; v < (length) / FLOATS; v++)

typedef struct { float wide[WIDE], narrow[NARROW], output[OUTCOMES]; } Activations;

/* e to the x for x <= 0, approximately: (1 + x/64) to the 64th, with a floor. */
INLINE Floats fast_exp(Floats x) {
    Floats above_floor = x + 24;
    Floats y = ((Floats)((Masks)above_floor & (Masks)(above_floor > 0)) + 40) / 64;
    y *= y, y *= y, y *= y, y *= y, y *= y;
    return y * y;
}

/* The first layer's sums for `features`, from the sums for `known`: few bits differ. */
INLINE void update_sums(const Network *network, int players, const Features *known,
                        const float *known_sums, const Features *features, float *result) {
    Floats sums[WIDE / FLOATS];
    EACH_VECTOR(v, WIDE) sums[v] = ((const Floats *)known_sums)[v];
    for (int word = 0; word < feature_words(players); word++) {
        uint64_t bits = features->words[word];
        for (uint64_t changed = bits ^ known->words[word]; changed; changed &= changed - 1) {
            const Floats *row = (const Floats *)network->wide[64 * word + lowest(changed)];
            float sign = (float)((int)(bits >> lowest(changed) & 1) * 2 - 1);
            EACH_VECTOR(v, WIDE) sums[v] += row[v] * sign;
        }
    }
    EACH_VECTOR(v, WIDE) ((Floats *)result)[v] = sums[v];
}

INLINE void fresh_sums(const Network *network, int players, const Features *features, float *sums) {
    static const Features none;
    static const float zeros[WIDE];
    update_sums(network, players, &none, zeros, features, sums);
}

/* A bit for each value above zero. */
INLINE uint64_t positive(const float *values, int length) {
    uint64_t bits = 0;
#ifdef __AVX2__
    EACH_VECTOR(v, length) {
        Masks above = ((const Floats *)values)[v] > 0;
        bits |= (uint64_t)_mm256_movemask_ps((__m256)above) << FLOATS * v;
    }
#else
    for (int n = 0; n < length; n++) bits |= (uint64_t)(values[n] > 0) << n;
#endif
    return bits;
}

/* A dense layer after a ReLU. Most inputs are below zero, and are skipped. */
INLINE void layer(const float *inputs, int length, const float *weights, const float *bias,
                  float *outputs, int width) {
    Floats sums[NARROW / FLOATS];
    EACH_VECTOR(v, width) sums[v] = ((const Floats *)bias)[v];
    for (uint64_t active = positive(inputs, length); active; active &= active - 1) {
        const Floats *row = (const Floats *)(weights + lowest(active) * width);
        EACH_VECTOR(v, width) sums[v] += row[v] * inputs[lowest(active)];
    }
    EACH_VECTOR(v, width) ((Floats *)outputs)[v] = sums[v];
}

/* From the first layer's sums in `active->wide` to chances in `active->output`. */
INLINE void forward(const Network *network, int teams, Activations *active) {
    float *output = active->output, total = 0;
    layer(active->wide, WIDE, network->narrow[0], network->narrow_bias, active->narrow, NARROW);
    layer(active->narrow, NARROW, network->output[0], network->output_bias, output, OUTCOMES);
    float most = output[NOBODY];
    for (int n = 0; n < teams; n++) most = output[n] > most ? output[n] : most;
    EACH_VECTOR(v, OUTCOMES) ((Floats *)output)[v] = fast_exp(((Floats *)output)[v] - most);
    for (int n = 0; n < teams; n++) total += output[n];
    float scale = 1 / (total + output[NOBODY]);
    EACH_VECTOR(v, OUTCOMES) ((Floats *)output)[v] *= scale;
}

typedef struct {
    Chances chances;
    uint8_t move;
    uint8_t plies; /* 1 if the move ends the game, 2 if the next player wins at once, else 0 */
    uint8_t winner;
} MoveValue;

/* Evaluates every legal move, and returns how many there are. */
int evaluate_moves(const Network *network, Board *board, MoveValue *values);
