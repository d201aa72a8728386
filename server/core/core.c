#include "server/core/core.h"

#include <inttypes.h>
#include <stdlib.h>

#include "server/store/casual.h"
#include "server/store/events.h"
#include "server/store/journal.h"
#include "text/alloc.h"

static void gather(void *context, const struct change *change)
{
    struct core *core = context;
    batch_add(&core->gathering, change);
    contest_notice(core->contest, change);
}

static void tell(void *context, void *link, const struct message *message)
{
    struct core *core = context;
    hall_tell(&core->hall, link, message);
}

static void dismiss(void *context, void *link, const char *code, const char *text)
{
    struct core *core = context;
    hall_dismiss(&core->hall, link, code, text);
}

static void draw_seed(void *context, char seed[DICE_HEX_SIZE])
{
    const struct core *core = context;
    core->host.draw_seed(core->host.hall.context, seed);
}

static bool end_recall(struct core *core, bool found)
{
    struct problem problem;
    if (read_end(core->reader, &problem))
        return found;
    core_log(core, LOG_ERROR, "the database cannot be read: %s", problem.message);
    return false;
}

static bool recall_game(void *context, int64_t id, struct game_facts *game)
{
    struct core *core = context;
    read_begin(core->reader);
    bool found = read_game(core->reader, id, game);
    if (found)
        read_moves(core->reader, game);
    return end_recall(core, found);
}

static bool recall_match(void *context, int64_t id, struct match_facts *match, struct text *results)
{
    struct core *core = context;
    read_begin(core->reader);
    bool found = read_match(core->reader, id, match);
    read_results(core->reader, id, results);
    return end_recall(core, found);
}

static bool recall_opening(void *context, int64_t book, int index, struct opening_facts *opening)
{
    struct core *core = context;
    read_begin(core->reader);
    return end_recall(core, read_opening(core->reader, book, index, opening));
}

static void recover_name(void *referee, int64_t team, const char *name)
{
    referee_recover_name(referee, team, name);
}

static void recover_teams(struct core *core)
{
    struct ids ids = {0};
    list_teams_and_house(core->reader, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        struct team_facts team = {0};
        if (read_team(core->reader, ids.items[i], &team))
            referee_recover_team(core->referee, &team);
    }
    read_team_names(core->reader, recover_name, core->referee);
    ids_free(&ids);
}

/* A damaged one fails the read that this is part of. */
static void recover_events(struct core *core)
{
    struct ids ids = {0};
    list_events(core->reader, &(struct filter){0}, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        struct ledger ledger = {0};
        if (read_ledger(core->reader, ids.items[i], &ledger))
            contest_recover(core->contest, &ledger);
        ledger_free(&ledger);
    }
    ids_free(&ids);
}

static bool recover_each(struct core *core, const char *what,
                         void (*list)(struct database *, const struct filter *, struct ids *),
                         bool (*recover)(struct referee *, int64_t), struct problem *problem)
{
    struct ids ids = {0};
    list(core->reader, &(struct filter){.state = "unfinished"}, &ids);
    bool sound = true;
    for (size_t i = 0; sound && i < ids.count; i++)
        sound = recover(core->referee, ids.items[i]) ||
                refuse_as(problem, PROBLEM_FAILURE, "%s %" PRId64 " cannot be taken up again", what,
                          ids.items[i]);
    ids_free(&ids);
    return sound;
}

static void report_presence(void *hall, int64_t team)
{
    session_report_presence(hall, team);
}

static void recover_desk(void *parlour, const struct desk_facts *desk)
{
    parlour_recover_desk(parlour, desk);
}

static void recover_parlour(struct core *core)
{
    core->parlour = parlour_create(core->referee, core->contest, read_casual_terms(core->reader),
                                   report_presence, &core->hall);
    read_desks(core->reader, recover_desk, core->parlour);
    struct ids ids = {0};
    list_casual_matches(core->reader, &(struct filter){.state = "unfinished"}, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        struct table_facts table = {0};
        if (read_table(core->reader, ids.items[i], &table))
            parlour_recover_table(core->parlour, &table);
    }
    ids_free(&ids);
}

static bool recover(struct core *core, millis date, struct problem *problem)
{
    struct counters counters;
    millis backup_at;
    if (!read_counters(core->reader, &counters, &backup_at))
        return refuse_as(problem, PROBLEM_FAILURE, "its counters are missing");
    core->referee = referee_create(&(struct referee_host){core, gather, tell, dismiss, draw_seed, recall_game,
                                                          recall_match, recall_opening},
                                   counters);
    core->contest = contest_create(core->referee, &core->host.contest);
    core->hall.referee = core->referee;
    core->hall.stored = counters.seq;
    core_advance(core, (struct moment){0}, date);

    recover_teams(core);
    recover_events(core);
    bool sound = recover_each(core, "match", list_matches, referee_recover_match, problem) &&
                 recover_each(core, "game", list_games, referee_recover_game, problem) &&
                 recover_each(core, "match", list_casual_matches, referee_recover_match, problem) &&
                 recover_each(core, "game", list_unfinished_casual_games, referee_recover_game, problem);
    journal_forget(core->reader);
    if (sound && backup_at)
        referee_recover_backup(core->referee, date - backup_at);
    if (sound)
        recover_parlour(core);
    return sound;
}

struct core *core_open(const struct core_host *host, struct database *reader, millis date,
                       struct problem *problem)
{
    struct core *core = must_alloc(1, sizeof *core);
    core->host = *host;
    core->reader = reader;
    core->hall.host = host->hall;
    core->hall.capacity = host->most_connections;
    read_begin(reader);
    bool sound = recover(core, date, problem);
    if (read_end(reader, problem) && sound)
        return core;
    problem_set(problem, PROBLEM_FAILURE,
                "the database is damaged (%s) and was left as it is; restore a backup into another directory",
                problem->message);
    core_close(core);
    return NULL;
}

void core_close(struct core *core)
{
    if (!core)
        return;
    hall_free(&core->hall);
    parlour_destroy(core->parlour);
    contest_destroy(core->contest);
    referee_destroy(core->referee);
    batch_free(&core->gathering);
    batch_free(&core->sealed);
    free(core);
}

void core_advance(struct core *core, struct moment passed, millis date)
{
    referee_advance(core->referee, passed, date);
    core->hall.date = date;
}

void core_tick(struct core *core)
{
    hall_tick(&core->hall);
    parlour_tick(core->parlour);
    /* The contest comes first, so that no match is seated that it is about to undo. */
    contest_tick(core->contest);
    do
        referee_tick(core->referee);
    while (contest_tick(core->contest));
}

bool core_is_timing(const struct core *core)
{
    return referee_is_timing(core->referee) || contest_is_timing(core->contest) ||
           parlour_is_timing(core->parlour) || hall_is_timing(&core->hall) || core->sealed.count;
}

const struct batch *core_seal(struct core *core)
{
    if (core->sealed.count || !core->gathering.count)
        return NULL;
    struct batch empty = core->sealed;
    core->sealed = core->gathering;
    core->gathering = empty;
    core->sealed.counters = referee_counters(core->referee);
    return &core->sealed;
}

void core_stored(struct core *core)
{
    struct change change;
    for (size_t at = 0; batch_next(&core->sealed, &at, &change);) {
        core->stored[change.kind]++;
        core_report(core, &change);
    }
    hall_release(&core->hall, core->sealed.counters.seq);
    batch_clear(&core->sealed);
}

void core_sent(struct core *core)
{
    referee_released(core->referee, core->hall.stored);
}

void core_set_storage_failing(struct core *core, bool failing)
{
    core->hall.storage_failing = failing;
    referee_set_storage_failing(core->referee, failing);
}
