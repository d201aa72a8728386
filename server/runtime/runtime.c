#include "server/runtime/runtime.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/sentences.h"
#include "server/store/casual.h"
#include "server/store/events.h"
#include "server/store/journal.h"

static void gather(void *context, const struct change *change)
{
    struct runtime *runtime = context;
    batch_add(&runtime->gathering, change);
    scheduler_notice(runtime->scheduler, change);
}

static void tell(void *context, void *link, const struct message *message)
{
    struct runtime *runtime = context;
    sessions_tell(&runtime->sessions, link, message);
}

static void dismiss(void *context, void *link, const char *code, const struct sentence *sentence)
{
    struct runtime *runtime = context;
    sessions_dismiss(&runtime->sessions, link, code, sentence);
}

static void draw_seed(void *context, char seed[DICE_HEX_SIZE])
{
    const struct runtime *runtime = context;
    runtime->host.draw_seed(runtime->host.sessions.context, seed);
}

static bool end_recall(struct runtime *runtime, bool found)
{
    struct problem problem;
    if (read_end(runtime->reader, &problem))
        return found;
    runtime_log(runtime, LOG_ERROR, SAY(log_database_unreadable, &problem.sentence));
    return false;
}

static bool recall_game(void *context, int64_t id, struct game_facts *game, struct game_ending *ending)
{
    struct runtime *runtime = context;
    read_begin(runtime->reader);
    bool found = read_game(runtime->reader, id, game);
    if (found) {
        read_moves(runtime->reader, game);
        read_game_ending(runtime->reader, game, ending);
    }
    return end_recall(runtime, found);
}

static bool recall_match(void *context, int64_t id, struct match_facts *match, struct text *results)
{
    struct runtime *runtime = context;
    read_begin(runtime->reader);
    bool found = read_match(runtime->reader, id, match);
    read_results(runtime->reader, id, results);
    return end_recall(runtime, found);
}

static bool recall_opening(void *context, int64_t book, int index, struct opening_facts *opening)
{
    struct runtime *runtime = context;
    read_begin(runtime->reader);
    return end_recall(runtime, read_opening(runtime->reader, book, index, opening));
}

static void recover_name(void *referee, int64_t team, const char *name)
{
    referee_recover_name(referee, team, name);
}

static void recover_teams(struct runtime *runtime)
{
    struct ids ids = {0};
    list_teams_and_house(runtime->reader, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        struct team_facts team = {0};
        if (read_team(runtime->reader, ids.items[i], &team))
            referee_recover_team(runtime->referee, &team);
    }
    read_team_names(runtime->reader, recover_name, runtime->referee);
    ids_free(&ids);
}

/* A damaged one fails the read that this is part of. */
static void recover_events(struct runtime *runtime)
{
    struct ids ids = {0};
    list_events(runtime->reader, &(struct filter){0}, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        struct stored_event stored = {0};
        if (read_stored_event(runtime->reader, ids.items[i], &stored))
            scheduler_recover(runtime->scheduler, &stored);
        stored_event_free(&stored);
    }
    ids_free(&ids);
}

static bool recover_each(struct runtime *runtime, const char *what,
                         void (*list)(struct database *, const struct filter *, struct ids *),
                         bool (*recover)(struct referee *, int64_t), struct problem *problem)
{
    struct ids ids = {0};
    list(runtime->reader, &(struct filter){.state = "unfinished"}, &ids);
    bool sound = true;
    for (size_t i = 0; sound && i < ids.count; i++)
        sound = recover(runtime->referee, ids.items[i]) ||
                refuse_as(problem, PROBLEM_FAILURE, SAY(cannot_be_recovered, what, ids.items[i]));
    ids_free(&ids);
    return sound;
}

static void report_presence(void *sessions, int64_t team)
{
    session_report_presence(sessions, team);
}

static void recover_team_seat(void *casual, const struct team_seat_facts *seat)
{
    casual_recover_team_seat(casual, seat);
}

static void recover_casual(struct runtime *runtime)
{
    runtime->casual = casual_create(runtime->referee, runtime->scheduler, read_casual_terms(runtime->reader),
                                    report_presence, &runtime->sessions);
    read_team_seats(runtime->reader, recover_team_seat, runtime->casual);
    struct ids ids = {0};
    list_casual_matches(runtime->reader, &(struct filter){.state = "unfinished"}, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        struct casual_match_facts seats = {0};
        if (read_casual_match(runtime->reader, ids.items[i], &seats))
            casual_recover_match(runtime->casual, &seats);
    }
    ids_free(&ids);
}

static bool recover(struct runtime *runtime, millis date, struct problem *problem)
{
    struct counters counters;
    millis backup_at;
    if (!read_counters(runtime->reader, &counters, &backup_at))
        return refuse_as(problem, PROBLEM_FAILURE, SAY(counters_missing));
    const struct referee_host host = {
        .context = runtime,
        .store = gather,
        .tell = tell,
        .dismiss = dismiss,
        .draw_seed = draw_seed,
        .recall_game = recall_game,
        .recall_match = recall_match,
        .recall_opening = recall_opening,
    };
    runtime->referee = referee_create(&host, counters);
    runtime->scheduler = scheduler_create(runtime->referee, &runtime->host.scheduler);
    runtime->sessions.referee = runtime->referee;
    runtime->sessions.stored = counters.seq;
    runtime_advance(runtime, (struct moment){0}, date);

    recover_teams(runtime);
    recover_events(runtime);
    bool sound = recover_each(runtime, "match", list_matches, referee_recover_match, problem) &&
                 recover_each(runtime, "game", list_games, referee_recover_game, problem) &&
                 recover_each(runtime, "match", list_casual_matches, referee_recover_match, problem) &&
                 recover_each(runtime, "game", list_unfinished_casual_games, referee_recover_game, problem);
    journal_forget(runtime->reader);
    if (sound && backup_at)
        referee_recover_backup(runtime->referee, date - backup_at);
    if (sound)
        recover_casual(runtime);
    return sound;
}

struct runtime *runtime_open(const struct runtime_host *host, struct database *reader, millis date,
                             struct problem *problem)
{
    struct runtime *runtime = must_alloc(1, sizeof *runtime);
    runtime->host = *host;
    runtime->reader = reader;
    runtime->sessions.host = host->sessions;
    runtime->sessions.capacity = host->most_connections;
    read_begin(reader);
    bool sound = recover(runtime, date, problem);
    if (read_end(reader, problem) && sound)
        return runtime;
    problem_set(problem, PROBLEM_FAILURE, SAY(database_damaged_at_start, &problem->sentence));
    runtime_close(runtime);
    return NULL;
}

void runtime_close(struct runtime *runtime)
{
    if (!runtime)
        return;
    sessions_free(&runtime->sessions);
    team_challenges_free(&runtime->challenges);
    casual_destroy(runtime->casual);
    scheduler_destroy(runtime->scheduler);
    referee_destroy(runtime->referee);
    batch_free(&runtime->gathering);
    batch_free(&runtime->sealed);
    free(runtime);
}

void runtime_advance(struct runtime *runtime, struct moment passed, millis date)
{
    referee_advance(runtime->referee, passed, date);
    runtime->sessions.date = date;
}

void runtime_tick(struct runtime *runtime)
{
    sessions_tick(&runtime->sessions);
    casual_tick(runtime->casual);
    /* The scheduler comes first, so that no match is seated that it is about to undo. */
    scheduler_tick(runtime->scheduler);
    do
        referee_tick(runtime->referee);
    while (scheduler_tick(runtime->scheduler));
}

bool runtime_is_timing(const struct runtime *runtime)
{
    return referee_is_timing(runtime->referee) || scheduler_is_timing(runtime->scheduler) ||
           casual_is_timing(runtime->casual) || sessions_is_timing(&runtime->sessions) ||
           runtime->sealed.count;
}

const struct batch *runtime_seal(struct runtime *runtime)
{
    if (runtime->sealed.count || !runtime->gathering.count)
        return NULL;
    struct batch empty = runtime->sealed;
    runtime->sealed = runtime->gathering;
    runtime->gathering = empty;
    runtime->sealed.counters = referee_counters(runtime->referee);
    return &runtime->sealed;
}

void runtime_stored(struct runtime *runtime)
{
    struct change change;
    for (size_t at = 0; batch_next(&runtime->sealed, &at, &change);) {
        runtime->stored[change.kind]++;
        runtime_report(runtime, &change);
    }
    sessions_release(&runtime->sessions, runtime->sealed.counters.seq);
    batch_clear(&runtime->sealed);
}

void runtime_sent(struct runtime *runtime)
{
    referee_released(runtime->referee, runtime->sessions.stored);
}

void runtime_set_storage_failing(struct runtime *runtime, bool failing)
{
    runtime->sessions.storage_failing = failing;
    referee_set_storage_failing(runtime->referee, failing);
}
