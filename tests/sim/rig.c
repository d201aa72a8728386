#include "tests/sim/rig.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/text/utf8.h"
#include "server/referee/token.h"
#include "server/requests/settings.h"
#include "tests/unit/unit.h"

#define FIRST_DATE HOURS(500000)

static void insist(bool done, const struct problem *problem)
{
    if (!done) {
        fprintf(stderr, "%s\n", problem->message);
        abort();
    }
}

static void ignore_log(void *context, enum log_level level, const char *line)
{
    (void)context, (void)level, (void)line;
}

static void ignore_presence(void *context, int64_t team, bool online)
{
    (void)context, (void)team, (void)online;
}

static void draw_seed(void *context, char seed[DICE_HEX_SIZE])
{
    struct rig *rig = context;
    for (int i = 0; i < DICE_HEX_SIZE - 1; i++)
        seed[i] = "0123456789abcdef"[seeded_below(&rig->seed, 16)];
    seed[DICE_HEX_SIZE - 1] = '\0';
}

bool rig_start(struct rig *rig, struct problem *problem)
{
    static const char path[] = "arbiter.db";
    const struct runtime_host host = {{rig, ignore_log, ignore_presence}, draw_seed, .most_connections = 64};
    millis date = FIRST_DATE + rig->now;
    rig->time = (struct timekeeper){{rig->now, rig->worked}};
    rig->writing = store_open(path, &(struct store_options){rig->sync_normal, DISK_VFS, date}, problem);
    rig->reader = rig->writing ? store_open_reader(path, DISK_VFS, problem) : NULL;
    rig->runtime = rig->reader ? runtime_open(&host, rig->reader, date, problem) : NULL;
    return rig->runtime != NULL;
}

void rig_open(struct rig *rig, uint64_t seed, bool sync_normal)
{
    struct problem problem;
    *rig = (struct rig){.sync_normal = sync_normal, .seed = seed};
    disk_init(&rig->disk);
    insist(rig_start(rig, &problem), &problem);
}

void rig_kill(struct rig *rig)
{
    rig->disk.fault = DISK_UNREACHED;
    rig->disk.fuse = 0;
    while (rig->runtime && rig->runtime->sessions.by_id.count) {
        const struct session *session = rig->runtime->sessions.by_id.entries[0].item;
        peer_drop(rig, session->owner);
    }
    runtime_close(rig->runtime);
    store_abandon(rig->reader);
    store_abandon(rig->writing);
    rig->runtime = NULL;
    rig->reader = rig->writing = NULL;
    rig->disk.fault = DISK_SOUND;
}

void rig_close(struct rig *rig)
{
    rig_kill(rig);
    disk_free(&rig->disk);
}

static void look(struct rig *rig, enum look how)
{
    struct moment passed = timekeeper_look(&rig->time, (struct clock_reading){rig->now, rig->worked}, how);
    runtime_advance(rig->runtime, passed, FIRST_DATE + rig->now);
}

void rig_wake(struct rig *rig, millis gap)
{
    rig->now += gap;
    look(rig, runtime_is_timing(rig->runtime) ? LOOK_AFTER_SLEEP : LOOK_AFTER_REST);
}

void rig_work(struct rig *rig, millis duration)
{
    rig->now += duration;
    rig->worked += duration;
    struct moment passed = timekeeper_read(&rig->time, (struct clock_reading){rig->now, rig->worked});
    runtime_advance(rig->runtime, passed, FIRST_DATE + rig->now);
}

void rig_look_after(struct rig *rig, millis duration)
{
    rig_work(rig, duration);
    look(rig, LOOK_AT_ONCE);
}

void rig_send(struct rig *rig)
{
    for (struct session *session; (session = sessions_next_dirty(&rig->runtime->sessions));) {
        struct peer *peer = session->owner;
        text_add_bytes(&peer->inbox, session->outbox.ready.data, session->outbox.ready.length);
        text_cut(&session->outbox.ready, 0);
        session_count_buffers(session);
        if (session->closing)
            peer_drop(rig, peer);
    }
}

void rig_turn(struct rig *rig)
{
    struct runtime *runtime = rig->runtime;
    for (;;) {
        runtime_tick(runtime);
        referee_assert_invariants(runtime->referee);
        rig_send(rig);
        runtime_seal(runtime);
        if (!runtime->sealed.count || rig->disk_is_slow)
            return;
        struct problem problem;
        bool stored = store_commit(rig->writing, &runtime->sealed, &problem);
        insist(stored || rig->disk.fault != DISK_SOUND, &problem);
        if (stored)
            runtime_stored(runtime);
        runtime_set_storage_failing(runtime, !stored);
        rig_send(rig);
        if (!stored)
            return;
        runtime_sent(runtime);
    }
}

void rig_wait(struct rig *rig, millis duration)
{
    while (duration > 0) {
        millis gap = runtime_is_timing(rig->runtime) && duration > TICK_MS ? TICK_MS : duration;
        rig_wake(rig, gap);
        rig_turn(rig);
        duration -= gap;
    }
}

int64_t rig_add_team(struct rig *rig, const char *name)
{
    struct problem problem;
    struct team_facts team = {0};
    UTF8_COPY(team.name, name);
    token_hash(name, team.token_hash);
    insist(referee_put_team(rig->runtime->referee, &team, &problem), &problem);
    return team.id;
}

bool read_requested_settings(const char *json, struct settings *settings, struct problem *problem)
{
    *settings = settings_default();
    cJSON *object = json_parse(json, strlen(json), problem);
    bool valid = object && settings_read(object, (const char *const[]){NULL}, settings, problem) &&
                 settings_check(settings, problem);
    cJSON_Delete(object);
    return valid;
}

int64_t rig_add_match(struct rig *rig, int64_t a, int64_t b, const char *settings)
{
    struct problem problem;
    struct match_facts match = {.teams = {a, b}};
    insist(read_requested_settings(settings, &match.settings, &problem) &&
               referee_add_match(rig->runtime->referee, &match, &problem),
           &problem);
    return match.id;
}

void peer_connect(struct rig *rig, struct peer *peer)
{
    peer_drop(rig, peer);
    peer->session = session_open(&rig->runtime->sessions, "192.0.2.1", peer);
}

void peer_send(struct rig *rig, struct peer *peer, const char *bytes, size_t length)
{
    if (peer->session)
        session_receive(&rig->runtime->sessions, peer->session, bytes, length);
}

void peer_drop(struct rig *rig, struct peer *peer)
{
    if (peer->session)
        session_close(&rig->runtime->sessions, peer->session);
    peer->session = NULL;
}

const char *line_value(const char *line, const char *key)
{
    size_t length = strlen(key);
    for (const char *at = line; (at = strstr(at, key)); at++)
        if (at > line && at[-1] == '"' && at[length] == '"' && at[length + 1] == ':')
            return at + length + 2;
    return "";
}

int64_t line_number(const char *line, const char *key)
{
    return strtoll(line_value(line, key), NULL, 10);
}

bool line_says(const char *line, const char *key, const char *text)
{
    const char *value = line_value(line, key);
    size_t length = strlen(text);
    return value[0] == '"' && strncmp(value + 1, text, length) == 0 && value[length + 1] == '"';
}
