/* An event's replies, which are costly to write. Each is written once and kept until that event changes, so a
 * crowd costs little more than one spectator, in time and in memory. Nobody gets a reply that was out of date
 * when they asked. Start with `struct memos memos = {0}`. Each worker has its own. */
#ifndef API_MEMO_H
#define API_MEMO_H

#include "server/api/request.h"
#include "server/store/event_mark.h"

enum { MOST_MEMOS = 64, MOST_MEMO_BYTES = 16 * 1024 * 1024 };

struct memos {
    struct memo {
        bool (*write)(struct request *request);
        int64_t event;
        struct event_mark mark;
        uint64_t held_at; /* it was up to date at this uv_hrtime, or later */
        struct content *content;
    } kept[MOST_MEMOS]; /* the one used last is first */
    size_t count;
};

/* In a `reply` stage, after `content_type` is set. What `write` adds to the reply may depend only on the
 * event that the request's id names. */
bool reply_from_memo(struct request *request, bool (*write)(struct request *request));

/* Frees them. They can be used again. */
void memos_forget(struct memos *memos);

#endif
