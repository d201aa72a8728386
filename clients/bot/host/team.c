#include "clients/bot/host/team.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "clients/bot/host/fault.h"
#include "clients/bot/host/game.h"
#include "clients/bot/log.h"
#include "common/os/clock.h"
#include "common/os/socket.h"

/* In which every team makes a lower offer, and the server hears of it. */
enum { SETTLING_TIME = 4 * JOB_TICK };

/* A match that is cancelled between two games never tells us so. */
#define LONGEST_BREAK_IN_A_MATCH MINUTES(5)

struct hosted_team {
    const struct host *host;
    const char *name;
    struct arbiter_bot login;
    uv_thread_t thread;

    uv_mutex_t lock; /* over the path */
    char path[PATH_SIZE];
    atomic_bool has_changed, is_refused;

    /* Its thread's own. */
    bool is_standing_by;  /* see stand_by */
    bool has_shown_fault; /* of its version */
    int core;
    struct arbiter_client *client; /* NULL while it is logged out */
    struct version *version;       /* NULL until the first has been built */
    struct version *next;          /* read, and waiting for its build */
    millis may_build_at;           /* 0 unless that build is counted among the cores */
    struct hosted_game game;
    millis match_may_go_on_until;
};

static void log_out(struct hosted_team *team)
{
    arbiter_close(team->client);
    team->client = NULL;
}

static void log_in(struct hosted_team *team, const char *worker, const struct version *version)
{
    struct arbiter_bot login = team->login;
    login.worker = worker;
    login.agent = version->agent;
    log_out(team);
    team->client = arbiter_open(&login);
    if (!team->client)
        abort();
}

/* Until it can play, a team is present under another worker's name. So it is not missed, and a game that an
 * earlier run left unfinished stands still. */
static void stand_by(struct hosted_team *team)
{
    struct text worker = {0};
    text_format(&worker, "%s (building)", team->login.worker);
    log_in(team, worker.data, team->next);
    team->is_standing_by = true;
    text_free(&worker);
}

/* Once all builds are over, so that both sides of such a game come back together, and find their cores free.
 */
static void step_in(struct hosted_team *team)
{
    cores_withhold(team->host->cores);
    log_in(team, team->login.worker, team->version);
    team->is_standing_by = false;
}

static void give_core_back(struct hosted_team *team)
{
    cores_give_back(team->host->cores, team->core);
    team->core = NO_CORE;
}

static void count_build(struct hosted_team *team, bool is_due)
{
    if (is_due == (team->may_build_at != 0))
        return;
    cores_count_build(team->host->cores, is_due ? +1 : -1);
    team->may_build_at = is_due ? monotonic_now() + SETTLING_TIME : 0;
}

static void read_change(struct hosted_team *team)
{
    char path[PATH_SIZE];
    uv_mutex_lock(&team->lock);
    memcpy(path, team->path, sizeof path);
    team->has_changed = false;
    uv_mutex_unlock(&team->lock);

    version_free(team->next);
    team->next = *path ? version_read(team->host, path) : NULL;
    if (!team->next) {
        bot_log("%s: its hand-in has gone, so it logs out", team->name);
        log_out(team);
        version_free(team->version);
        team->version = NULL;
    } else if (!team->version) {
        stand_by(team);
    } else if (team->next->hash[0] && !team->version->fault.length &&
               strcmp(team->next->hash, team->version->hash) == 0) {
        version_free(team->next);
        team->next = NULL;
    }
}

static void build(struct hosted_team *team)
{
    char summary[FAULT_LINE_SIZE];
    struct version *version = team->next;
    version_build(team->host, version, team->core);
    if (*team->host->leaving)
        return;
    if (version->fault.length)
        bot_log("%s: %s loses its games. %s", team->name, version->name,
                fault_summary(&version->fault, summary));
    else
        bot_log("%s: %s is ready, as \"%s\"", team->name, version->name, version->agent);
    if (version->fault.length || !has_report(team->host, version))
        write_report(team->host, version, &version->fault);

    if (!team->is_standing_by)
        log_in(team, team->login.worker, version);
    version_free(team->version);
    team->version = version;
    team->next = NULL;
    team->has_shown_fault = version->fault.length > 0;
}

static bool is_in_a_match(const struct hosted_team *team)
{
    return team->game.question || monotonic_now() < team->match_may_go_on_until;
}

static void renew(struct hosted_team *team)
{
    struct cores *cores = team->host->cores;
    count_build(team, (team->has_changed || team->next) && !is_in_a_match(team));
    if (!team->may_build_at) {
        if (team->is_standing_by && team->version && !cores_are_building(cores))
            step_in(team);
        return;
    }
    if (team->has_changed)
        read_change(team);
    if (!team->next || monotonic_now() < team->may_build_at)
        return;
    team->core = cores_take_free(cores);
    if (team->core != NO_CORE)
        build(team);
    give_core_back(team);
}

/* The server begins the next match as soon as a game ends. So a team that has a change waiting offers nothing
 * while it plays, and offers again only if its match goes on. */
static void offer_cores(struct hosted_team *team)
{
    bool is_between_games = is_in_a_match(team) && !team->game.question;
    bool awaits_change = team->has_changed || team->next || team->is_standing_by;
    arbiter_offer_cores(team->client,
                        awaits_change && !is_between_games ? 0 : cores_on_offer(team->host->cores));
}

/* A server that was restored may begin a new game before our client has given up on the last. */
static bool is_playing(const struct hosted_team *team, const struct arbiter_game *game)
{
    return team->game.question && team->game.question->game->id == game->id;
}

static void stop_playing(struct hosted_team *team)
{
    give_core_back(team);
    hosted_game_end(&team->game);
}

static void ask(struct hosted_team *team, struct arbiter_event *question)
{
    if (!team->version) { /* only a server that knows nothing of cores would begin a game now */
        arbiter_free(question);
        return;
    }
    if (!is_playing(team, question->game)) {
        stop_playing(team);
        team->core = cores_take_any(team->host->cores);
        hosted_game_begin(&team->game, team->host, team->version, team->name, question->game->rules,
                          team->core);
    }
    hosted_game_ask(&team->game, question);
}

/* Only a version's first fault is shown, as the rest are mostly the same. */
static void show_fault(struct hosted_team *team, const struct arbiter_end *end)
{
    char summary[FAULT_LINE_SIZE];
    hosted_game_explain(&team->game, end);
    if (!team->game.fault.length || team->has_shown_fault)
        return;
    team->has_shown_fault = true;
    bot_log("%s: game %" PRId64 ": %s", team->name, end->game->id, fault_summary(&team->game.fault, summary));
    write_report(team->host, team->version, &team->game.fault);
}

static void end_game(struct hosted_team *team, const struct arbiter_end *end)
{
    if (!is_playing(team, end->game))
        return;
    give_core_back(team);
    show_fault(team, end);
    hosted_game_end(&team->game);
    team->match_may_go_on_until =
        end->match_over || !*end->result ? 0 : monotonic_now() + LONGEST_BREAK_IN_A_MATCH;
}

static void take_event(struct hosted_team *team, struct arbiter_event *event)
{
    if (event->type == ARBITER_START || event->type == ARBITER_TURN) {
        ask(team, event);
        return;
    }
    if (event->end)
        end_game(team, event->end);
    else if (event->type == ARBITER_MESSAGE)
        hosted_game_tell(&team->game, event->line);
    else
        bot_log("%s: %s", team->name, event->text);
    team->is_refused = event->type == ARBITER_FAILED;
    arbiter_free(event);
}

static void serve(struct hosted_team *team)
{
    offer_cores(team);
    struct arbiter_event *event = arbiter_poll(team->client, 0);
    if (event) {
        take_event(team, event);
        return;
    }
    if (team->game.question)
        hosted_game_attend(&team->game, team->client, team->host->leaving);
    struct arbiter_wait wait;
    arbiter_next_wait(team->client, &wait);
    if (team->game.question && wait.socket < 0)
        cores_withhold(team->host->cores);
    if (!team->game.awaits_answer)
        socket_await((int)wait.socket, wait.write, wait.timeout_ms < JOB_TICK ? wait.timeout_ms : JOB_TICK);
}

static void run_team(void *argument)
{
    struct hosted_team *team = argument;
    while (!*team->host->leaving && !team->is_refused) {
        renew(team);
        if (team->client)
            serve(team);
        else
            uv_sleep(JOB_TICK / 2);
    }
    log_out(team);
    stop_playing(team);
    count_build(team, false);
    version_free(team->version);
    version_free(team->next);
}

struct hosted_team *hosted_team_start(const struct host *host, const struct class_member *member,
                                      const struct arbiter_bot *login)
{
    struct hosted_team *team = must_alloc(1, sizeof *team);
    team->host = host;
    team->name = member->name;
    team->login = *login;
    team->login.token = member->token;
    team->login.team = member->name;
    team->core = NO_CORE;
    if (uv_mutex_init(&team->lock) != 0)
        abort();
    if (uv_thread_create(&team->thread, run_team, team) == 0)
        return team;
    uv_mutex_destroy(&team->lock);
    free(team);
    return NULL;
}

void hosted_team_change(struct hosted_team *team, const char *path)
{
    uv_mutex_lock(&team->lock);
    snprintf(team->path, sizeof team->path, "%s", path);
    team->has_changed = true;
    uv_mutex_unlock(&team->lock);
}

bool hosted_team_is_refused(const struct hosted_team *team)
{
    return team->is_refused;
}

void hosted_team_finish(struct hosted_team *team)
{
    if (!team)
        return;
    uv_thread_join(&team->thread);
    uv_mutex_destroy(&team->lock);
    free(team);
}
