#include "clients/engines/engine.h"

enum {
    NETWORK_MARGIN = 100,
    UNCLOCKED_BUDGET = 2000,
    /* The moves that the rest of the clock is shared between. A race with dice is over in a dozen. */
    MOVES_AHEAD_WITH_DICE = 12,
    MOVES_AHEAD = 40,
};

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
    return (struct engine_turn){
        .rules = rules,
        .state = state,
        .die = die,
        .legal = legal,
        .legal_count = rules->legal_moves(state, die, legal),
        .budget = HOURS(240),
        .threads = 1,
    };
}
