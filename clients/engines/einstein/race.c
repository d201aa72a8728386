#include "clients/engines/einstein/race.h"

enum {
    CASES = 15625,
    TURNS = 20, /* six pieces take three steps each, and the 19th turn arrives */
    LANES = 4,  /* sums kept apart, so that the compiler may add them side by side */
};

/* [distances][n]: the chance of arriving on turn n + 1, and that of not having arrived before it. */
static float arrives[CASES][TURNS];
static float still_racing[CASES][TURNS];
static float mean_turns[CASES];

/* The case after that piece's step. Case 0, with no pieces and no turns, stands for having arrived. */
static int after_step(int distances, int piece)
{
    return distances / distance_unit(piece) % EINSTEIN_WIDTH == 1 ? 0 : distances - distance_unit(piece);
}

static void add_faces(int distances, int next, int faces)
{
    float chance = (float)faces / DIE_FACES;
    mean_turns[distances] += chance * (1 + mean_turns[next]);
    if (next == 0)
        arrives[distances][0] += chance;
    for (int turn = 1; turn < TURNS; turn++)
        arrives[distances][turn] += chance * arrives[next][turn - 1];
}

static void fill_case(int distances)
{
    unsigned remaining = 0;
    for (int piece = 0; piece < EINSTEIN_PIECES; piece++)
        if (distances / distance_unit(piece) % EINSTEIN_WIDTH != 0)
            remaining |= 1U << piece;

    const struct shares *shares = &einstein_shares[remaining];
    int previous = 0;
    for (int i = 0; i < shares->count; i++) {
        int next = after_step(distances, shares->piece[i]);
        add_faces(distances, next, shares->alone[i]);
        if (shares->between[i])
            add_faces(distances, mean_turns[previous] < mean_turns[next] ? previous : next,
                      shares->between[i]);
        previous = next;
    }

    float later = 0;
    for (int turn = TURNS - 1; turn >= 0; turn--) {
        later += arrives[distances][turn];
        still_racing[distances][turn] = later;
    }
}

void einstein_prepare_race(void)
{
    for (int distances = 1; distances < CASES; distances++)
        fill_case(distances);
}

float einstein_race_chance(const struct position *position)
{
    const float *mover = arrives[position->mover.distances];
    const float *waiter = still_racing[position->waiter.distances];
    float sums[LANES] = {0};
    for (int turn = 0; turn < TURNS; turn += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += mover[turn + lane] * waiter[turn + lane];
    return smaller(sums[0] + sums[1] + sums[2] + sums[3], 1);
}

float einstein_race_turns(const struct army *army)
{
    return mean_turns[army->distances];
}
