/* An event's terms: all that the organiser chose for it, and its state. options.h lists the fields that a
 * request can set. */
#ifndef SERVER_EVENT_TERMS_H
#define SERVER_EVENT_TERMS_H

#include "server/event/formats/format.h"
#include "server/event/sprt.h"
#include "server/event/tiers.h"
#include "server/referee/facts.h"

enum event_state { EVENT_DRAFT, EVENT_RUNNING, EVENT_PAUSED, EVENT_FINISHED, EVENT_CANCELLED };

/* Ended by NULL. */
extern const char *const event_state_names[];

struct ladder_terms {
    bool open;           /* every new team is entered */
    millis rest_ms;      /* the least time from the start of a team's match to that of its next */
    bool ranks_by_proof; /* and not by the rating of each team's latest version; see views/ranking.h */
    int min_games;       /* if so, a version with fewer is provisional */
    millis finishes_at;  /* a date, or 0 */
};

struct sprt_terms {
    struct sprt test;
    int64_t most_games; /* 0 for no limit */
};

enum { MOST_ROUND_STARTS = 128, HIGHEST_TABLE = 9999 };

struct round_start {
    int stage; /* from 0 */
    int round; /* the wave of its fixtures */
    millis date;
};

struct event_kind;

/* The facts of a CHANGE_EVENT. */
struct event_terms {
    int64_t id;
    char name[NAME_SIZE];
    const struct event_kind *kind; /* see kinds/kind.h */
    enum event_state state;
    struct settings settings[MAX_STAGES]; /* by stage; an event without stages has the first alone */
    millis created_at;
    millis started_at;
    millis ended_at;

    /* Of a tournament. */
    struct definition definition;
    bool manual_release;  /* the organiser releases each round */
    int64_t released;     /* if so, the last step (see fixture_step) that may be played */
    millis order_wait_ms; /* the longest that a team stands idle to play its rounds in order */
    bool annul;           /* what leaving does to earlier results, unless the ruling says */
    int first_table;      /* 0 if tables are not numbered */
    struct round_start starts[MOST_ROUND_STARTS]; /* in the order of play */
    int start_count;
    struct tiers tiers;
    bool one_trophy_per_school;

    struct ladder_terms ladder;
    struct sprt_terms sprt;
};

/* It is running or paused. */
bool event_is_under_way(const struct event_terms *terms);

/* The "format" that the API shows: "groups" if the event has groups, and otherwise the name of its first
 * stage's format or of its kind. */
const char *event_format_name(const struct event_terms *terms);

/* The stage's settings, with deciding games where a level match would not do. */
struct settings match_settings(const struct event_terms *terms, const struct match_key *key);

/* Gives each stage the score of a bye or a forfeit, which follows from its settings. */
void set_walkover_scores(struct event_terms *terms);

#endif
