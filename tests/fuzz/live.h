/* A live server for the targets that need one: teams "a" and "b" seated in a game of each kind. */
#ifndef TESTS_FUZZ_LIVE_H
#define TESTS_FUZZ_LIVE_H

#include "common/json/read.h"
#include "tests/fuzz/fuzz.h"
#include "tests/sim/rig.h"

struct live {
    struct rig rig;
    struct peer peers[2];
};

static inline void live_say(struct live *live, int peer, const char *lines)
{
    peer_send(&live->rig, &live->peers[peer], lines, strlen(lines));
    rig_turn(&live->rig);
}

/* Game 1 is Einstein chess and is being set up. Game 2 is Xiangqi, with team a to move. */
static inline void live_open(struct live *live)
{
    struct rig *rig = &live->rig;
    *live = (struct live){0};
    rig_open(rig, 1, false);
    int64_t a = rig_add_team(rig, "a");
    int64_t b = rig_add_team(rig, "b");
    rig_add_match(rig, a, b, "{\"best_of\":3,\"clock_ms\":900,\"grace_ms\":400,\"no_show_ms\":600}");
    rig_add_match(rig, a, b,
                  "{\"rules\":\"xiangqi\",\"illegal\":\"retry\",\"pace_ms\":20,\"repetitions\":2}");
    peer_connect(rig, &live->peers[0]);
    peer_connect(rig, &live->peers[1]);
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
    rig_kill(&live->rig);
    assert(rig_start(&live->rig, &problem));
    rig_close(&live->rig);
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
