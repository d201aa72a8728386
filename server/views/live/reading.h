/* One visit to the database on a channel's behalf. It is the only costly part of a live stream, and it
 * touches nothing of the feed's, so any thread can run it. */
#ifndef LIVE_READING_H
#define LIVE_READING_H

#include "server/views/live/page.h"

/* Who is online. */
struct presence {
    void *context;
    bool (*is_online)(void *context, int64_t team);
};

struct reading {
    /* What is asked. */
    struct scope scope;
    int64_t after;
    size_t most_bytes;
    bool wants_presence;
    bool costly; /* it may have to replay every game in progress, or search a long history */

    /* What was found. */
    bool failed;
    struct live_page page;
    struct text presence; /* its message */

    /* The feed's own. */
    struct channel *channel; /* NULL once that is gone */
    void *ticket;            /* from the host */
    uint64_t presence_edition;
};

void reading_run(struct reading *reading, struct database *database, const struct presence *presence);
void reading_free(struct reading *reading);

#endif
