/* Casual play's live state, shared by the files of this folder. */
#ifndef CASUAL_STATE_H
#define CASUAL_STATE_H

#include "server/casual/casual.h"

struct quota {
    millis since;
    int used;
};

struct openings {
    struct quota minute;
    struct quota day;
};

struct casual_match {
    struct casual_match_facts facts;
    struct offer offer;
    struct quota actions;
    int64_t origin; /* of whoever opened it; after a restart, 0 until a holder of a seat is back */
    int64_t version;
    millis changed_at;
    millis seen_at; /* by a holder of a seat */
};

struct team_seat {
    struct team_seat_facts facts;
    struct quota actions;
    int64_t match;
    millis seen_at;
};

struct casual {
    struct referee *referee;
    const struct scheduler *scheduler;
    void (*presence)(void *context, int64_t team);
    void *context;
    struct casual_terms terms;
    struct id_map matches;    /* by match */
    struct id_map team_seats; /* by team */
    struct id_map attended;   /* those of them whose person is present */
    struct openings openings;
    struct id_map origins; /* the openings of each, in the day of `openings` */
    int64_t recovered_seq;
    millis next_sweep;
};

#define deny(request, why, problem, ...) ((request)->denial = (why), refuse(problem, __VA_ARGS__))

/* casual.c */
millis casual_now(const struct casual *casual);
bool key_fits(const struct key *lock, const struct key *key);
/* Frees the roll and all that is in it. */
void free_items(struct id_map *map);
/* Fills in the request's glance, with a version that no restart repeats. */
void take_snapshot(const struct casual *casual, struct casual_request *request);

/* quotas.c. What one origin may have of that limit. */
int64_t share_of(int64_t most);
/* Each counts one more, or refuses if that would be too many. */
bool count_action(struct casual *casual, struct quota *actions, struct casual_request *request,
                  struct problem *problem);
bool count_opening(struct casual *casual, struct casual_request *request, struct problem *problem);

/* casual matchs.c. Forgets the finished, and ends those that may not go on. */
void sweep_matches(struct casual *casual);

/* team seats.c */
void sweep_team_seats(struct casual *casual);

/* actions.c. A action in the game itself, by the holder of a seat. `offer` is the one that stands. */
bool do_action(struct casual *casual, struct casual_request *request, struct offer *offer,
               struct problem *problem);

#endif
