/* The results of an event that a ruling gave or changed. Reading follows the rules of read.h. */
#ifndef STORE_RULED_MATCHES_H
#define STORE_RULED_MATCHES_H

#include "server/store/read.h"

struct ruled_match {
    int64_t id;
    bool awarded;   /* by `award`, or by a `result` for a match that had games here */
    bool corrected; /* it had finished with another result before */
    int was[2];     /* if so, the latest such score */
};

/* Start with zeros, and free `items`. */
struct ruled_matches {
    struct ruled_match *items; /* by id */
    size_t count, capacity;
};

void read_ruled_matches(struct database *database, int64_t event, struct ruled_matches *ruled);

/* All false if no ruling touched its result. */
struct ruled_match ruled_match_find(const struct ruled_matches *ruled, int64_t id);

#endif
