#include "server/api/reply_cache.h"

static void free_cached_reply(struct cached_reply *cached_reply)
{
    text_free(&cached_reply->mark.entries);
    content_release(cached_reply->content);
}

static bool is_same_type(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

/* Takes the reply out of the list. It has no content if there was none. */
static struct cached_reply take(const struct request *request, bool (*write)(struct request *))
{
    struct reply_cache *reply_cache = request->reply_cache;
    for (size_t i = 0; i < reply_cache->count; i++) {
        struct cached_reply cached_reply = reply_cache->kept[i];
        if (cached_reply.write == write && cached_reply.event == request->id &&
            is_same_type(cached_reply.content_type, request->content_type)) {
            reply_cache->count--;
            memmove(&reply_cache->kept[i], &reply_cache->kept[i + 1],
                    (reply_cache->count - i) * sizeof cached_reply);
            return cached_reply;
        }
    }
    return (struct cached_reply){0};
}

/* Those unused for longest make room. */
static void keep(struct reply_cache *reply_cache, struct cached_reply cached_reply)
{
    size_t bytes = cached_reply.content->length, staying = 0;
    for (; staying < reply_cache->count && staying + 1 < MOST_CACHED_REPLIES; staying++) {
        bytes += reply_cache->kept[staying].content->length;
        if (bytes > MOST_CACHED_BYTES)
            break;
    }
    while (reply_cache->count > staying)
        free_cached_reply(&reply_cache->kept[--reply_cache->count]);
    memmove(&reply_cache->kept[1], &reply_cache->kept[0], reply_cache->count++ * sizeof cached_reply);
    reply_cache->kept[0] = cached_reply;
}

/* All who were waiting when it was written can have it, however fast the event changes. */
static bool will_do(struct cached_reply *cached_reply, const struct request *request)
{
    if (cached_reply->held_at > request->queued_at)
        return true;
    if (!event_mark_renew(request->database, cached_reply->event, &cached_reply->mark))
        return false;
    cached_reply->held_at = request->taken_at;
    return true;
}

bool reply_from_cache(struct request *request, bool (*write)(struct request *request))
{
    struct cached_reply cached_reply = take(request, write);
    if (!cached_reply.content || !will_do(&cached_reply, request)) {
        free_cached_reply(&cached_reply);
        if (!write(request))
            return false;
        request->server->metrics.event_replies_written_total++;
        request_finish_reply(request);
        cached_reply = (struct cached_reply){write,
                                             request->content_type,
                                             request->id,
                                             event_mark_read(request->database, request->id),
                                             request->taken_at,
                                             content_share(request->content)};
    } else {
        request->content = content_share(cached_reply.content);
    }
    request->seq = cached_reply.mark.seq;
    if (read_has_failed(request->database))
        free_cached_reply(&cached_reply);
    else
        keep(request->reply_cache, cached_reply);
    return true;
}

void reply_cache_forget(struct reply_cache *reply_cache)
{
    while (reply_cache->count)
        free_cached_reply(&reply_cache->kept[--reply_cache->count]);
}
