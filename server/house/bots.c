#include "server/house/bots.h"

#include <stdio.h>
#include <string.h>

/* Or an engine would share out the week that a game without a clock has. */
#define MOVE_TIME_MS "1000"
enum { LOOK_MS = 100, IDLE_MS = 2000, RETRY_MS = 3000, LOWEST_PRIORITY = 19 };

void house_runner_init(struct house_runner *runner, const char *address, int port)
{
    char url[URL_SIZE];
    *runner = (struct house_runner){.busy = true};
    address = strcmp(address, "0.0.0.0") == 0 ? "127.0.0.1" : strcmp(address, "::") == 0 ? "::1" : address;
    snprintf(runner->address, sizeof runner->address, "%s",
             write_url(address, port, url) + strlen("http://"));
}

static bool start_bot(struct house_runner *runner, struct runtime *runtime, int engine,
                      struct team_facts team, struct problem *problem)
{
    char program[PATH_MAX], token[TOKEN_SIZE], variable[sizeof "ARBITER_TOKEN=" + TOKEN_SIZE], slots[8];
    if (!find_own_program("arbiter-bot", program, problem))
        return false;
    token_draw(token, team.token_hash);
    snprintf(variable, sizeof variable, "ARBITER_TOKEN=%s", token);
    snprintf(slots, sizeof slots, "%d", HOUSE_SLOTS);
    const char *const words[] = {
        program,   "play", "--server",    runner->address, "--engine", house_engines[engine % HOUSE_ENGINES],
        "--slots", slots,  "--move-time", MOVE_TIME_MS,    NULL};
    const char *const environment[] = {variable,
                                       "ARBITER_TEAM=", "ARBITER_WORKER=", "ARBITER_ADMIN_TOKEN=", NULL};
    return referee_put_team(runtime->referee, &team, problem) &&
           child_start(&runner->bots[engine].child,
                       &(struct child_options){words, environment, .niceness = LOWEST_PRIORITY}, problem);
}

/* Returns whether it runs, or should. */
static bool attend_bot(struct house_runner *runner, struct runtime *runtime, int engine, millis now)
{
    struct house_bot *bot = &runner->bots[engine];
    const struct team_facts *team = house_find(runtime->referee, engine);
    bool wanted = team && referee_house_match(runtime->referee, team->id);
    bool was_running = bot->child.pid != 0, running = child_is_running(&bot->child);
    struct problem problem;
    if (was_running && !running && !bot->dismissed) {
        runtime_log(runtime, LOG_WARNING,
                    "the house bot \"%s\" has ended; `arbiter-bot play --engine %s` may show why",
                    house_engines[engine % HOUSE_ENGINES], house_engines[engine % HOUSE_ENGINES]);
        bot->next_start = now + RETRY_MS;
    }
    if (wanted)
        bot->wanted_at = now;
    if (wanted && !running && now >= bot->next_start) {
        bot->dismissed = false;
        if (!start_bot(runner, runtime, engine, *team, &problem)) {
            runtime_log(runtime, LOG_ERROR, "a house bot cannot be started: %s", problem.message);
            bot->next_start = now + RETRY_MS;
        }
    } else if (running && now - bot->wanted_at > IDLE_MS) {
        bot->dismissed = true;
        child_signal_end(&bot->child);
    }
    return wanted || running;
}

void house_runner_attend(struct house_runner *runner, struct runtime *runtime)
{
    millis now = referee_now(runtime->referee).listened;
    uint64_t changes = runtime->stored[CHANGE_NEW_MATCH] + runtime->stored[CHANGE_MATCH];
    runner->busy = runner->busy || changes != runner->changes_seen;
    runner->changes_seen = changes;
    if (!runner->busy || now < runner->next_look)
        return;
    runner->busy = false;
    runner->next_look = now + LOOK_MS;
    for (int engine = 0; engine < HOUSE_BOTS; engine++)
        runner->busy |= attend_bot(runner, runtime, engine, now);
}

void house_runner_stop(struct house_runner *runner)
{
    for (int engine = 0; engine < HOUSE_BOTS; engine++) {
        child_signal_end(&runner->bots[engine].child);
        child_stop(&runner->bots[engine].child);
    }
}
