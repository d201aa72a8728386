/* The server's end of a real connection to the C library, driven by hand from the test's own thread. */
#ifndef TESTS_UNIT_CLIENT_STAND_IN_H
#define TESTS_UNIT_CLIENT_STAND_IN_H

#include "clients/c/arbiter.h"
#include "tests/unit/unit.h"

struct stand_in {
    int listener, link;
    char address[32];
    struct arbiter_bot bot;
    struct arbiter_client *client; /* NULL while arbiter_run has its own */
    struct arbiter_event *events[64];
    int event_count, events_taken;
    struct text line;
};

int stand_in_set_up(void **state);
int stand_in_tear_down(void **state);

/* Opens the client if need be, takes its connection, and returns its hello. */
const char *take_hello(struct stand_in *server);

/* Single quotes become double ones, here and in assert_heard. No newline is added. */
void send_text(struct stand_in *server, const char *text);

/* The client's next line, with single quotes for double ones. "" once it has closed the connection. */
const char *hear(struct stand_in *server);
#define assert_heard(server, text) assert_string_equal(hear(server), text)

void hang_up(struct stand_in *server);

/* The next event, which must be of this type. Notices are passed over unless one is wanted. */
const struct arbiter_event *expect(struct stand_in *server, enum arbiter_event_type type);

/* The client has handled all that was sent, and made no event of it and sent nothing. */
void expect_nothing(struct stand_in *server);

#endif
