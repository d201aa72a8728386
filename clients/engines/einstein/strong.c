/* Strong at Einstein chess: the search, one ply deeper each time, until the time is up or nothing is guessed.
 *
 * Further threads run the same search in another order, and help only through the transposition table. The
 * answer never waits for them, since on a busy machine they may not be running: they are told to stop, and
 * joined before the next search. */
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "clients/engines/einstein/network.h"
#include "clients/engines/einstein/turn.h"
#include "common/os/clock.h"
#include "common/text/alloc.h"

enum {
    MOST_DEPTH = 100, /* no game is longer: a piece has at most eight steps */
    MOST_ASSISTANTS = 15,
    RESERVE_PART = 8, /* this part of the budget is left for the wait to be scheduled */
};

struct assistant {
    uv_thread_t thread;
    struct searcher searcher;
    struct candidates candidates;
};

struct memory {
    struct transpositions table;
    struct einstein_board board; /* the assistants' copy, which outlives the turn */
    struct assistant assistants[MOST_ASSISTANTS];
    int assistant_count;
    atomic_bool answered;
    _Atomic int64_t assisted_nodes;
};

struct limits {
    const struct engine_turn *turn;
    millis deadline;
};

static void *create(uint64_t seed)
{
    (void)seed;
    einstein_prepare_search();
    return must_alloc(1, sizeof(struct memory));
}

static void join_assistants(struct memory *memory)
{
    for (; memory->assistant_count > 0; memory->assistant_count--)
        uv_thread_join(&memory->assistants[memory->assistant_count - 1].thread);
}

static void destroy(void *memory)
{
    join_assistants(memory);
    free(memory);
}

static void place(void *memory, const struct game_rules *rules, char placement[GAME_PLACEMENT_SIZE])
{
    static const char best[GAME_PLACEMENT_SIZE] =
#include "clients/engines/einstein/placement.inc"
        ;
    (void)memory;
    (void)rules;
    memcpy(placement, best, sizeof best);
}

static struct searcher new_searcher(struct memory *memory)
{
    return (struct searcher){
        .judge = einstein_network_chance, .uses_endgames = true, .table = &memory->table};
}

static void deepen(struct searcher *searcher, struct candidates *candidates, int most_depth)
{
    int depth = 1;
    do
        einstein_search(searcher, candidates, depth++);
    while (depth <= most_depth && searcher->guessed && !searcher->stopped);
}

static bool is_answered(struct searcher *searcher)
{
    struct memory *memory = searcher->context;
    memory->assisted_nodes += searcher->nodes;
    searcher->nodes = 0;
    return memory->answered;
}

static void assist(void *argument)
{
    struct assistant *assistant = argument;
    deepen(&assistant->searcher, &assistant->candidates, MOST_DEPTH);
}

/* A thread that cannot be started is done without. */
static void start_assistants(struct memory *memory, const struct candidates *candidates, int count)
{
    memory->board = *candidates->board;
    for (int i = 0; i < count && i < MOST_ASSISTANTS; i++) {
        struct assistant *assistant = &memory->assistants[i];
        assistant->candidates = *candidates;
        assistant->candidates.board = &memory->board;
        assistant->searcher = new_searcher(memory);
        assistant->searcher.must_stop = is_answered;
        assistant->searcher.context = memory;
        assistant->searcher.first_piece = i + 1;
        if (uv_thread_create(&assistant->thread, assist, assistant) != 0)
            return;
        memory->assistant_count++;
    }
}

static bool is_at_limit(struct searcher *searcher)
{
    const struct limits *limits = searcher->context;
    const struct engine_turn *turn = limits->turn;
    return (turn->stop && *turn->stop) || (turn->node_limit > 0 && searcher->nodes >= turn->node_limit) ||
           monotonic_now() >= limits->deadline;
}

static void choose(void *opaque, const struct engine_turn *turn, struct engine_choice *choice)
{
    struct memory *memory = opaque;
    struct limits limits = {turn, monotonic_now() + turn->budget - turn->budget / RESERVE_PART - 1};
    join_assistants(memory);
    einstein_forget(&memory->table);
    memory->answered = false;
    memory->assisted_nodes = 0;

    struct candidates candidates = einstein_candidates(turn);
    struct searcher searcher = new_searcher(memory);
    searcher.must_stop = is_at_limit;
    searcher.context = &limits;
    start_assistants(memory, &candidates, turn->threads - 1);
    deepen(&searcher, &candidates, turn->depth_limit > 0 ? turn->depth_limit : MOST_DEPTH);
    memory->answered = true;
    einstein_report(&candidates, searcher.nodes + memory->assisted_nodes, choice);
}

const struct engine einstein_strong_engine = {
    .name = "strong",
    .game = "einstein",
    .create = create,
    .destroy = destroy,
    .place = place,
    .choose = choose,
};
