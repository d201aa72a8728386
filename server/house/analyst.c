#include "server/house/analyst.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <uv.h>

#include "common/os/clock.h"
#include "common/os/file.h"
#include "server/house/analysis_reports.h"
#include "server/sentences.h"
#include "server/store/analyses.h"

enum { GAMES_A_RUN = 8, REST_MS = 2000, POLL_MS = 50, MOST_OUTPUT = 64 * 1024 * 1024 };
#define LONGEST_RUN MINUTES(30)

struct analyst {
    struct analyst_host host;
    struct database *database;
    struct runner *runner;
    uv_thread_t thread;
    int64_t looked_until; /* the seq up to which contests' games have been taken */

    struct batch reports; /* the loop's while `delivering`, and otherwise this thread's */
    atomic_bool delivering;

    uv_mutex_t mutex; /* guards the rest */
    uv_cond_t changed;
    struct analysis_queue asked;
    struct ids in_hand; /* until their reports are stored or have failed; only this thread changes it */
    bool stopping;
};

/* Any request cuts a rest short. Returns false once it is time to stop. */
static bool rest(struct analyst *analyst, millis duration)
{
    uv_mutex_lock(&analyst->mutex);
    if (!analyst->stopping && duration)
        uv_cond_timedwait(&analyst->changed, &analyst->mutex, (uint64_t)duration * NS_A_MS);
    bool goes_on = !analyst->stopping;
    uv_mutex_unlock(&analyst->mutex);
    return goes_on;
}

static bool run_engine(struct analyst *analyst, const struct text *games, struct problem *problem)
{
    struct run_options options = {.words = (const char *const[]){"analyse", "--", "-", NULL},
                                  .input = text_string(games),
                                  .most_output = MOST_OUTPUT,
                                  .patience = LONGEST_RUN};
    struct run *run = run_begin(analyst->runner, &options, problem);
    if (!run)
        return false;
    while (!run_result(run) && rest(analyst, POLL_MS))
        ;
    const struct run_result *result = run_result(run);
    bool whole = result ? read_reports(result, &analyst->in_hand, &analyst->reports, problem)
                        : refuse_as(problem, PROBLEM_FAILURE, SAY(analysis_interrupted));
    run_free(run);
    return whole;
}

static bool is_stored(struct analyst *analyst, int64_t game)
{
    struct problem problem;
    read_begin(analyst->database);
    bool stored = read_analysis(analyst->database, game, NULL);
    return read_end(analyst->database, &problem) && stored;
}

static void store_reports(struct analyst *analyst)
{
    analyst->delivering = true;
    analyst->host.wake(analyst->host.context);
    while (analyst->delivering)
        if (!rest(analyst, POLL_MS))
            return;
    struct change report;
    for (size_t at = 0; batch_next(&analyst->reports, &at, &report);) {
        int64_t game = ((const struct analysis_facts *)report.facts)->game;
        while (!is_stored(analyst, game) && rest(analyst, POLL_MS))
            ;
    }
}

static void analyse_games_in_hand(struct analyst *analyst)
{
    const struct ids *games = &analyst->in_hand;
    struct problem problem;
    if (!games->count)
        return;
    batch_clear(&analyst->reports);
    struct text lines = {0};
    bool whole = write_games_to_analyse(analyst->database, games, &lines, &problem) &&
                 run_engine(analyst, &lines, &problem);
    text_free(&lines);
    if (!whole && rest(analyst, 0)) {
        problem_set(&problem, PROBLEM_FAILURE,
                    SAY(log_analysis_incomplete, games->count, games->items[0], &problem.sentence));
        analyst->host.warn(analyst->host.context, problem.sentence.text);
    }
    if (analyst->reports.count)
        store_reports(analyst);
    uv_mutex_lock(&analyst->mutex);
    ids_free(&analyst->in_hand);
    uv_mutex_unlock(&analyst->mutex);
}

/* These two return false if there was nothing to do. */
static bool analyse_asked_games(struct analyst *analyst)
{
    uv_mutex_lock(&analyst->mutex);
    analysis_queue_take(&analyst->asked, GAMES_A_RUN, &analyst->in_hand);
    uv_mutex_unlock(&analyst->mutex);
    bool any = analyst->in_hand.count > 0;
    analyse_games_in_hand(analyst);
    return any;
}

static bool analyse_contest_games(struct analyst *analyst)
{
    struct ids games = {0};
    struct problem problem;
    read_begin(analyst->database);
    bool moved_on = list_unanalysed(analyst->database, &analyst->looked_until, GAMES_A_RUN, &games);
    bool read = read_end(analyst->database, &problem);
    uv_mutex_lock(&analyst->mutex);
    analyst->in_hand = games;
    analysis_queue_remove(&analyst->asked, &games);
    uv_mutex_unlock(&analyst->mutex);
    analyse_games_in_hand(analyst);
    return read && moved_on;
}

/* Requests and a contest's games alternate, so that neither can hold the other up. */
static void work(void *argument)
{
    struct analyst *analyst = argument;
    for (bool busy = false; rest(analyst, busy ? 0 : REST_MS);) {
        busy = analyse_asked_games(analyst);
        if (rest(analyst, 0) && analyse_contest_games(analyst))
            busy = true;
    }
}

struct analyst *analyst_start(const struct analyst_host *host, const char *database, struct runner *runner,
                              struct problem *problem)
{
    struct analyst *analyst = must_alloc(1, sizeof *analyst);
    analyst->host = *host;
    analyst->runner = runner;
    char program[PATH_SIZE];
    if (find_own_program("arbiter-bot", program, problem))
        analyst->database = store_open_reader(database, NULL, problem);
    if (!analyst->database) {
        free(analyst);
        return NULL;
    }
    if (uv_mutex_init(&analyst->mutex) || uv_cond_init(&analyst->changed) ||
        uv_thread_create(&analyst->thread, work, analyst))
        abort();
    return analyst;
}

void analyst_stop(struct analyst *analyst)
{
    if (!analyst)
        return;
    uv_mutex_lock(&analyst->mutex);
    analyst->stopping = true;
    uv_mutex_unlock(&analyst->mutex);
    uv_cond_signal(&analyst->changed);
    uv_thread_join(&analyst->thread);

    uv_cond_destroy(&analyst->changed);
    uv_mutex_destroy(&analyst->mutex);
    store_close(analyst->database);
    batch_free(&analyst->reports);
    analysis_queue_free(&analyst->asked);
    free(analyst);
}

bool analyst_ask(struct analyst *analyst, int64_t game, int64_t asker)
{
    if (!analyst)
        return false;
    uv_mutex_lock(&analyst->mutex);
    bool taken = ids_has(&analyst->in_hand, game) || analysis_queue_add(&analyst->asked, game, asker);
    uv_mutex_unlock(&analyst->mutex);
    uv_cond_signal(&analyst->changed);
    return taken;
}

bool analyst_has_waiting(struct analyst *analyst, int64_t game)
{
    if (!analyst)
        return false;
    uv_mutex_lock(&analyst->mutex);
    bool waiting = ids_has(&analyst->in_hand, game) || analysis_queue_has(&analyst->asked, game);
    uv_mutex_unlock(&analyst->mutex);
    return waiting;
}

void analyst_deliver(struct analyst *analyst, struct referee *referee)
{
    if (!analyst || !analyst->delivering)
        return;
    struct change change;
    for (size_t at = 0; batch_next(&analyst->reports, &at, &change);)
        referee_store(referee, change);
    analyst->delivering = false;
}
