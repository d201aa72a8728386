/* The games of a duel between the teams "A" and "B" on a server that does nothing else.
 *
 * They are called in pairs, each a match of two games with the sides swapped, and a few more pairs than can
 * be played at once are kept waiting. Pairs count in the order in which they were called. */
#ifndef DUEL_PAIRS_H
#define DUEL_PAIRS_H

#include "server/cli/client.h"
#include "server/event/sprt.h"

enum { DUEL_MOST_AT_ONCE = 256, PAIRS_AHEAD = 16, PAIRS_KEPT = 4 * DUEL_MOST_AT_ONCE, MOST_ENDINGS = 24 };

/* How many games ended for one reason. */
struct ending {
    char reason[32];
    struct tally tally;
};

struct pairs {
    /* The caller's. */
    struct sprt_run run; /* its `test`; the rest is kept here */
    bool stop_at_verdict;
    int64_t most_pairs;
    int at_once;
    struct text settings; /* an open JSON object */
    cJSON *openings;      /* an array of positions, or NULL */

    struct ending endings[MOST_ENDINGS]; /* in the order first seen; one without a reason ends the list */
    int64_t called, counted;
    int64_t settled_game; /* this one and all before it have been read to their ends */
    struct ending games[PAIRS_KEPT][2];
};

/* Counts the pairs that have ended, and calls more. False with the client's problem set. */
bool pairs_advance(struct pairs *pairs, struct client *client);
bool pairs_are_over(const struct pairs *pairs);
void pairs_free(struct pairs *pairs);

#endif
