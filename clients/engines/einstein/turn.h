/* What `medium` and `strong` share: from a turn to the search, and from the search to a choice. */
#ifndef CLIENTS_ENGINES_EINSTEIN_TURN_H
#define CLIENTS_ENGINES_EINSTEIN_TURN_H

#include "clients/engines/einstein/search.h"
#include "clients/engines/engine.h"

struct candidates einstein_candidates(const struct engine_turn *turn);

/* The line is the move alone, since what follows it depends on the die. */
void einstein_report(const struct candidates *candidates, int64_t nodes, struct engine_choice *choice);

#endif
