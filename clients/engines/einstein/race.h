/* The race table: who would arrive first if nothing were ever captured. The idea is Zweistein's (Hsueh and
 * Hsu, arXiv 2502.15547).
 *
 * A side is reduced to its pieces' distances from the goal. For each of those cases the table holds how
 * likely each number of turns is, when a choice of pieces is made so as to need the fewest on average. */
#ifndef CLIENTS_ENGINES_EINSTEIN_RACE_H
#define CLIENTS_ENGINES_EINSTEIN_RACE_H

#include "clients/engines/einstein/position.h"

/* Once, after einstein_prepare_shares. */
void einstein_prepare_race(void);

/* A position_judge. */
float einstein_race_chance(const struct position *position);

float einstein_race_turns(const struct army *army);

#endif
