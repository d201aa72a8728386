/* The running totals by which a ladder or a sequential test is rated. Reading follows the rules of read.h. */
#ifndef STORE_TALLIES_H
#define STORE_TALLIES_H

#include "server/event/ratings.h"
#include "server/store/read.h"

/* The games between two versions with these sides. The text lasts for one call of `each`. */
struct version_tally {
    int64_t teams[2]; /* by side, as are the next two */
    const char *agents[2];
    int64_t late[2];    /* losses on time or as absent */
    struct tally tally; /* red's */
    millis first_at, last_at;
};

/* The latest first. */
void read_version_tallies(struct database *database, int64_t event,
                          void (*each)(void *context, const struct version_tally *games), void *context);

#endif
