/* Casual play's live state. Only this folder may include it. */
#ifndef CASUAL_STATE_H
#define CASUAL_STATE_H

#include "server/casual/quotas.h"
#include "server/event/running/scheduler.h"

struct casual_match {
    struct casual_match_facts facts;
    struct offer offer;
    struct quota actions;
    int64_t origin;  /* of whoever opened it; after a restart, 0 until a holder of a seat is back */
    int64_t version; /* at the last sweep */
    millis changed_at;
    millis seen_at; /* by a holder of a seat */
};

struct team_seat {
    struct team_seat_facts facts;
    struct quota actions;
    int64_t match; /* that is, or was last, played there */
    millis seen_at;
};

struct casual {
    struct referee *referee;
    const struct scheduler *scheduler;
    void (*presence)(void *context, int64_t team);
    void *context;
    struct casual_terms terms;
    struct id_map matches;        /* by match */
    struct id_map team_seats;     /* by team */
    struct id_map occupied_seats; /* those of them whose person is present */
    struct match_quotas new_matches;
    int64_t recovered_seq;
    millis next_sweep;
};

millis casual_now(const struct casual *casual);

/* False if either is absent. */
bool keys_match(const struct key *one, const struct key *other);

/* Fills in the request's snapshot, with a version that no restart repeats. */
void take_snapshot(const struct casual *casual, struct casual_request *request);

#endif
