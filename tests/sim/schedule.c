/* The loop of server/runtime/runtime.h, with the seed deciding how long each thing takes and what goes wrong.
 */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/store/sql.h"
#include "tests/sim/world.h"
#include "tests/unit/unit.h"

enum { GAMES_IN_A_RUN = 400, MOST_GATHERED = 2000, MOST_LOOKUPS = 3 * BOTS + BURST_SIZE / PRICE_OF_A_LOOKUP };
#define LONGEST_CLOSING MINUTES(5)

void violated(struct world *world, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(world->finding.detail, sizeof world->finding.detail, format, arguments);
    va_end(arguments);
    world->finding.broken = name;
    longjmp(world->escape, 1);
}

int below(struct world *world, int limit)
{
    return (int)seeded_below(&world->random, (uint32_t)limit);
}

bool one_in(struct world *world, int odds)
{
    return below(world, odds) == 0;
}

bool mishap(struct world *world, int odds)
{
    return !world->closing && (uint32_t)below(world, odds) < world->trouble;
}

/* FNV-1a, by words. */
uint64_t hash_bytes(const char *bytes, size_t length)
{
    uint64_t hash = length;
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, length - at < sizeof word ? length - at : sizeof word);
        hash = (hash ^ word) * 0x100000001B3U;
        hash ^= hash >> 32;
    }
    return hash;
}

/* A short WAL, so that checkpoints happen and are interrupted too. */
static void tune_database(struct world *world)
{
    sqlite3_wal_autocheckpoint(world->server.writing->connection, 50 + below(world, 400));
}

static void take_up_again(struct world *world)
{
    struct problem problem;
    struct counters counters = {0};
    millis backup_at;
    CHECK(server_start(&world->server, &problem), "recovery", "%s", problem.sentence.text);
    tune_database(world);
    read_counters(world->server.reader, &counters, &backup_at);
    CHECK(counters.seq >= world->commit_model.seq, "nothing lost",
          "changes %" PRId64 " to %" PRId64 " are gone", counters.seq + 1, world->commit_model.seq);
    if (counters.seq > world->commit_model.seq)
        commit_model_apply(world, &world->in_flight);
    audit_database(world, false);
    audit_recovery(world);
    bots_cut_off(world);
    time_model_restart(world);
    world->committed = false;
    world->mend_at = world->since_look = 0;
}

/* The process dies, perhaps in the middle of a commit, and the power may go with it. */
static void crash(struct world *world)
{
    struct test_server *server = &world->server;
    struct problem problem;
    const struct batch *sealed = &server->runtime->sealed;
    batch_clear(&world->in_flight);
    text_add_bytes(&world->in_flight.bytes, sealed->bytes.data, sealed->bytes.length);
    if (sealed->count && !world->committed && server->disk.fault == DISK_SOUND) {
        server->disk.fault = one_in(world, 3) ? DISK_SYNC_FAILS : DISK_UNREACHED;
        server->disk.fuse = below(world, 40);
        if (store_commit(server->writing, sealed, &problem))
            commit_model_apply(world, sealed);
    }
    server_kill(server);
    bool power_cut = one_in(world, 2);
    if (power_cut)
        disk_cut_power(&server->disk, one_in(world, 2) ? 0 : (uint32_t)below(world, 101), &world->random);
    world->counts->power_cuts += power_cut;
    world->counts->crashes += !power_cut;
    server->now += below(world, 100000);
    take_up_again(world);
}

static void set_storage_failing(struct world *world, bool failing)
{
    world->time_model.storage_failing = failing;
    runtime_set_storage_failing(world->server.runtime, failing);
    time_model_take_changes(world);
}

/* One statement fails and the transaction stays open, as when memory or a constraint gives out. */
static bool commit_with_failing_insert(struct world *world, struct problem *problem)
{
    static const char *const tables[] = {"journal", "match_log", "games"};
    struct test_server *server = &world->server;
    char trigger[160];
    snprintf(trigger, sizeof trigger,
             "CREATE TEMP TRIGGER fault BEFORE INSERT ON %s BEGIN SELECT RAISE(ABORT, 'fault'); END",
             tables[below(world, COUNT_OF(tables))]);
    sql_script(server->writing, trigger);
    bool stored = store_commit(server->writing, &server->runtime->sealed, problem);
    sql_script(server->writing, "DROP TRIGGER fault");
    return stored;
}

static void commit(struct world *world)
{
    struct test_server *server = &world->server;
    struct problem problem;
    if (server->now >= world->mend_at)
        server->disk.fault = DISK_SOUND;
    if (mishap(world, 500)) {
        server->disk.fault = one_in(world, 2) ? DISK_FULL : DISK_SYNC_FAILS;
        server->disk.fuse = below(world, 60);
        world->mend_at = server->now + below(world, 600);
    }
    bool sabotaged = mishap(world, 1500);
    world->committed = sabotaged ? commit_with_failing_insert(world, &problem)
                                 : store_commit(server->writing, &server->runtime->sealed, &problem);
    if (world->committed) {
        world->counts->commits++;
        commit_model_apply(world, &server->runtime->sealed);
        if (sabotaged)
            audit_database(world, false);
        return;
    }
    CHECK(sabotaged || server->disk.fault != DISK_SOUND, "waits end", "a sound disk is refused: %s",
          problem.sentence.text);
    world->counts->failed_commits++;
    world->commit_at = server->now + below(world, 200);
    audit_database(world, false);
    set_storage_failing(world, true);
}

static void work(struct world *world, millis duration)
{
    time_model_pass(world, duration);
    world->since_look += duration;
    world->counts->stalls += duration > LONGEST_GAP_MS;
    server_work(&world->server, duration);
}

static millis choose_work(struct world *world, int usual)
{
    return mishap(world, 300) ? LONGEST_GAP_MS + below(world, one_in(world, 8) ? 2000 : 100)
                              : below(world, usual + 1);
}

static void look_at_once(struct world *world)
{
    work(world, world->work_left + choose_work(world, LONGEST_GAP_MS));
    time_model_look(world, world->since_look);
    world->since_look = 0;
    server_look_after(&world->server, 0);
}

/* The process may be frozen meanwhile, or the machine suspended. Returns whether the sockets were read, which
 * a sleep that is cut short by a signal may not do. */
static bool sleep_and_look(struct world *world)
{
    bool ticking = runtime_is_timing(world->server.runtime);
    millis gap = below(world, LONGEST_GAP_MS + 1);
    if (mishap(world, 300))
        gap = one_in(world, 2) ? LONGEST_GAP_MS + below(world, 3) : below(world, 2500);
    bool suspended = ticking && gap >= SHORTEST_SUSPENSION_MS;
    bool frozen = ticking && gap > LONGEST_GAP_MS && !suspended;
    world->counts->suspensions += suspended;
    world->counts->stalls += frozen;
    world->since_look = frozen ? gap : 0;
    time_model_pass(world, suspended ? 0 : gap);
    time_model_look(world, world->since_look);
    world->work_left = frozen;
    server_wake(&world->server, gap);
    return !frozen || one_in(world, 2);
}

/* What the hostile team sends takes this server far longer than a real one, so that it does cause stalls. */
static void take_input(struct world *world)
{
    struct referee *referee = world->server.runtime->referee;
    int64_t lookups = referee_load(referee).lookups;
    bool reads = true;
    bool busy = world->work_left || one_in(world, 8);
    if (busy) {
        look_at_once(world);
        world->work_left = 0;
    } else {
        reads = sleep_and_look(world);
    }
    world->large_lines = 0;
    if (reads)
        bots_speak(world);
    bots_resume(world);

    lookups = referee_load(referee).lookups - lookups;
    CHECK(world->large_lines <= 1 && lookups <= MOST_LOOKUPS, "neighbours",
          "one turn takes %d large lines and looks up %" PRId64 " games", world->large_lines, lookups);
    world->work_left += 25 * world->large_lines + (lookups > 10 ? lookups : 0);
}

static void tick(struct world *world)
{
    runtime_tick(world->server.runtime);
    time_model_take_changes(world);
    time_model_check_tick(world);
    referee_assert_invariants(world->server.runtime->referee);
}

static void release(struct world *world)
{
    struct runtime *runtime = world->server.runtime;
    world->committed = false;
    runtime_stored(runtime);
    set_storage_failing(world, false);
    bots_listen(world);
    work(world, choose_work(world, 1));
    runtime_sent(runtime);
    world->time_model.released = world->commit_model.seq;
    time_model_take_changes(world);
}

static void step(struct world *world)
{
    struct test_server *server = &world->server;
    take_input(world);
    tick(world);
    organiser_act(world);
    tick(world);

    if (server->runtime->sealed.count && !world->committed && server->now >= world->commit_at)
        commit(world);
    else if (server->runtime->sealed.count && !world->committed && mishap(world, 100))
        set_storage_failing(world, true);
    if (world->committed && !mishap(world, 50))
        release(world);
    bots_listen(world);

    CHECK(server->runtime->gathering.count < MOST_GATHERED, "bounds", "changes keep gathering");
    if (runtime_seal(server->runtime)) {
        world->time_model.seen = 0;
        world->commit_at = server->now + (mishap(world, 200) ? below(world, 500) : below(world, 16));
    }
}

static void play(struct world *world)
{
    struct test_server *server = &world->server;
    /* No trouble until the teams are stored. */
    organiser_prepare(world);
    time_model_take_changes(world);
    runtime_seal(server->runtime);
    world->time_model.seen = 0;
    commit(world);
    release(world);
    world->trouble = one_in(world, 5) ? 2 + (uint32_t)below(world, 5) : 1;

    while (world->commit_model.games.count < GAMES_IN_A_RUN) {
        step(world);
        if (mishap(world, world->time_model.storage_failing ? 300 : 1200))
            do
                crash(world);
            while (one_in(world, 4));
    }

    world->closing = true;
    millis limit = server->now + LONGEST_CLOSING;
    while (world->time_model.matches.count || server->runtime->sealed.count || unfinished_event(world)) {
        step(world);
        CHECK(server->now < limit, "waits end", "%zu matches never end, with %zu games in play",
              world->time_model.matches.count, world->time_model.games.count);
    }
    step(world);
    struct referee_load load = referee_load(server->runtime->referee);
    CHECK(!load.games && !load.matches, "bounds", "%zu games and %zu matches stay in memory", load.games,
          load.matches);
    audit_database(world, true);
    audit_events(world);
}

static void play_to_first_fault(struct world *world)
{
    if (setjmp(world->escape) == 0)
        play(world);
}

struct finding simulate(uint64_t seed, bool sync_normal, struct run_counts *counts)
{
    struct world *world = must_alloc(1, sizeof *world);
    /* Hashed, or neighbouring seeds would be related. */
    world->random = hash_bytes((const char *)&seed, sizeof seed);
    world->counts = counts;
    world->matches_wanted = 4 + (size_t)below(world, 30);
    world->leaving_team = below(world, TEAMS + 1);
    world->hostile = one_in(world, 2) ? 1 + below(world, TEAMS) : 0;
    server_open(&world->server, ~world->random, sync_normal);
    tune_database(world);
    bots_init(world);
    play_to_first_fault(world);

    struct finding finding = world->finding;
    server_close(&world->server);
    for (int i = 0; i < 2 * BOTS; i++)
        text_free(&world->bots[i / 2].peers[i % 2].inbox);
    batch_free(&world->in_flight);
    commit_model_free(&world->commit_model);
    time_model_free(&world->time_model);
    free(world);
    return finding;
}
