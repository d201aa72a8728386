/* The parlour's live state, shared by the files of this folder. */
#ifndef CASUAL_STATE_H
#define CASUAL_STATE_H

#include "server/casual/parlour.h"

struct quota {
    millis since;
    int used;
};

struct table {
    struct table_facts facts;
    struct offer offer;
    struct quota deeds;
    int64_t version;
    millis changed_at;
    millis seen_at; /* by a holder of a seat */
};

struct desk {
    struct desk_facts facts;
    struct quota deeds;
    int64_t match;
    millis seen_at;
};

struct parlour {
    struct referee *referee;
    const struct contest *contest;
    void (*presence)(void *context, int64_t team);
    void *context;
    struct casual_terms terms;
    struct roll tables;   /* by match */
    struct roll desks;    /* by team */
    struct roll attended; /* those of them whose person is present */
    struct quota openings;
    int64_t recovered_seq;
    millis next_sweep;
};

#define deny(visit, why, problem, ...) ((visit)->denial = (why), refuse(problem, __VA_ARGS__))

/* parlour.c */
millis parlour_now(const struct parlour *parlour);
bool key_fits(const struct key *lock, const struct key *key);
/* Counts one use, or refuses if there have been `most` in this minute. */
bool quota_take(struct parlour *parlour, struct quota *quota, int most, struct visit *visit,
                struct problem *problem);
/* Fills in the visit's glance, with a version that no restart repeats. */
void visit_look(const struct parlour *parlour, struct visit *visit);

/* tables.c. Forgets the finished, and ends the idle and those that nobody has looked at for `unseen`. */
void sweep_tables(struct parlour *parlour, millis unseen);

/* desks.c */
void sweep_desks(struct parlour *parlour);

/* deeds.c. A deed in the game itself, by the holder of a seat. `offer` is the one that stands. */
bool do_deed(struct parlour *parlour, struct visit *visit, struct offer *offer, struct problem *problem);

#endif
