#include "server/house/bots.h"

#include <stdio.h>

#include "server/referee/token.h"
#include "server/sentences.h"

/* Or an engine would share out the week that a game without a clock has. */
#define MOVE_TIME_MS "1000"
enum { LOOK_MS = 100, IDLE_MS = 2000, RETRY_MS = 3000 };

void house_bots_init(struct house_bots *bots, struct runner *runner, const char *address, int port)
{
    *bots = (struct house_bots){.runner = runner, .busy = true};
    write_host_and_port(own_address(address), port, bots->server);
}

static const char *engine_of(int bot)
{
    return house_engines[bot % HOUSE_ENGINES];
}

static void stop_bot(struct house_bot *bot)
{
    run_free(bot->run);
    bot->run = NULL;
}

/* The team has its new token before the loop reads the bot's login. */
static bool start_bot(struct house_bots *bots, struct runtime *runtime, int index, struct team_facts team,
                      struct problem *problem)
{
    struct house_bot *bot = &bots->each[index];
    char token[TOKEN_SIZE], slots[8];
    token_draw(token, team.token_hash);
    snprintf(slots, sizeof slots, "%d", HOUSE_SLOTS);
    const char *const words[] = {"play",    "--server", bots->server,  "--engine",   engine_of(index),
                                 "--slots", slots,      "--move-time", MOVE_TIME_MS, NULL};
    bot->run = run_begin(bots->runner, &(struct run_options){.words = words, .token = token}, problem);
    if (bot->run && !referee_put_team(runtime->referee, &team, problem))
        stop_bot(bot);
    return bot->run != NULL;
}

static void log_end(struct runtime *runtime, int index, const struct run_result *result)
{
    if (result->started)
        runtime_log(runtime, LOG_WARNING, SAY(log_house_bot_ended, engine_of(index), engine_of(index)));
    else
        runtime_log(runtime, LOG_ERROR, SAY(log_house_bot_not_started, text_string(&result->errors)));
}

/* Returns whether it runs, or should. */
static bool attend_bot(struct house_bots *bots, struct runtime *runtime, int index, millis now)
{
    struct house_bot *bot = &bots->each[index];
    const struct team_facts *team = house_find(runtime->referee, index);
    bool wanted = team && referee_house_match(runtime->referee, team->id);
    struct problem problem;
    if (wanted)
        bot->wanted_at = now;
    if (bot->run && run_result(bot->run)) {
        log_end(runtime, index, run_result(bot->run));
        stop_bot(bot);
        bot->next_start = now + RETRY_MS;
    }
    if (now - bot->wanted_at > IDLE_MS)
        stop_bot(bot);
    if (wanted && !bot->run && now >= bot->next_start && !start_bot(bots, runtime, index, *team, &problem)) {
        runtime_log(runtime, LOG_ERROR, SAY(log_house_bot_not_started, &problem.sentence));
        bot->next_start = now + RETRY_MS;
    }
    return wanted || bot->run;
}

void house_bots_attend(struct house_bots *bots, struct runtime *runtime)
{
    millis now = referee_now(runtime->referee).listened;
    uint64_t changes = runtime->stored[CHANGE_NEW_MATCH] + runtime->stored[CHANGE_MATCH];
    if (changes != bots->changes_seen)
        bots->busy = true;
    bots->changes_seen = changes;
    if (!bots->busy || now < bots->next_look)
        return;
    bots->busy = false;
    bots->next_look = now + LOOK_MS;
    for (int index = 0; index < HOUSE_BOTS; index++)
        if (attend_bot(bots, runtime, index, now))
            bots->busy = true;
}

void house_bots_stop(struct house_bots *bots)
{
    for (int index = 0; index < HOUSE_BOTS; index++)
        stop_bot(&bots->each[index]);
}
