/* What the stories share: a server with teams A and B, which have a bot each. Each call ends with a turn of
 * the loop, so all that follows from it has been stored and sent. The match is match 1. */
#ifndef SIM_STORIES_FIXTURE_H
#define SIM_STORIES_FIXTURE_H

#include "tests/sim/test_server.h"
#include "tests/unit/unit.h"

enum team_letter { A, B };

struct story {
    struct test_server server;
    struct peer bots[2];
    struct problem problem;
    char line[4096];
};

int open_fixture(void **state);
int close_fixture(void **state);
#define STORY(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)
#define REFEREE(f) ((f)->server.runtime->referee)

/* Each goes one step further: the match is made, both bots log in, and both are ready. */
struct story *make_match(void **state, const char *settings);
struct story *seat_both(void **state, const char *settings);
struct story *start_game(void **state, const char *settings);

void say(struct story *f, enum team_letter team, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void log_in(struct story *f, enum team_letter team);
void drop(struct story *f, enum team_letter team);
void get_ready(struct story *f);
/* Answers its last turn with that move, or for NULL with the first legal one. */
void move(struct story *f, enum team_letter team, const char *text);
void resign(struct story *f, enum team_letter team);
void advance(struct story *f, millis duration);
void restart(struct story *f);

/* The last line of that type that the team was sent, or "". It lasts until the next call. */
const char *last(struct story *f, enum team_letter team, const char *type);
struct match_facts stored_match(struct story *f);
void assert_score(struct story *f, enum match_state state, int a, int b);
#define assert_not_ended(f) assert_string_equal(last(f, A, "end"), "")

#endif
