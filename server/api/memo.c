#include "server/api/memo.h"

#include "server/store/history.h"

static struct memo *find(struct memos *memos, bool (*write)(struct request *), int64_t id)
{
    for (size_t i = 0; i < MOST_MEMOS; i++)
        if (memos->kept[i].write == write && memos->kept[i].id == id)
            return &memos->kept[i];
    return NULL;
}

bool reply_from_memo(struct request *request, bool (*write)(struct request *request))
{
    struct memos *memos = request->memos;
    struct memo *memo = find(memos, write, request->id);
    if (memo && history_has_only_moves_after(request->database, memo->seq)) {
        text_add_bytes(&request->reply, memo->reply.data, memo->reply.length);
    } else {
        if (!write(request))
            return false;
        memo = memo ? memo : &memos->kept[memos->next++ % MOST_MEMOS];
        text_free(&memo->reply);
        *memo = (struct memo){write, request->id};
        text_add_bytes(&memo->reply, request->reply.data, request->reply.length);
    }
    memo->seq = read_seq(request->database);
    return true;
}

void memos_forget(struct memos *memos)
{
    for (size_t i = 0; i < MOST_MEMOS; i++)
        text_free(&memos->kept[i].reply);
    *memos = (struct memos){0};
}
