#include "clients/engines/engine.h"

#include <string.h>
#include <time.h>

extern const struct engine random_engine;
extern const struct engine einstein_greedy_engine;
extern const struct engine einstein_medium_engine;
extern const struct engine einstein_strong_engine;
extern const struct engine xiangqi_greedy_engine;
extern const struct engine xiangqi_medium_engine;
extern const struct engine xiangqi_strong_engine;

const struct engine *const engine_list[] = {
    &random_engine,         &einstein_greedy_engine, &einstein_medium_engine, &einstein_strong_engine,
    &xiangqi_greedy_engine, &xiangqi_medium_engine,  &xiangqi_strong_engine,  NULL,
};

enum {
    NETWORK_MARGIN = 100,
    UNCLOCKED_BUDGET = 2000,
    /* The moves that the rest of the clock is shared between. A race with dice is over in a dozen. */
    MOVES_AHEAD_WITH_DICE = 12,
    MOVES_AHEAD = 40,
};

const struct engine *engine_find(const char *name, const struct game_rules *rules)
{
    const struct engine *found = NULL;
    for (const struct engine *const *engine = engine_list; *engine; engine++) {
        bool plays = !(*engine)->game || strcmp((*engine)->game, rules->name) == 0;
        if (plays && (!name || strcmp((*engine)->name, name) == 0))
            found = *engine;
    }
    return found;
}

millis engine_budget(const struct game_rules *rules, millis clock, millis increment, millis move_time)
{
    if (clock < 0)
        return move_time > 0 ? move_time : UNCLOCKED_BUDGET;

    millis usable = clock - NETWORK_MARGIN;
    millis share = usable / (rules->has_dice ? MOVES_AHEAD_WITH_DICE : MOVES_AHEAD) + increment * 3 / 4;
    /* A fixed time gives way as the clock runs down, so that a long game is not lost by it. */
    millis budget = move_time > 0 ? move_time : share;
    if (move_time > 0 && budget > share * 2)
        budget = share * 2;
    if (budget > usable / 2)
        budget = usable / 2;
    return budget > 1 ? budget : 1;
}

struct engine_turn engine_untimed_turn(const struct game_rules *rules, const void *state, int die,
                                       game_move legal[GAME_MAX_MOVES])
{
    return (struct engine_turn){rules,      state, die, legal, rules->legal_moves(state, die, legal),
                                HOURS(240), 1};
}

millis engine_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000000;
}
