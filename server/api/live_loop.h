/* Drives the live feed on the HTTP thread's loop: when it looks for news, which worker reads them, and its
 * look at the referee's clocks.
 *
 * The referee's loop pays one wake-up for each refresh, and one command a second while a live board is
 * watched. Without spectators it pays nothing. */
#ifndef API_LIVE_LOOP_H
#define API_LIVE_LOOP_H

#include "server/api/loop_commands.h"
#include "server/api/workers.h"
#include "server/views/live/feed.h"

struct live_loop {
    struct database *database;
    struct workers *workers;
    struct loop_commands *commands;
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
    struct general_mark mark;
    struct loop_command command;
    struct request request; /* the command's */
    struct id_map clocks;   /* not empty while the command is out */
};

/* Set the members before `feed`, then start it. */
void live_loop_start(struct live_loop *live_loop, uv_loop_t *loop);
/* After the loop has been woken, or a stream opened. */
void live_loop_look_out(struct live_loop *live_loop);
/* Its command has come back. */
void live_loop_take_clocks(struct live_loop *live_loop);
/* Ends every stream, and closes its handles. The feed can be destroyed once no reading is left. */
void live_loop_stop(struct live_loop *live_loop);

#endif
