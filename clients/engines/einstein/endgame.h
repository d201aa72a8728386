/* The exact value of every position with at most three pieces, worked out in memory. */
#ifndef CLIENTS_ENGINES_EINSTEIN_ENDGAME_H
#define CLIENTS_ENGINES_EINSTEIN_ENDGAME_H

#include "clients/engines/einstein/position.h"

enum { ENDGAME_PIECES = 3 };

/* Once, after einstein_prepare_shares. */
void einstein_prepare_endgames(void);

static inline bool einstein_is_endgame(const struct position *position)
{
    int mover = einstein_shares[position->mover.remaining].count;
    return mover + einstein_shares[position->waiter.remaining].count <= ENDGAME_PIECES;
}

/* A position_judge for the positions that einstein_is_endgame accepts. */
float einstein_endgame_chance(const struct position *position);

#endif
