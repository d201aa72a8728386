/* A live server for the targets that need one: teams "a" and "b" seated in a game of each kind. */
#ifndef TESTS_FUZZ_LIVE_H
#define TESTS_FUZZ_LIVE_H

#include "common/json/read.h"
#include "tests/fuzz/fuzz.h"
#include "tests/sim/test_server.h"

struct live {
    struct test_server server;
    struct peer peers[2];
};

static inline void live_say(struct live *live, int peer, const char *lines)
{
    peer_send(&live->server, &live->peers[peer], lines, strlen(lines));
    server_turn(&live->server);
}

/* Game 1 is Einstein chess and is being set up. Game 2 is Xiangqi, with team a to move. */
static inline void live_open(struct live *live)
{
    struct test_server *server = &live->server;
    *live = (struct live){0};
    server_open(server, 1, false);
    int64_t a = server_add_team(server, "a");
    int64_t b = server_add_team(server, "b");
    server_add_match(server, a, b, "{\"best_of\":3,\"clock_ms\":900,\"grace_ms\":400,\"no_show_ms\":600}");
    server_add_match(server, a, b,
                     "{\"rules\":\"xiangqi\",\"illegal\":\"retry\",\"pace_ms\":20,\"repetitions\":2}");
    peer_connect(server, &live->peers[0]);
    peer_connect(server, &live->peers[1]);
    live_say(live, 0, "{\"type\":\"hello\",\"protocol\":1,\"token\":\"a\",\"slots\":2}\n");
    live_say(live, 1, "{\"type\":\"hello\",\"protocol\":1,\"token\":\"b\",\"slots\":2}\n");
    for (int peer = 0; peer < 2; peer++)
        live_say(live, peer, "{\"type\":\"ready\",\"game\":2}\n");
    assert(line_number(live->peers[0].inbox.data, "ply") == 1);
}

static inline void assert_is_json(const char *bytes, size_t length)
{
    struct problem problem;
    cJSON *object = json_parse(bytes, length, &problem);
    assert(object);
    cJSON_Delete(object);
}

/* Whatever came in, the bots were sent whole lines of JSON, and the server can start again. */
static inline void live_close(struct live *live)
{
    struct problem problem;
    server_kill(&live->server);
    assert(server_start(&live->server, &problem));
    server_close(&live->server);
    for (int peer = 0; peer < 2; peer++) {
        for (const char *line = text_string(&live->peers[peer].inbox), *end; *line; line = end + 1) {
            end = strchr(line, '\n');
            assert(end);
            assert_is_json(line, (size_t)(end - line));
        }
        text_free(&live->peers[peer].inbox);
    }
}

#endif
