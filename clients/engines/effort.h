/* Counts a search's nodes, and says when it must stop: at its deadline, at its turn's node limit, or when it
 * is told to. */
#ifndef CLIENTS_ENGINES_EFFORT_H
#define CLIENTS_ENGINES_EFFORT_H

#include "clients/engines/engine.h"
#include "common/os/clock.h"

struct effort {
    const struct engine_turn *turn;
    millis deadline;
    int64_t nodes;
    bool spent; /* stays true; what a search has returned since then means nothing */
};

/* Leaves a part of the budget for unwinding, and for the wait to be scheduled. */
static inline struct effort effort_start(const struct engine_turn *turn)
{
    return (struct effort){.turn = turn, .deadline = monotonic_now() + turn->budget - turn->budget / 8 - 1};
}

/* Counts one node, and returns `spent`. */
static inline bool effort_spend(struct effort *effort)
{
    enum { NODES_BETWEEN_LOOKS = 256 };
    const struct engine_turn *turn = effort->turn;
    if (++effort->nodes % NODES_BETWEEN_LOOKS == 0 && !effort->spent)
        effort->spent = monotonic_now() >= effort->deadline || (turn->stop && *turn->stop) ||
                        (turn->node_limit > 0 && effort->nodes >= turn->node_limit);
    return effort->spent;
}

#endif
