/* The ucci dialect. Clocks are in seconds unless the engine offers `usemillisec`; older Fairy-Stockfish reads
 * milliseconds without offering it. */
#include <inttypes.h>
#include <string.h>

#include "clients/bot/xiangqi/search.h"

static void agree_on_time_unit(struct talk *talk, const struct greeting *greeting)
{
    bool offered = greeting_offers(greeting, "usemillisec");
    bool is_fairy = strncmp(greeting->name, "Fairy-Stockfish", strlen("Fairy-Stockfish")) == 0;
    talk->time_unit = talk->settings->time_unit;
    if (talk->time_unit == FROM_GREETING)
        talk->time_unit = offered || is_fairy ? 1 : SECONDS(1);
    if (offered)
        talk_say(talk, "setoption usemillisec %s", talk->time_unit == 1 ? "true" : "false");
}

bool launch_ucci(struct talk *talk, millis deadline)
{
    struct greeting greeting = {0};
    bool greeted = greet_engine(talk, "ucci", deadline, &greeting);
    talk->first_rank = talk->settings->first_rank == FROM_GREETING ? 0 : talk->settings->first_rank;
    talk->hears_new_game = greeting_offers(&greeting, "newgame");
    if (greeted)
        agree_on_time_unit(talk, &greeting);
    greeted = greeted && send_options(talk, &greeting, "setoption ", " ");
    text_free(&greeting.options);
    return greeted && await_readiness(talk, talk_greeting_deadline(talk));
}

static bool launch(struct talk *talk)
{
    return launch_ucci(talk, talk_greeting_deadline(talk));
}

static bool start(struct talk *talk)
{
    if (talk->hears_new_game)
        talk_say(talk, "setoption newgame");
    return await_readiness(talk, talk_greeting_deadline(talk));
}

/* UCCI has no word for a fixed time. The engine gets a clock of which that time is a small share, and `stop`.
 */
static void go(struct talk *talk, const struct search_times *times)
{
    enum { AMPLE_MOVES = 100 };
    millis unit = talk->time_unit;
    millis own = times->fixed ? times->limit * AMPLE_MOVES : times->own;
    millis opponent = times->fixed ? own : times->opponent;
    talk_say(talk, "go time %" PRId64 " increment %" PRId64 " opptime %" PRId64 " oppincrement %" PRId64,
             own > unit ? own / unit : 1, times->increment / unit, opponent > unit ? opponent / unit : 1,
             times->increment / unit);
}

static bool choose(struct talk *talk)
{
    return search_turn(talk, go);
}

const struct dialect ucci_dialect = {
    .name = "ucci",
    .game = "xiangqi",
    .farewell = "quit\n",
    .launch = launch,
    .try_out = try_a_search,
    .start = start,
    .choose = choose,
    .read = read_search_line,
};
