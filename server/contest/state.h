/* The contest's live state, shared by the files of this folder. */
#ifndef CONTEST_STATE_H
#define CONTEST_STATE_H

#include "server/contest/contest.h"

struct event {
    struct ledger ledger;
    bool changed;           /* since it was last brought into line */
    bool pairing_away;      /* the host is solving one */
    struct pairing *solved; /* the last that came back, or NULL */
};

struct contest {
    struct referee *referee;
    struct contest_host host;
    struct roll events;
    bool changed; /* some event has */
};

void event_store(struct contest *contest, struct event *event);
void entry_store(struct contest *contest, struct event *event, struct entry entry);

/* Pauses or resumes every match of the event that is not over. */
void event_hold(struct contest *contest, struct event *event, bool paused);

#endif
