/* The evaluation of `strong`: the race table's odds, corrected by a small neural network for captures.
 *
 * The network is told, for each piece, its side, its square and how many faces of the die allow it to move,
 * and three figures of the race. One hidden layer gives a number that is added to the race's log odds. */
#ifndef CLIENTS_ENGINES_EINSTEIN_NETWORK_H
#define CLIENTS_ENGINES_EINSTEIN_NETWORK_H

#include "clients/engines/einstein/position.h"

enum {
    NETWORK_WIDTH = 32,
    NETWORK_FIGURES = 4, /* those of the race, and a constant */

    /* Its weights are rows: one for each figure, one for each kind of piece, and the output's. */
    NETWORK_PIECE_KINDS = 2 * (EINSTEIN_SQUARES - 1) * DIE_FACES,
    NETWORK_OUTPUT_ROW = NETWORK_FIGURES + NETWORK_PIECE_KINDS,
    NETWORK_ROWS = NETWORK_OUTPUT_ROW + 1,
    NETWORK_UNIT = 1000, /* weights.inc holds thousandths */
};

struct network {
    float rows[NETWORK_ROWS][NETWORK_WIDTH];
};

/* What went into one answer, which training needs. */
struct network_trace {
    float figures[NETWORK_FIGURES];
    int piece_rows[2 * EINSTEIN_PIECES];
    int piece_count;
    float hidden[NETWORK_WIDTH];
};

/* Once, after einstein_prepare_race. */
void einstein_prepare_network(void);

float einstein_network_run(const struct network *network, const struct position *position,
                           struct network_trace *trace);

/* A position_judge, with the weights that are built in. */
float einstein_network_chance(const struct position *position);

#endif
