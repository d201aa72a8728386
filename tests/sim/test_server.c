#include "tests/sim/test_server.h"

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
        fprintf(stderr, "%s\n", problem->sentence.text);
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
    struct test_server *server = context;
    for (int i = 0; i < DICE_HEX_SIZE - 1; i++)
        seed[i] = "0123456789abcdef"[seeded_below(&server->seed, 16)];
    seed[DICE_HEX_SIZE - 1] = '\0';
}

bool server_start(struct test_server *server, struct problem *problem)
{
    static const char path[] = "arbiter.db";
    const struct runtime_host host = {
        {server, ignore_log, ignore_presence}, draw_seed, .most_connections = 64};
    millis date = FIRST_DATE + server->now;
    server->time = (struct timekeeper){{server->now, server->worked}};
    server->writing = store_open(path, &(struct store_options){server->sync_normal, DISK_VFS, date}, problem);
    server->reader = server->writing ? store_open_reader(path, DISK_VFS, problem) : NULL;
    server->runtime = server->reader ? runtime_open(&host, server->reader, date, problem) : NULL;
    return server->runtime != NULL;
}

void server_open(struct test_server *server, uint64_t seed, bool sync_normal)
{
    struct problem problem;
    *server = (struct test_server){.sync_normal = sync_normal, .seed = seed};
    disk_init(&server->disk);
    insist(server_start(server, &problem), &problem);
}

void server_kill(struct test_server *server)
{
    server->disk.fault = DISK_UNREACHED;
    server->disk.fuse = 0;
    while (server->runtime && server->runtime->sessions.by_id.count) {
        const struct session *session = server->runtime->sessions.by_id.entries[0].item;
        peer_drop(server, session->owner);
    }
    runtime_close(server->runtime);
    store_abandon(server->reader);
    store_abandon(server->writing);
    server->runtime = NULL;
    server->reader = server->writing = NULL;
    server->disk.fault = DISK_SOUND;
}

void server_close(struct test_server *server)
{
    server_kill(server);
    disk_free(&server->disk);
}

static void look(struct test_server *server, enum look how)
{
    struct moment passed =
        timekeeper_look(&server->time, (struct clock_reading){server->now, server->worked}, how);
    runtime_advance(server->runtime, passed, FIRST_DATE + server->now);
}

void server_wake(struct test_server *server, millis gap)
{
    server->now += gap;
    look(server, runtime_is_timing(server->runtime) ? LOOK_AFTER_SLEEP : LOOK_AFTER_REST);
}

void server_work(struct test_server *server, millis duration)
{
    server->now += duration;
    server->worked += duration;
    struct moment passed =
        timekeeper_read(&server->time, (struct clock_reading){server->now, server->worked});
    runtime_advance(server->runtime, passed, FIRST_DATE + server->now);
}

void server_look_after(struct test_server *server, millis duration)
{
    server_work(server, duration);
    look(server, LOOK_AT_ONCE);
}

void server_send(struct test_server *server)
{
    for (struct session *session; (session = sessions_next_dirty(&server->runtime->sessions));) {
        struct peer *peer = session->owner;
        text_add_bytes(&peer->inbox, session->outbox.ready.data, session->outbox.ready.length);
        text_cut(&session->outbox.ready, 0);
        session_count_buffers(session);
        if (session->closing)
            peer_drop(server, peer);
    }
}

void server_turn(struct test_server *server)
{
    struct runtime *runtime = server->runtime;
    for (;;) {
        runtime_tick(runtime);
        referee_assert_invariants(runtime->referee);
        server_send(server);
        runtime_seal(runtime);
        if (!runtime->sealed.count || server->disk_is_slow)
            return;
        struct problem problem;
        bool stored = store_commit(server->writing, &runtime->sealed, &problem);
        insist(stored || server->disk.fault != DISK_SOUND, &problem);
        if (stored)
            runtime_stored(runtime);
        runtime_set_storage_failing(runtime, !stored);
        server_send(server);
        if (!stored)
            return;
        runtime_sent(runtime);
    }
}

void server_wait(struct test_server *server, millis duration)
{
    while (duration > 0) {
        millis gap = runtime_is_timing(server->runtime) && duration > TICK_MS ? TICK_MS : duration;
        server_wake(server, gap);
        server_turn(server);
        duration -= gap;
    }
}

int64_t server_add_team(struct test_server *server, const char *name)
{
    struct problem problem;
    struct team_facts team = {0};
    UTF8_COPY(team.name, name);
    token_hash(name, team.token_hash);
    insist(referee_put_team(server->runtime->referee, &team, &problem), &problem);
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

int64_t server_add_match(struct test_server *server, int64_t a, int64_t b, const char *settings)
{
    struct problem problem;
    struct match_facts match = {.teams = {a, b}};
    insist(read_requested_settings(settings, &match.settings, &problem) &&
               referee_add_match(server->runtime->referee, &match, &problem),
           &problem);
    return match.id;
}

void peer_connect(struct test_server *server, struct peer *peer)
{
    peer_drop(server, peer);
    peer->session = session_open(&server->runtime->sessions, "192.0.2.1", peer);
}

void peer_send(struct test_server *server, struct peer *peer, const char *bytes, size_t length)
{
    if (peer->session)
        session_receive(&server->runtime->sessions, peer->session, bytes, length);
}

void peer_drop(struct test_server *server, struct peer *peer)
{
    if (peer->session)
        session_close(&server->runtime->sessions, peer->session);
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
