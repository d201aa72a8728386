#include "clients/engines/greedy.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

static double worth(const struct greedy_scale *scale, const struct game_rules *rules, const void *state,
                    enum side side)
{
    struct game_outcome outcome = rules->outcome(state);
    if (outcome.over && outcome.winner == SIDE_NONE)
        return scale->draw;
    if (outcome.over)
        return outcome.winner == side ? scale->win : scale->loss;

    char position[GAME_POSITION_SIZE];
    rules->write_position(state, position);
    return scale->evaluate(position, side);
}

void greedy_choose(const struct greedy_scale *scale, struct chance *chance, const struct engine_turn *turn,
                   struct engine_choice *choice)
{
    const struct game_rules *rules = turn->rules;
    void *next = must_alloc(1, rules->state_size);
    int ties = 0;

    for (int i = 0; i < turn->legal_count; i++) {
        memcpy(next, turn->state, rules->state_size);
        rules->play(next, turn->legal[i]);
        double score = worth(scale, rules, next, rules->to_move(turn->state));
        if (ties == 0 || score > choice->score) {
            choice->score = score;
            ties = 0;
        }
        if (score == choice->score && chance_below(chance, ++ties) == 0)
            choice->move = turn->legal[i];
    }
    choice->has_score = true;
    choice->depth = 1;
    choice->nodes = turn->legal_count;
    free(next);
}
