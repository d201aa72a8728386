/* A ladder or a sequential test in the database: its definition as JSON, and its running totals. */
#ifndef STORE_SERIES_H
#define STORE_SERIES_H

#include "common/json/read.h"
#include "server/event/running/stored_event.h"
#include "server/store/read.h"

/* The parts of definition_read and definition_write for a request whose "format" is a series. */
bool series_read(const cJSON *request, enum series_kind kind, struct event_terms *terms,
                 struct problem *problem);
void series_write(struct text *out, const struct series_terms *series);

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
