/* An event held in memory, for tests: it stores matches as a server would and plays none. */
#ifndef TESTS_UNIT_EVENT_TRIAL_H
#define TESTS_UNIT_EVENT_TRIAL_H

#include "server/event/plan.h"
#include "tests/unit/unit.h"

enum { TRIAL_TEAMS = 80, TRIAL_MATCHES = 8000, WINS_NEEDED = 4 };

struct trial {
    struct definition definition;
    struct entrant entrants[TRIAL_TEAMS];
    int teams;
    struct stored_match matches[TRIAL_MATCHES];
    int match_count;
    const struct stored_match *undone[TRIAL_MATCHES]; /* by all plans so far, in order */
    int undone_count;
    struct plan plan;
};

/* One stage, with matches to WINS_NEEDED. Change the definition before the first replan. */
struct trial *trial_new(const struct format *format, int teams);
struct stage *trial_add_stage(struct trial *trial, int groups, int advance, const struct format *format);
void trial_free(struct trial *trial);

void replan(struct trial *trial);

struct stored_match *store_match(struct trial *trial, struct match_key key, int a, int b);
void set_result(struct stored_match *match, enum verdict verdict, bool forfeit);

/* Undoes, pairs, creates and forfeits until only play can change anything. */
void settle(struct trial *trial);

/* Open, and not suspended. */
bool is_in_play(const struct stored_match *match);

/* The first match in play, or NULL. */
struct stored_match *open_match(struct trial *trial);

/* Settles and plays until no match is open. */
void play_out(struct trial *trial, enum verdict (*judge)(const struct stored_match *match));
enum verdict lower_wins(const struct stored_match *match);

/* The match in the plan that has that key, or NULL. */
struct stored_match *match_at(struct trial *trial, struct match_key key);

const struct placing *placing_of(const struct trial *trial, int team);

#endif
