/* A small network that turns features into each player's chance to win.
 * Every sum has a fixed order and nothing is fused, so all builds give the same bits. */
#pragma once
#include "features.h"

enum { WIDE = 64, NARROW = 32, OUTCOMES = 8 };

/* Outputs are by place in the turn order, and the last is the draw. */
typedef struct {
    float narrow_bias[NARROW], narrow[WIDE][NARROW];
    float output_bias[OUTCOMES], output[NARROW][OUTCOMES];
    float padding[8];   /* starts the rows below on a cache line */
    float wide[][WIDE]; /* a row for each feature bit */
} Network;

/* By player, with the draw as NOBODY's. */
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

/* e to the x for x <= 0, near enough for weights: (1 + x/64) to the 64th. */
INLINE float decay(float x) {
    float y = 1 + (x < -24 ? -24 : x) / 64;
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
            const Floats *row = (const Floats *)network->wide[64 * word + first(changed)];
            float sign = (float)((int)(bits >> first(changed) & 1) * 2 - 1);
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

INLINE void rectify(float *values, int length) {
    Floats *vectors = (Floats *)values;
    EACH_VECTOR(v, length) vectors[v] = (Floats)((Masks)vectors[v] & (Masks)(vectors[v] > 0));
}

/* Four running sums, so that no addition waits for the one before it. */
INLINE void layer(const float *inputs, int length, const float *weights, const float *bias,
                  float *outputs, int width) {
    Floats sums[4][NARROW / FLOATS];
    const int chains = width == NARROW ? 2 : 4;
#pragma GCC unroll 4
    for (int chain = 0; chain < 4; chain++) EACH_VECTOR(v, width) sums[chain][v] = (Floats){0};
    for (int input = 0; input < length; input += chains)
#pragma GCC unroll 4
        for (int chain = 0; chain < chains; chain++) {
            const Floats *row = (const Floats *)(weights + (input + chain) * width);
            EACH_VECTOR(v, width) sums[chain][v] += row[v] * inputs[input + chain];
        }
    EACH_VECTOR(v, width)
    ((Floats *)outputs)[v] =
        ((const Floats *)bias)[v] + ((sums[0][v] + sums[1][v]) + (sums[2][v] + sums[3][v]));
}

/* From the first layer's sums in `active->wide` to chances in `active->output`. */
INLINE void forward(const Network *network, int players, Activations *active) {
    float *output = active->output;
    rectify(active->wide, WIDE);
    layer(active->wide, WIDE, network->narrow[0], network->narrow_bias, active->narrow, NARROW);
    rectify(active->narrow, NARROW);
    layer(active->narrow, NARROW, network->output[0], network->output_bias, output, OUTCOMES);
    float most = output[NOBODY];
    for (int n = 0; n < players; n++) most = output[n] > most ? output[n] : most;
    float total = output[NOBODY] = decay(output[NOBODY] - most);
    for (int n = 0; n < players; n++) total += output[n] = decay(output[n] - most);
    float scale = 1 / total;
    for (int n = 0; n < players; n++) output[n] *= scale;
    output[NOBODY] *= scale;
}

typedef struct {
    Chances chances;
    uint8_t move;
    uint8_t plies; /* 1 if the move ends the game, 2 if the next player wins at once, else 0 */
    uint8_t winner;
} Option;

/* Judges every legal move, and returns how many there are. */
int judge_moves(const Network *network, Board *board, Option *options);
