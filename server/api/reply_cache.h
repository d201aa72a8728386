/* An event's replies, which are costly to write. Each is written once and kept until that event changes, so a
 * crowd costs little more than one spectator, in time and in memory. Nobody gets a reply that was out of date
 * when they asked. Start with zeros. Each worker has its own. */
#ifndef API_REPLY_CACHE_H
#define API_REPLY_CACHE_H

#include "server/api/request.h"
#include "server/store/event_mark.h"

enum { MOST_CACHED_REPLIES = 64, MOST_CACHED_BYTES = 16 * 1024 * 1024 };

struct reply_cache {
    struct cached_reply {
        bool (*write)(struct request *request);
        const char *content_type;
        int64_t event;
        struct event_mark mark;
        uint64_t held_at; /* it was up to date at this uv_hrtime, or later */
        struct content *content;
    } kept[MOST_CACHED_REPLIES]; /* the one used last is first */
    size_t count;
};

/* In a `reply` stage, after `content_type` is set. What `write` adds to the reply may depend only on that
 * type, and on the event that the request's id names. */
bool reply_from_cache(struct request *request, bool (*write)(struct request *request));

/* Frees them. They can be used again. */
void reply_cache_forget(struct reply_cache *reply_cache);

#endif
