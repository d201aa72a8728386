/* The parlour's live state, shared by the files of this folder. */
#ifndef CASUAL_STATE_H
#define CASUAL_STATE_H

#include "server/casual/parlour.h"

struct quota {
    millis since;
    int used;
};

struct openings {
    struct quota minute;
    struct quota day;
};

struct table {
    struct table_facts facts;
    struct offer offer;
    struct quota deeds;
    int64_t origin; /* of whoever opened it; after a restart, 0 until a holder of a seat is back */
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
    struct openings openings;
    struct roll origins; /* the openings of each, in the day of `openings` */
    int64_t recovered_seq;
    millis next_sweep;
};

#define deny(visit, why, problem, ...) ((visit)->denial = (why), refuse(problem, __VA_ARGS__))

/* parlour.c */
millis parlour_now(const struct parlour *parlour);
bool key_fits(const struct key *lock, const struct key *key);
/* Frees the roll and all that is in it. */
void free_items(struct roll *roll);
/* Fills in the visit's glance, with a version that no restart repeats. */
void visit_look(const struct parlour *parlour, struct visit *visit);

/* quotas.c. What one origin may have of that limit. */
int64_t share_of(int64_t most);
/* Each counts one more, or refuses if that would be too many. */
bool count_deed(struct parlour *parlour, struct quota *deeds, struct visit *visit, struct problem *problem);
bool count_opening(struct parlour *parlour, struct visit *visit, struct problem *problem);

/* tables.c. Forgets the finished, and ends those that may not go on. */
void sweep_tables(struct parlour *parlour);

/* desks.c */
void sweep_desks(struct parlour *parlour);

/* deeds.c. A deed in the game itself, by the holder of a seat. `offer` is the one that stands. */
bool do_deed(struct parlour *parlour, struct visit *visit, struct offer *offer, struct problem *problem);

#endif
