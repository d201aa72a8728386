/* Replies that are costly to write and that no move can change, such as an event's. Each is written once and
 * kept until something other than a move is stored, so a crowd costs little more than one spectator, and
 * nobody sees a stale reply. Start with `struct memos memos = {0}`. For the HTTP thread alone. */
#ifndef API_MEMO_H
#define API_MEMO_H

#include "server/api/request.h"

enum { MOST_MEMOS = 16 };

struct memos {
    struct memo {
        bool (*write)(struct request *request);
        int64_t id;
        int64_t seq; /* at which it was last known to hold */
        struct text reply;
    } kept[MOST_MEMOS];
    size_t next; /* to be replaced */
};

/* In a `reply` stage. What `write` adds to the reply may depend only on the database and the request's id. */
bool reply_from_memo(struct request *request, bool (*write)(struct request *request));

/* Frees them. They can be used again. */
void memos_forget(struct memos *memos);

#endif
