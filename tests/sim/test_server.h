/* The real runtime, store and timekeeper on a disk in memory, driven by hand: no socket, thread or system
 * clock. The simulator, the stories and the fuzz targets all stand on it. What should never fail here aborts.
 */
#ifndef SIM_TEST_SERVER_H
#define SIM_TEST_SERVER_H

#include "server/runtime/runtime.h"
#include "server/serve/timekeeper.h"
#include "tests/sim/disk.h"

/* The far end of one connection. Start with zeros, and free `inbox` at the end. */
struct peer {
    struct session *session; /* NULL unless it is connected */
    struct text inbox;       /* all that the server has sent */
};

struct test_server {
    struct disk disk;
    bool sync_normal;
    bool disk_is_slow; /* server_turn commits nothing meanwhile */
    uint64_t seed;     /* of the dice's seeds */
    millis now;
    millis worked;
    struct timekeeper time;

    /* NULL while the server is down. */
    struct database *writing;
    struct database *reader;
    struct runtime *runtime;
};

/* Starts a server on an empty disk. */
void server_open(struct test_server *server, uint64_t seed, bool sync_normal);
void server_close(struct test_server *server);

/* As kill -9 does. Every peer is cut off, and the disk is sound afterwards. */
void server_kill(struct test_server *server);
bool server_start(struct test_server *server, struct problem *problem);

/* The loop sleeps, and wakes after that long. Much more than a tick is a freeze, and a second a suspension.
 */
void server_wake(struct test_server *server, millis gap);
/* The loop works for that long. */
void server_work(struct test_server *server, millis duration);
/* The same, and then it looks at the sockets without sleeping. */
void server_look_after(struct test_server *server, millis duration);
/* Moves what is ready into the inboxes, and closes what is closing. */
void server_send(struct test_server *server);
/* Turns the loop, in no time, until all is stored and sent or the disk refuses. */
void server_turn(struct test_server *server);
/* Lets that long pass without a stall, turning the loop as the server would. */
void server_wait(struct test_server *server, millis duration);

/* These store nothing until the loop turns. A team's token is its name, and `settings` is JSON. */
int64_t server_add_team(struct test_server *server, const char *name);
int64_t server_add_match(struct test_server *server, int64_t a, int64_t b, const char *settings);

void peer_connect(struct test_server *server, struct peer *peer);
/* These do nothing to a peer that is not connected. */
void peer_send(struct test_server *server, struct peer *peer, const char *bytes, size_t length);
void peer_drop(struct test_server *server, struct peer *peer);

/* Reading a line of the server's by hand, as the protocol allows: the first value of that key at any depth.
 * line_value points into the line. Without the key, they give "", 0 and false. */
const char *line_value(const char *line, const char *key);
int64_t line_number(const char *line, const char *key);
bool line_says(const char *line, const char *key, const char *text);

/* With the checks that the API makes. */
bool read_requested_settings(const char *json, struct settings *settings, struct problem *problem);

#endif
