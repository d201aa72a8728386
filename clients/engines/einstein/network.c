#include "clients/engines/einstein/network.h"

#include <math.h>

#include "clients/engines/einstein/race.h"

enum { LANES = 4, USUAL_TURNS = 5 };

/* A race that the table calls certain can still be turned by a capture. */
static const float least_race_chance = 0.01F;

static struct network built_in;

void einstein_prepare_network(void)
{
    static const int16_t weights[NETWORK_ROWS * NETWORK_WIDTH] = {
#include "clients/engines/einstein/weights.inc"
    };
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int i = 0; i < NETWORK_WIDTH; i++)
            built_in.rows[row][i] = (float)weights[row * NETWORK_WIDTH + i] / NETWORK_UNIT;
}

static int list_pieces(const struct army *army, int first_row, int rows[])
{
    const struct shares *shares = &einstein_shares[army->remaining];
    for (int i = 0; i < shares->count; i++) {
        int faces = shares->between[i] + shares->alone[i] + shares->between[i + 1];
        rows[i] = first_row + (army_square(army, shares->piece[i]) - 1) * DIE_FACES + faces - 1;
    }
    return shares->count;
}

static void describe(const struct position *position, float race, struct network_trace *trace)
{
    trace->figures[0] = 1;
    trace->figures[1] = 2 * race - 1;
    trace->figures[2] = einstein_race_turns(&position->mover) / USUAL_TURNS - 1;
    trace->figures[3] = einstein_race_turns(&position->waiter) / USUAL_TURNS - 1;
    int count = list_pieces(&position->mover, NETWORK_FIGURES, trace->piece_rows);
    trace->piece_count = count + list_pieces(&position->waiter, NETWORK_FIGURES + NETWORK_PIECE_KINDS / 2,
                                             trace->piece_rows + count);
}

/* Unrolled, the sums stay in registers. */
static float correction(const struct network *network, struct network_trace *restrict trace)
{
    float sums[NETWORK_WIDTH] = {0};
    for (int figure = 0; figure < NETWORK_FIGURES; figure++)
#pragma GCC unroll 8
        for (int i = 0; i < NETWORK_WIDTH; i++)
            sums[i] += trace->figures[figure] * network->rows[figure][i];
    for (int piece = 0; piece < trace->piece_count; piece++)
#pragma GCC unroll 8
        for (int i = 0; i < NETWORK_WIDTH; i++)
            sums[i] += network->rows[trace->piece_rows[piece]][i];
    for (int i = 0; i < NETWORK_WIDTH; i++)
        trace->hidden[i] = larger(sums[i], 0);

    float lanes[LANES] = {0};
    for (int i = 0; i < NETWORK_WIDTH; i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            lanes[lane] += trace->hidden[i + lane] * network->rows[NETWORK_OUTPUT_ROW][i + lane];
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

float einstein_network_run(const struct network *network, const struct position *position,
                           struct network_trace *trace)
{
    float race = least_race_chance + (1 - 2 * least_race_chance) * einstein_race_chance(position);
    describe(position, race, trace);
    return race / (race + (1 - race) * expf(-correction(network, trace)));
}

float einstein_network_chance(const struct position *position)
{
    struct network_trace trace;
    return einstein_network_run(&built_in, position, &trace);
}
