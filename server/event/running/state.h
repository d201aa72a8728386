/* The scheduler's live state, and the ways to change an event. Only this folder and kinds/ use it. */
#ifndef RUNNING_STATE_H
#define RUNNING_STATE_H

#include "server/event/running/scheduler.h"

struct event {
    struct stored_event stored;
    bool changed;           /* since its kind's last `update` */
    millis update_at;       /* a date at which that `update` asked to be called again, or 0 */
    bool pairing_away;      /* the host is solving one */
    struct pairing *solved; /* the last that came back, or NULL */
    int64_t starting;       /* the last match of its kind's `call_match`, until that has begun */
    int64_t last_end_seq;   /* of a rated event's games, since the server started */
    void *kind_state;       /* NULL, or one block of its kind's own, which is freed with the event */
};

/* A game's facts do not name its event, so its result is kept until the change to its match, which is next.
 */
struct game_result {
    int64_t match;
    int64_t winner; /* a team, or 0 for a draw */
    int64_t end_seq;
    bool voided; /* the game no longer counts */
};

struct scheduler {
    struct referee *referee;
    struct scheduler_host host;
    struct id_map events;
    bool changed;            /* some event has */
    struct id_map new_teams; /* ids alone, for `notice_team` */
    struct game_result last_result;
    bool has_analyses;
    millis update_at; /* the earliest of the events', or NEVER */

    /* `call_match` is tried when the referee's seating has changed, or at a time that a kind has asked for.
     */
    int64_t seating;      /* as last seen; 0 has it tried again */
    millis call_again_at; /* or NEVER */
    size_t last_to_call;  /* an index into `events` */
};

/* Has its kind's `update` called in the next tick. */
void event_mark_changed(struct scheduler *scheduler, struct event *event);

/* Each stores the change, and marks the event as changed. */
void event_store(struct scheduler *scheduler, struct event *event);
void entry_store(struct scheduler *scheduler, struct event *event, struct entry entry);

/* Also pauses or resumes every match of the event that is not over, but for those paused as suspended. */
void event_set_paused(struct scheduler *scheduler, struct event *event, bool paused);

/* A correction can take a finished event back into play. */
void event_set_finished(struct scheduler *scheduler, struct event *event, bool finished);

/* Pauses an event that cannot go on, and logs why. Returns false. */
bool event_hold_for_organiser(struct scheduler *scheduler, struct event *event,
                              const struct problem *problem);

/* Logs something that the server did by itself. `match` may be 0. */
void event_log_own_ruling(struct scheduler *scheduler, const struct event *event, int64_t match,
                          const char *action, const struct sentence *why);

#endif
