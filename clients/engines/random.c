/* Any placement and any legal move, each as likely as the next. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/engines/chance.h"
#include "clients/engines/engine.h"

static void place(void *memory, const struct game_rules *rules, char placement[GAME_PLACEMENT_SIZE])
{
    snprintf(placement, GAME_PLACEMENT_SIZE, "%s", rules->default_placement);
    for (int last = (int)strlen(placement) - 1; last > 0; last--) {
        int other = chance_below(memory, last + 1);
        char piece = placement[last];
        placement[last] = placement[other];
        placement[other] = piece;
    }
}

static void choose(void *memory, const struct engine_turn *turn, struct engine_choice *choice)
{
    choice->move = turn->legal[chance_below(memory, turn->legal_count)];
}

const struct engine random_engine = {
    .name = "random",
    .instant = true,
    .create = chance_create,
    .destroy = free,
    .place = place,
    .choose = choose,
};
