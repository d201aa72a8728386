/* Medium and strong at Xiangqi: the same search, held to three plies or given all the time there is. */
#include <stdlib.h>

#include "clients/engines/chance.h"
#include "clients/engines/xiangqi/mate.h"
#include "clients/engines/xiangqi/search.h"
#include "text/alloc.h"

enum {
    MEDIUM_DEPTH = 3,
    MEDIUM_TABLE_BITS = 12,
    STRONG_TABLE_BITS = 19,
    GLANCE_DEPTH = 5, /* for the score of a move that is already decided */
};

struct memory {
    struct chance chance;
    struct xiangqi_searcher *searcher;
};

static struct memory *create(uint64_t seed, int table_bits)
{
    struct memory *memory = must_alloc(1, sizeof *memory);
    memory->chance.state = seed;
    memory->searcher = xiangqi_searcher_create(table_bits);
    return memory;
}

static void *create_medium(uint64_t seed)
{
    return create(seed, MEDIUM_TABLE_BITS);
}

static void *create_strong(uint64_t seed)
{
    return create(seed, STRONG_TABLE_BITS);
}

static void destroy(void *opaque)
{
    struct memory *memory = opaque;
    xiangqi_searcher_free(memory->searcher);
    free(memory);
}

/* The moves are shuffled, so that it does not play the same game every time. */
static void choose_medium(void *opaque, const struct engine_turn *turn, struct engine_choice *choice)
{
    struct memory *memory = opaque;
    game_move moves[GAME_MAX_MOVES];
    for (int i = 0; i < turn->legal_count; i++) {
        int other = chance_below(&memory->chance, i + 1);
        moves[i] = other < i ? moves[other] : 0;
        moves[other] = turn->legal[i];
    }
    struct engine_turn shallow = *turn;
    shallow.legal = moves;
    shallow.depth_limit = MEDIUM_DEPTH;
    shallow.node_limit = 0;
    xiangqi_searcher_forget(memory->searcher);
    xiangqi_search(memory->searcher, &shallow, choice);
}

static void choose_strong(void *opaque, const struct engine_turn *turn, struct engine_choice *choice)
{
    struct memory *memory = opaque;
    struct engine_turn narrowed = *turn;
    if (turn->depth_limit > 0 || turn->node_limit > 0)
        xiangqi_searcher_forget(memory->searcher);
    else if (turn->legal_count == 1 && !turn->analysing)
        narrowed.depth_limit = GLANCE_DEPTH;
    xiangqi_search(memory->searcher, &narrowed, choice);
}

static bool prove(void *opaque, const struct engine_turn *turn, enum side winner,
                  struct engine_choice *choice)
{
    (void)opaque;
    return xiangqi_prove_mate(turn, winner, choice);
}

const struct engine xiangqi_medium_engine = {
    .name = "medium",
    .game = "xiangqi",
    .create = create_medium,
    .destroy = destroy,
    .choose = choose_medium,
};

const struct engine xiangqi_strong_engine = {
    .name = "strong",
    .game = "xiangqi",
    .create = create_strong,
    .destroy = destroy,
    .choose = choose_strong,
    .prove = prove,
};
