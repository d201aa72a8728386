/* Live streams, as docs/live.md describes them. All of this runs on the HTTP thread. It knows no sockets, and
 * leaves reading the database to its host.
 *
 * Streams of one scope share a channel: a log into which each fact is written once. A stream is only a place
 * in that log, so a slow one holds no queue; it is dropped when the log no longer reaches back to it. A
 * stream that begins before the log does gets a channel of its own, and joins the others once it has caught
 * up. */
#ifndef LIVE_FEED_H
#define LIVE_FEED_H

#include <stddef.h>

#include "server/referee/referee.h"
#include "server/views/live/reading.h"

struct feed;
struct stream;

struct feed_host {
    /* There is more for a stream whose last read gave 0. */
    void (*wake)(void *owner);
    /* Break the connection. The stream stays valid until it is closed. */
    void (*drop)(void *owner);

    void *context;
    /* Have reading_run called at the cost of one stream's owner, and later feed_take_reading. Returns a
     * ticket. */
    void *(*read)(void *context, void *payer, struct reading *reading);
    /* Returns true if that reading will not be run after all. */
    bool (*withdraw)(void *context, void *ticket);
    /* Of the owners of a channel's streams, the one with least before it pays. */
    uint64_t (*backlog_of)(void *context, void *owner);
};

/* What a spectator asks for. */
struct watch {
    struct scope scope;
    int64_t after;
    enum { WATCH_RESUMES, WATCH_BEGINS_NOW, WATCH_IS_RESET } start;
};

struct tick {
    int64_t seq;             /* the last that is stored */
    uint64_t presence;       /* changes whenever a team comes or goes */
    bool has_general_change; /* since the last tick; it brings the heartbeat forward */
};

struct feed *feed_create(const struct feed_host *host);
/* Close every stream first, and give back every reading. */
void feed_destroy(struct feed *feed);
size_t feed_stream_count(const struct feed *feed);
size_t feed_channel_count(const struct feed *feed);

/* The changes up to `seq` have been stored. */
void feed_refresh(struct feed *feed, int64_t seq);
/* It has been run. This frees it. */
void feed_take_reading(struct feed *feed, struct reading *reading);
/* Once a second, before a refresh. */
void feed_tick(struct feed *feed, struct tick tick);
/* Every stream ends at its next read. */
void feed_end(struct feed *feed);

/* Fills `clocks` with a new zeroed struct game_clocks for each game whose clocks are shown, by id. */
void feed_ask_clocks(const struct feed *feed, struct id_map *clocks);
/* Those without rules are passed over. */
void feed_tell_clocks(struct feed *feed, const struct id_map *clocks);

/* False if it needs a new channel, and there are too many. */
bool feed_has_room(const struct feed *feed, const struct watch *watch);
/* There must be room. */
struct stream *stream_open(struct feed *feed, const struct watch *watch, void *owner);
/* The number of bytes written; 0 until the host is told to wake; or -1 at the end. */
ptrdiff_t stream_read(struct stream *stream, char *block, size_t size);
/* How many streams its channel has, itself among them. */
size_t stream_sharers(const struct stream *stream);
/* The memory that it does not share with them. */
size_t stream_own_bytes(const struct stream *stream);
/* Drops them all, which makes room for one channel. */
void stream_close_channel(struct stream *stream);
/* Takes NULL too. */
void stream_close(struct stream *stream);

#endif
