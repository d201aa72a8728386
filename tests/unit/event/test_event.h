/* An event held in memory, for tests: it stores matches as a server would and plays none. */
#ifndef TESTS_UNIT_EVENT_TEST_EVENT_H
#define TESTS_UNIT_EVENT_TEST_EVENT_H

#include "server/event/plan.h"
#include "tests/unit/unit.h"

enum { MOST_TEAMS = 80, MOST_MATCHES = 8000, WINS_NEEDED = 4 };

struct test_event {
    struct definition definition;
    struct entrant entrants[MOST_TEAMS];
    int teams;
    struct stored_match matches[MOST_MATCHES];
    int match_count;
    const struct stored_match *undone[MOST_MATCHES]; /* by all plans so far, in order */
    int undone_count;
    struct plan plan;
};

/* One stage, with matches to WINS_NEEDED. Change the definition before the first replan. */
struct test_event *test_event_new(const struct format *format, int teams);
struct stage *test_event_add_stage(struct test_event *event, int groups, int advance,
                                   const struct format *format);
void test_event_free(struct test_event *event);

void replan(struct test_event *event);

struct stored_match *store_match(struct test_event *event, struct match_key key, int a, int b);
void set_result(struct stored_match *match, enum verdict verdict, bool forfeit);

/* Undoes, pairs, creates and forfeits until only play can change anything. */
void settle(struct test_event *event);

/* Open, and not suspended. */
bool is_in_play(const struct stored_match *match);

/* The first match in play, or NULL. */
struct stored_match *open_match(struct test_event *event);

/* Settles and plays until no match is open. */
void play_out(struct test_event *event, enum verdict (*judge)(const struct stored_match *match));
enum verdict lower_wins(const struct stored_match *match);

/* The match in the plan that has that key, or NULL. */
struct stored_match *match_at(struct test_event *event, struct match_key key);

const struct placing *placing_of(const struct test_event *event, int team);

#endif
