/* Proves the shortest forced mate, by trying every move against every defence. Stalemate is a mate.
 *
 * The move limit counts. Repetition needs no thought, since a shortest mate never repeats a position. */
#ifndef CLIENTS_ENGINES_XIANGQI_MATE_H
#define CLIENTS_ENGINES_XIANGQI_MATE_H

#include "clients/engines/engine.h"

/* As an engine's `prove`. It looks at every legal move, whichever the turn lists. */
bool xiangqi_prove_mate(const struct engine_turn *turn, enum side winner, struct engine_choice *choice);

#endif
