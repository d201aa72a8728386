/* The order of the teams of a ladder or a sequential test, from the store's running totals. The ratings are
 * fitted here, on the thread that asks. Each `agent` of a team is a version, with a rating of its own.
 *
 * A ladder that ranks by proof goes by the lower ends of the ratings' intervals, which a short run of luck
 * hardly lifts. A version with too few games is provisional. A team is ranked by its best version that is
 * not, so a new name gains it nothing. Teams that have only provisional
 * versions come next, then those without games, and then the disqualified.
 *
 * Any other event goes by the rating of the version that played last. */
#ifndef VIEWS_RANKING_H
#define VIEWS_RANKING_H

#include "server/views/event_view.h"

struct rated_version {
    char agent[AGENT_SIZE];
    bool merged; /* it stands for several */
    bool provisional;
    size_t player; /* its number in the fit */
    struct rating rating;
    struct tally tally;
    int64_t late;
    millis first_at, last_at;
};

/* In the order of their ranks. */
enum rated_class { RATED_IN_FULL, RATED_PROVISIONALLY, RATED_NOT_AT_ALL, RATED_DISQUALIFIED };

struct rated_team {
    int entry;
    int rank;
    enum rated_class rated;
    long merit; /* what orders its class, in hundredths of Elo: figures that are shown as equal are equal */
    struct tally tally;
    int64_t late;
    int version_count;
    struct rated_version *versions;     /* the latest first */
    const struct rated_version *ranked; /* the one that gives the rank; NULL without games */
};

struct ranking {
    struct rated_team *teams; /* the best first */
    int count;
};

/* A team whose results are annulled is left out, with its games. */
struct ranking ranking_make(const struct event_view *view);
void ranking_free(struct ranking *ranking);

#endif
