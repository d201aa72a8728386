/* Whether anything that an event shows has changed, found without reading the event. Moves, casual play and
 * other events' matches change nothing of it. Reading follows the rules of read.h. */
#ifndef STORE_EVENT_MARK_H
#define STORE_EVENT_MARK_H

#include "server/store/read.h"

/* An event at one moment. Free `entries`. */
struct event_mark {
    int64_t seq;
    struct text entries; /* with their teams' names and schools, whose changes are in no log */
};

struct event_mark event_mark_read(struct database *database, int64_t event);

/* If the event is still as it was at the mark, moves the mark to the present and returns true. */
bool event_mark_renew(struct database *database, int64_t event, struct event_mark *mark);

#endif
