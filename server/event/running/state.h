/* The contest's live state, shared by the files of this folder. */
#ifndef RUNNING_STATE_H
#define RUNNING_STATE_H

#include "server/event/running/scheduler.h"

enum { OPPONENTS_KEPT = 16 };

/* What a ladder knows of an entry. It only spreads the pairings, so a restart may forget it. */
struct ladder_entry {
    int64_t last_match;
    millis rested_at;
    int64_t opponents[OPPONENTS_KEPT]; /* teams, the latest first */
};

struct noticed_result {
    int64_t match;
    int64_t winner; /* a team, or 0 for a draw */
    int step;       /* 1, or -1 if the game no longer counts */
};

struct event {
    struct stored_event stored;
    bool changed;                        /* since it was last brought into line */
    bool pairing_away;                   /* the host is solving one */
    struct pairing *solved;              /* the last that came back, or NULL */
    int64_t starting;                    /* a series' last match, until it has begun */
    struct ladder_entry *ladder_entries; /* by entry; NULL until a ladder first pairs */
};

struct scheduler {
    struct referee *referee;
    struct scheduler_host host;
    struct id_map events;
    bool changed; /* some event has */

    /* For the series. */
    struct id_map new_teams; /* ids alone */
    struct noticed_result last_result;
    int64_t seating;  /* as last seen */
    millis rest_ends; /* the first moment at which a free team will have rested, or NEVER */
    size_t last_to_call;
};

void event_store(struct scheduler *scheduler, struct event *event);
void entry_store(struct scheduler *scheduler, struct event *event, struct entry entry);

/* Pauses or resumes every match of the event that is not over, but for those paused as suspended. */
void event_set_paused(struct scheduler *scheduler, struct event *event, bool paused);

/* An event that cannot go on waits for the organiser. Returns false. */
bool event_hold_for_organiser(struct scheduler *scheduler, struct event *event,
                              const struct problem *problem);
/* A correction can take a finished event back into play. */
void event_set_finished(struct scheduler *scheduler, struct event *event, bool finished);

/* corrections.c. Refuses, and names them, if the ledger as it now stands would suspend or undo matches. */
bool check_later_matches_stand(const struct scheduler *scheduler, const struct stored_event *stored,
                               struct problem *problem);

/* series.c */
void series_notice_game(struct scheduler *scheduler, const struct change *change);
void series_notice_match(struct scheduler *scheduler, struct event *event, const struct match_facts *match);
void series_bring_into_line(struct scheduler *scheduler, struct event *event);
/* Enters a new team, if the event is an open ladder. */
void series_admit(struct scheduler *scheduler, struct event *event, int64_t team);
/* Makes at most one match, of any series, and returns whether it did. */
bool series_call(struct scheduler *scheduler);

#endif
