/* Makes mate puzzles: a stronger search plays a weaker one, and a position near the end is proved. No clock
 * is read, so a seed always gives the same puzzles. */
#ifndef CLIENTS_ENGINES_XIANGQI_PUZZLES_H
#define CLIENTS_ENGINES_XIANGQI_PUZZLES_H

#include "common/text/buffer.h"

enum {
    PUZZLE_LONGEST = 5,
    PUZZLE_PROOF_NODES = 60000, /* suffice for xiangqi_prove_mate to prove any of them */
};

/* Adds `each` lines for every length from mate in 1 up: the FEN, a tab and the length. Each comes from a
 * game of its own. */
void xiangqi_make_puzzles(uint64_t seed, int each, struct text *out);

#endif
