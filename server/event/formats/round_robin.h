/* The Berger tables (FIDE Handbook C.05, Annex 1), which play-offs use too. */
#ifndef FORMATS_ROUND_ROBIN_H
#define FORMATS_ROUND_ROBIN_H

#include <stdbool.h>

int berger_rounds(int teams);

/* The seeds that meet on a board, of which there are (teams + 1) / 2. All count from 0. Returns false for the
 * board of the team that rests. */
bool berger_pair(int teams, int round, int board, int seeds[2]);

#endif
