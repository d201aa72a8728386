/* Drives the live feed on the HTTP thread's loop: when it looks for news, and its look at the referee's
 * clocks.
 *
 * The referee's loop pays one wake-up for each refresh, and one errand a second while a live board is
 * watched. Without spectators it pays nothing. */
#ifndef API_GALLERY_H
#define API_GALLERY_H

#include "server/api/errands.h"
#include "server/live/feed.h"

struct gallery {
    struct feed *feed;
    struct errands *errands;
    struct status *status;
    void (*pump)(uv_timer_t *timer); /* sends what the feed has woken */
    uv_timer_t refresh;
    uv_timer_t tick;
    uint64_t rested_at; /* the earliest time for the next refresh */
    struct errand errand;
    struct request request; /* the errand's */
    struct roll clocks;     /* not empty while the errand is out */
};

/* Set the first four members, then start it. */
void gallery_start(struct gallery *gallery, uv_loop_t *loop);
/* After the loop has been woken, or a stream opened. */
void gallery_look_out(struct gallery *gallery);
/* Its errand has come back. */
void gallery_take_clocks(struct gallery *gallery);
/* Ends every stream, and closes its handles. */
void gallery_stop(struct gallery *gallery);

#endif
