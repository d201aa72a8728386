/* Drives the live feed on the HTTP thread's loop: when it looks for news, which worker reads them, and its
 * look at the referee's clocks.
 *
 * The referee's loop pays one wake-up for each refresh, and one errand a second while a live board is
 * watched. Without spectators it pays nothing. */
#ifndef API_GALLERY_H
#define API_GALLERY_H

#include "server/api/errands.h"
#include "server/api/workers.h"
#include "server/live/feed.h"

struct gallery {
    struct database *database;
    struct workers *workers;
    struct errands *errands;
    struct status *status;
    void (*pump)(uv_timer_t *timer); /* sends what the feed has woken */
    /* Each is given the owner of a stream. The first two are those of struct feed_host. */
    void (*wake)(void *owner);
    void (*drop)(void *owner);
    int64_t (*origin_of)(void *owner);

    struct feed *feed;
    size_t readings; /* that are with the worker */
    bool stopped;
    uv_timer_t refresh;
    uv_timer_t tick;
    uint64_t rested_at; /* the earliest time for the next refresh */
    struct errand errand;
    struct request request; /* the errand's */
    struct roll clocks;     /* not empty while the errand is out */
};

/* Set the members before `feed`, then start it. */
void gallery_start(struct gallery *gallery, uv_loop_t *loop);
/* After the loop has been woken, or a stream opened. */
void gallery_look_out(struct gallery *gallery);
/* Its errand has come back. */
void gallery_take_clocks(struct gallery *gallery);
/* Ends every stream, and closes its handles. The feed can be destroyed once no reading is left. */
void gallery_stop(struct gallery *gallery);

#endif
