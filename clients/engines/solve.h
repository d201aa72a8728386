/* The best move in a set position of any game, and the shortest forced win if one can be proved.
 *
 * A proof tries every defence and, in a game with dice, every roll. It takes no account of moves that were
 * made before the position. */
#ifndef CLIENTS_ENGINES_SOLVE_H
#define CLIENTS_ENGINES_SOLVE_H

#include "clients/engines/engine.h"

/* Spends up to half of the budget on proofs, and searches for the rest if there is none. Returns whether
 * `mate_in` is proved to be the shortest. */
bool engine_solve(const struct engine *engine, void *memory, const struct engine_turn *turn,
                  struct engine_choice *choice);

/* What stands in for an engine's `prove`: it needs only the rules, and is slow. It gives no score, and no
 * line beyond the move. */
bool engine_prove_by_rules(const struct engine_turn *turn, enum side winner, struct engine_choice *choice);

#endif
