/* Looking one move ahead: win if that is possible, and otherwise take the best position, with ties drawn by
 * lot. Each game says what a position is worth. */
#ifndef CLIENTS_ENGINES_GREEDY_H
#define CLIENTS_ENGINES_GREEDY_H

#include "clients/engines/chance.h"
#include "clients/engines/engine.h"

struct greedy_scale {
    double win, draw, loss;
    /* The worth for `side` of a position in the protocol's notation, between `loss` and `win`. */
    double (*evaluate)(const char *position, enum side side);
};

void greedy_choose(const struct greedy_scale *scale, struct chance *chance, const struct engine_turn *turn,
                   struct engine_choice *choice);

#endif
