/* The uci dialect. An engine of many variants must be switched to Xiangqi, and counts ranks from 1; one that
 * plays nothing else counts from 0. */
#include <inttypes.h>
#include <string.h>

#include "clients/bot/xiangqi/search.h"

static bool launch(struct talk *talk)
{
    struct greeting greeting = {0};
    bool greeted = greet_engine(talk, "uci", talk_greeting_deadline(talk), &greeting);
    int first_rank = talk->settings->first_rank;
    talk->first_rank = first_rank != FROM_GREETING ? first_rank : greeting.offers_xiangqi ? 1 : 0;
    if (greeted && greeting.offers_xiangqi)
        talk_say(talk, "setoption name UCI_Variant value xiangqi");
    greeted = greeted && send_options(talk, &greeting, "setoption name ", " value ");
    text_free(&greeting.options);
    return greeted && await_readiness(talk, talk_greeting_deadline(talk));
}

static bool start(struct talk *talk)
{
    talk_say(talk, "ucinewgame");
    return await_readiness(talk, talk_greeting_deadline(talk));
}

static void go(struct talk *talk, const struct search_times *times)
{
    bool red = strcmp(talk->game->side, "red") == 0;
    if (times->fixed)
        talk_say(talk, "go movetime %" PRId64, times->limit);
    else
        talk_say(talk, "go wtime %" PRId64 " btime %" PRId64 " winc %" PRId64 " binc %" PRId64,
                 red ? times->own : times->opponent, red ? times->opponent : times->own, times->increment,
                 times->increment);
}

static bool choose(struct talk *talk)
{
    return search_turn(talk, go);
}

const struct dialect uci_dialect = {
    .name = "uci",
    .game = "xiangqi",
    .farewell = "quit\n",
    .launch = launch,
    .try_out = try_a_search,
    .start = start,
    .choose = choose,
    .read = read_search_line,
};
