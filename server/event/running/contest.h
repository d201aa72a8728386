/* The owner of events. It watches the referee's changes, and after each change makes the event's plan and
 * brings the referee into line with it: it cancels what is undone, creates what is due and forfeits for teams
 * that have left. It does no I/O, and all calls come from the referee's thread.
 *
 * While a result is open again, the matches that came of it are suspended (see server/event/leftovers.h). One
 * that is not over is paused, and is resumed if its teams come back to it; its game in progress is void if
 * one of its teams has another match to play. Only a request with `undo` can suspend a match, so that request
 * is also the leave to undo it should play bring other teams.
 *
 * The host passes every change to contest_notice, and calls contest_tick in each turn of its loop. What
 * follows from a result is derived from it, so if the server dies in between, or while a Swiss round is being
 * paired, the first tick after recovery makes up for it. A round's matches are created in one tick, and so
 * stored together. */
#ifndef RUNNING_CONTEST_H
#define RUNNING_CONTEST_H

#include "server/event/running/ledger.h"
#include "server/referee/referee.h"

struct contest;

struct contest_host {
    void *context;
    /* Runs pairing_solve away from the referee's thread, and then hands the pairing to contest_paired. If it
     * is NULL, every round is paired on the spot. */
    void (*pair)(void *context, int64_t event, struct pairing *pairing);
};

struct contest *contest_create(struct referee *referee, const struct contest_host *host);
void contest_destroy(struct contest *contest);

/* Recovery. Takes over the ledger's memory. */
void contest_recover(struct contest *contest, struct ledger *ledger);

/* May be called from inside the referee's `store`. */
void contest_notice(struct contest *contest, const struct change *change);

/* Returns true if it may have given the referee something to do. */
bool contest_tick(struct contest *contest);

/* Whether it needs ticks even if nothing happens. */
bool contest_is_timing(const struct contest *contest);

/* Whether the team is entered in an event that is running or paused. Ladders and tests do not count. */
bool contest_engages(const struct contest *contest, int64_t team);

/* Takes over the pairing of the event with that id. */
void contest_paired(struct contest *contest, int64_t id, struct pairing *pairing);

/* Makes a draft from checked settings and teams in seed order, and sets the id in `terms`. */
bool contest_add_event(struct contest *contest, struct event_terms *terms, const int64_t teams[], int count,
                       struct problem *problem);

/* What an organiser can do to an event. Each act changes nothing if it refuses, and otherwise goes in the
 * public log. One that would suspend or undo later matches refuses, and names them, unless `undo` is set. */
struct event_act {
    struct ruling_facts ruling; /* the event, who and why; the team, where the act has one */
    bool undo;
    int annul;        /* leaving: 1 or 0, or -1 for the event's own setting */
    int prizes;       /* a play-off */
    int stage, round; /* a release: the one that is meant, each from 1, or 0 for whichever is next */
};

typedef bool contest_act(struct contest *contest, struct event_act *act, struct problem *problem);

contest_act contest_start, contest_pause, contest_resume, contest_cancel;
/* Lets the next round be played, in an event that is released by hand. */
contest_act contest_release;
/* Adds a team to a draft or to a running Swiss, or takes back one that has left. */
contest_act contest_enter;
contest_act contest_withdraw, contest_disqualify;
/* Has the ties for the first `prizes` places played off. Once the event is over, it refuses if one of them is
 * shared and no match can be called. */
contest_act contest_play_off;

/* For a ruling on one match: refuses, and names them, if leaving it as `after` would suspend or undo later
 * matches. */
bool contest_check_correction(struct contest *contest, const struct match_facts *after,
                              struct problem *problem);
/* Refuses to bring back a match that could not be played: its event is cancelled, or a team has left. */
bool contest_check_replay(const struct contest *contest, const struct match_facts *match,
                          struct problem *problem);
/* Refuses to resume a match that is suspended. */
bool contest_check_resume(struct contest *contest, const struct match_facts *match, struct problem *problem);
/* After a ruling on a match that was over: if that brought it back into a paused event, it is paused too. */
void contest_hold_reopened(struct contest *contest, const struct match_facts *match);

#endif
