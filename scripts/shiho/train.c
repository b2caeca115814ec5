/* Teaches a network by self-play, with TD(lambda) targets and plain gradient descent. */
#include <stdlib.h>

#include "../../src/tiletable/shiho/native/network.h"
#include "../../src/tiletable/shiho/native/random.h"

enum { BATCH = 1 << 15, LONGEST_GAME = 63 + 30 * MAX_PLAYERS + 1 };
static const float LAMBDA = .6f;

typedef struct {
    Features features;
    Chances target; /* by team */
    Chances played; /* the estimate for the move that was made */
    int turn;
} Sample;

typedef struct { double games, draws, positions, squared_error; } Report;

static float uniform(uint64_t *random) { return (float)(random_bits(random) >> 40) / (1 << 24); }

/* Picks a move, better ones more often, and sets the target to what that choice yields. */
static int choose(const Network *network, Board *board, float temperature, uint64_t *random,
                  Sample *sample) {
    MoveValue values[MAX_MOVES];
    float weights[MAX_MOVES], best = 0, total = 0;
    int length = evaluate_moves(network, board, values), mover = team_to_move(board);
    for (int n = 0; n < length; n++) {
        weights[n] = values[n].chances.of[mover] + values[n].chances.of[NOBODY] / board->teams;
        best = weights[n] > best ? weights[n] : best;
    }
    for (int n = 0; n < length; n++) {
        weights[n] = fast_exp((Floats){0} + (weights[n] - best) / temperature)[0];
        if (values[n].plies && values[n].winner != NOBODY) weights[n] *= .02f;
        total += weights[n];
    }
    sample->target = (Chances){{0}};
    for (int n = 0; n < length; n++)
        for (int p = 0; p < OUTCOMES; p++)
            sample->target.of[p] += values[n].chances.of[p] * weights[n] / total;
    int choice = 0;
    for (float left = uniform(random) * total; choice < length - 1; choice++)
        if ((left -= weights[choice]) < 0) break;
    sample->played = values[choice].chances;
    return values[choice].move;
}

static int play_game(const Network *network, int players, int teams, float temperature,
                     uint64_t *random, Sample *samples, Report *report) {
    static const int SIZES[16] = {3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 7};
    Board board;
    int size = SIZES[random_below(random, 16)], length = 0;
    clear_board(&board, players, teams, size, random_below(random, 6) == 0, 30 * teams);
    /* Random openings show the network what careless play leads to. */
    for (int opening = random_below(random, 3 * players); opening; opening--) {
        uint8_t moves[MAX_MOVES];
        play(&board, moves[random_below(random, list_moves(&board, moves))]);
        if (is_over(&board)) return 0;
    }
    while (!is_over(&board) && !winning_placements(&board, board.now.turn)) {
        Sample *sample = &samples[length++];
        Patterns by_player[8];
        for (int player = 0; player < players; player++)
            by_player[player] = find_patterns(&board, player);
        encode_features(&board, by_player, &sample->features);
        sample->turn = board.now.turn;
        play(&board, choose(network, &board, temperature, random, sample));
    }
    for (int at = length - 2; at >= 0; at--)
        for (int p = 0; p < OUTCOMES; p++)
            samples[at].target.of[p] +=
                LAMBDA * (samples[at + 1].target.of[p] - samples[at].played.of[p]);
    report->games++, report->draws += is_over(&board) && board.now.winner == NOBODY;
    return length;
}

/* Steps one layer's weights, and passes the error back to its inputs. */
INLINE void backward(const float *inputs, int length, float *weights, float *bias,
                    const float *errors, int width, float *input_errors) {
    for (int input = 0; input < length; input++) {
        float *row = weights + input * width, sum = 0;
        if (inputs[input] > 0)
            for (int n = 0; n < width; n++)
                sum += row[n] * errors[n], row[n] += errors[n] * inputs[input];
        input_errors[input] = sum;
    }
    for (int n = 0; n < width; n++) bias[n] += errors[n];
}

static void learn(Network *network, int players, int teams, const Sample *sample, float rate,
                  Report *report) {
    Activations active, errors = {{0}, {0}, {0}};
    fresh_sums(network, players, &sample->features, active.wide);
    forward(network, teams, &active);
    for (int n = 0; n < OUTCOMES; n++) {
        if (n >= teams && n != NOBODY) continue;
        int outcome = n == NOBODY ? n : (sample->turn + n) % teams;
        float error = sample->target.of[outcome] - active.output[n];
        errors.output[n] = rate * error, report->squared_error += error * error;
    }
    backward(active.narrow, NARROW, network->output[0], network->output_bias, errors.output,
            OUTCOMES, errors.narrow);
    backward(active.wide, WIDE, network->narrow[0], network->narrow_bias, errors.narrow, NARROW,
            errors.wide);
    for (int word = 0; word < feature_words(players); word++)
        for (uint64_t bits = sample->features.words[word]; bits; bits &= bits - 1) {
            Floats *row = (Floats *)network->wide[64 * word + lowest(bits)];
            EACH_VECTOR(v, WIDE) row[v] += ((Floats *)errors.wide)[v];
        }
}

/* Plays a batch of positions, and learns from them in a random order. */
EXPORT void train_batch(Network *network, int players, int teams, float temperature, float rate,
                        uint64_t random, Report *report) {
    static Sample samples[BATCH + LONGEST_GAME];
    int length = 0;
    while (length < BATCH)
        length += play_game(network, players, teams, temperature, &random, samples + length,
                            report);
    report->positions += length;
    while (length) {
        Sample *sample = &samples[random_below(&random, length)];
        learn(network, players, teams, sample, rate, report);
        *sample = samples[--length];
    }
}
