#include "server/api/memo.h"

static void free_memo(struct memo *memo)
{
    text_free(&memo->mark.entries);
    content_release(memo->content);
}

/* Takes the memo out of the list. It has no content if there was none. */
static struct memo take(struct memos *memos, bool (*write)(struct request *), int64_t event)
{
    for (size_t i = 0; i < memos->count; i++) {
        struct memo memo = memos->kept[i];
        if (memo.write == write && memo.event == event) {
            memos->count--;
            memmove(&memos->kept[i], &memos->kept[i + 1], (memos->count - i) * sizeof memo);
            return memo;
        }
    }
    return (struct memo){0};
}

/* Those unused for longest make room. */
static void keep(struct memos *memos, struct memo memo)
{
    size_t bytes = memo.content->length, staying = 0;
    for (; staying < memos->count && staying + 1 < MOST_MEMOS; staying++) {
        bytes += memos->kept[staying].content->length;
        if (bytes > MOST_MEMO_BYTES)
            break;
    }
    while (memos->count > staying)
        free_memo(&memos->kept[--memos->count]);
    memmove(&memos->kept[1], &memos->kept[0], memos->count++ * sizeof memo);
    memos->kept[0] = memo;
}

/* All who were waiting when it was written can have it, however fast the event changes. */
static bool will_do(struct memo *memo, const struct request *request)
{
    if (memo->held_at > request->queued_at)
        return true;
    if (!event_mark_renew(request->database, memo->event, &memo->mark))
        return false;
    memo->held_at = request->taken_at;
    return true;
}

bool reply_from_memo(struct request *request, bool (*write)(struct request *request))
{
    struct memo memo = take(request->memos, write, request->id);
    if (!memo.content || !will_do(&memo, request)) {
        free_memo(&memo);
        if (!write(request))
            return false;
        request->server->metrics.event_replies_written_total++;
        request_finish_reply(request);
        memo = (struct memo){write, request->id, event_mark_read(request->database, request->id),
                             request->taken_at, content_share(request->content)};
    } else {
        request->content = content_share(memo.content);
    }
    request->seq = memo.mark.seq;
    keep(request->memos, memo);
    return true;
}

void memos_forget(struct memos *memos)
{
    while (memos->count)
        free_memo(&memos->kept[--memos->count]);
}
