/* Live streams, as docs/live.md describes them. All of this runs on the HTTP thread, and knows no sockets.
 *
 * Streams of one scope share a channel: a log into which each fact is written once. A stream is only a place
 * in that log, so a slow one holds no queue; it is dropped when the log no longer reaches back to it. A
 * stream that begins before the log does gets a channel of its own, and joins the others once it has caught
 * up. */
#ifndef LIVE_FEED_H
#define LIVE_FEED_H

#include <sys/types.h>

#include "server/live/chapter.h"
#include "server/referee/referee.h"

struct feed;
struct stream;

struct feed_host {
    /* There is more for a stream whose last read gave 0. Called only from feed_refresh, feed_tick,
     * feed_tell_clocks and feed_end. */
    void (*wake)(void *owner);
    /* Break the connection. The stream stays valid until it is closed. */
    void (*drop)(void *owner);
    void *context;
    bool (*is_online)(void *context, int64_t team);
};

/* What a spectator asks for. */
struct watch {
    struct scope scope;
    int64_t after;
    enum { WATCH_RESUMES, WATCH_BEGINS_NOW, WATCH_IS_RESET } start;
};

struct feed *feed_create(const struct feed_host *host, struct database *database);
/* Close every stream first. */
void feed_destroy(struct feed *feed);
size_t feed_stream_count(const struct feed *feed);

/* Something has been stored. Call none of these between read_begin and read_end. */
void feed_refresh(struct feed *feed);
/* Once a second. `presence` is a number that changes whenever a team comes or goes. */
void feed_tick(struct feed *feed, uint64_t presence);
/* Every stream ends at its next read. */
void feed_end(struct feed *feed);

/* Fills `clocks` with a new zeroed struct game_clocks for each game whose clocks are shown, by id. */
void feed_ask_clocks(const struct feed *feed, struct roll *clocks);
/* Those without rules are passed over. */
void feed_tell_clocks(struct feed *feed, const struct roll *clocks);

/* NULL if too many different things are being watched. */
struct stream *stream_open(struct feed *feed, const struct watch *watch, void *owner);
/* The number of bytes written; 0 until the host is told to wake; or -1 at the end. */
ssize_t stream_read(struct stream *stream, char *block, size_t size);
/* Takes NULL too. */
void stream_close(struct stream *stream);

#endif
