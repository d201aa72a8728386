/* Medium at Einstein chess: three plies of expectimax on the race table, from the default placement. */
#include <stdlib.h>

#include "clients/engines/chance.h"
#include "clients/engines/einstein/race.h"
#include "clients/engines/einstein/turn.h"

enum { DEPTH = 3 };

static void *create(uint64_t seed)
{
    einstein_prepare_search();
    return chance_create(seed);
}

/* So that equal moves are equally likely. */
static void shuffle(struct candidates *candidates, struct chance *chance)
{
    for (int i = candidates->count - 1; i > 0; i--) {
        int other = chance_below(chance, i + 1);
        game_move move = candidates->moves[i];
        candidates->moves[i] = candidates->moves[other];
        candidates->moves[other] = move;
    }
}

static void choose(void *memory, const struct engine_turn *turn, struct engine_choice *choice)
{
    struct searcher searcher = {.judge = einstein_race_chance};
    struct candidates candidates = einstein_candidates(turn);
    shuffle(&candidates, memory);
    einstein_search(&searcher, &candidates, DEPTH);
    einstein_report(&candidates, searcher.nodes, choice);
}

const struct engine einstein_medium_engine = {
    .name = "medium",
    .game = "einstein",
    .instant = true,
    .create = create,
    .destroy = free,
    .choose = choose,
};
