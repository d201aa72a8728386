/* The scheduler owns the events of a running server. It watches the referee's changes, and has each event's
 * kind (server/event/kinds/) make, cancel and decide the matches that follow from them. It does no I/O, and
 * all calls come from the referee's thread.
 *
 * The host passes every change to scheduler_notice, and calls scheduler_tick in each turn of its loop. What
 * follows from a result is derived from it, so if the server dies in between, or while a Swiss round is being
 * paired, the first tick after recovery makes up for it. A round's matches are created in one tick, and so
 * stored together. */
#ifndef RUNNING_SCHEDULER_H
#define RUNNING_SCHEDULER_H

#include "server/event/running/stored_event.h"
#include "server/referee/referee.h"

struct scheduler;

struct scheduler_host {
    void *context;
    /* Runs pairing_solve away from the referee's thread, and then hands the pairing to scheduler_paired. If
     * it is NULL, every round is paired on the spot. */
    void (*pair)(void *context, int64_t event, struct pairing *pairing);
};

struct scheduler *scheduler_create(struct referee *referee, const struct scheduler_host *host);
void scheduler_destroy(struct scheduler *scheduler);

/* Recovery. Takes over the memory of `stored`. */
void scheduler_recover(struct scheduler *scheduler, struct stored_event *stored);

/* Before the first tick: the host will store the adjusted results of tests. Without this, they keep the luck.
 */
void scheduler_expect_analyses(struct scheduler *scheduler);

/* May be called from inside the referee's `store`. */
void scheduler_notice(struct scheduler *scheduler, const struct change *change);

/* Returns true if it may have given the referee something to do. */
bool scheduler_tick(struct scheduler *scheduler);

/* Whether it needs ticks even if nothing happens. */
bool scheduler_is_timing(const struct scheduler *scheduler);

/* Whether the team is entered in a contest that is running or paused. Ladders and tests are not contests. */
bool scheduler_engages(const struct scheduler *scheduler, int64_t team);

/* Takes over the pairing of the event with that id. */
void scheduler_paired(struct scheduler *scheduler, int64_t id, struct pairing *pairing);

/* Makes a draft from checked settings and teams in seed order, and sets the id in `terms`. */
bool scheduler_add_event(struct scheduler *scheduler, struct event_terms *terms, const int64_t teams[],
                         int count, struct problem *problem);

/* What becomes of the earlier results of a team that leaves. */
enum annulment { RESULTS_AS_EVENT_SAYS, RESULTS_KEPT, RESULTS_ANNULLED };

/* A team that the organiser puts in a group, counted from 1. */
struct placement {
    int64_t team;
    int group;
};

/* What an organiser can do to an event. Each action changes nothing if it refuses, and otherwise goes in the
 * public log. One that would suspend or undo later matches refuses, and names them, unless `undo` is set. */
struct action_request {
    struct ruling_facts ruling; /* the event, who and why; the team, where the action has one */
    bool undo;
    enum annulment annulment; /* leaving */
    int prizes;               /* a play-off */
    int stage, round;         /* a release: the one that is meant, each from 1, or 0 for whichever is next */
    millis date;              /* that round's start or a ladder's finish, or 0 for none */
    int first_table;
    struct tiers tiers;
    bool one_trophy_per_school;
    const struct placement *placements;
    int placement_count;
};

typedef bool event_action(struct scheduler *scheduler, struct action_request *request,
                          struct problem *problem);

event_action event_start, event_pause, event_resume, event_cancel;
/* For a ladder. As it finishes, its games in progress become void. */
event_action event_finish, event_set_finish_time;
/* Lets the next round be played, in an event that is released manually. */
event_action event_release;
/* Adds a team to a draft or to a running Swiss, or takes back one that has left. */
event_action event_enter;
event_action event_withdraw, event_disqualify;
/* Has the ties for the first `prizes` places played off. Once the event is over, it refuses if one of them is
 * shared and no match can be called. */
event_action event_play_off;
/* Puts those teams in those groups of a draft, in that order, and leaves all others to the draw. */
event_action event_place_teams;
event_action event_set_start, event_set_first_table, event_set_tiers;

/* For a ruling on one match: refuses, and names them, if leaving it as `after` would suspend or undo later
 * matches. */
bool scheduler_check_correction(struct scheduler *scheduler, const struct match_facts *after,
                                struct problem *problem);
/* As score_check. If the score is level and the match needs a winner, the refusal says that too. */
bool scheduler_check_score(const struct scheduler *scheduler, const struct match_facts *match,
                           struct score score, struct problem *problem);
/* Refuses to bring back a match that could not be played: its event is cancelled, or a team has left. */
bool scheduler_check_replay(const struct scheduler *scheduler, const struct match_facts *match,
                            struct problem *problem);
/* Refuses to resume a match that is suspended. */
bool scheduler_check_resume(struct scheduler *scheduler, const struct match_facts *match,
                            struct problem *problem);
/* After a ruling on a match that was over: if that brought it back into a paused event, it is paused too. */
void scheduler_hold_reopened(struct scheduler *scheduler, const struct match_facts *match);

#endif
