#include "server/api/gallery.h"

#include <stdlib.h>

enum {
    TICK_MS = 1000,
    /* After a refresh the feed rests, so that under load many facts share a write and requests get a turn. */
    LEAST_REST_MS = 20,
    REST_FOR_WORK = 2,
};

static void on_refresh(uv_timer_t *timer)
{
    struct gallery *gallery = timer->data;
    uint64_t began = uv_now(timer->loop);
    /* First, so that a commit is either seen now or announced. */
    gallery->errands->news_wanted = true;
    feed_refresh(gallery->feed);
    gallery->pump(timer);
    uv_update_time(timer->loop);
    gallery->rested_at = uv_now(timer->loop) + LEAST_REST_MS + REST_FOR_WORK * (uv_now(timer->loop) - began);
}

void gallery_look_out(struct gallery *gallery)
{
    if (!feed_stream_count(gallery->feed) || gallery->errands->news_wanted ||
        uv_is_active((uv_handle_t *)&gallery->refresh))
        return;
    uint64_t now = uv_now(gallery->refresh.loop);
    uv_timer_start(&gallery->refresh, on_refresh, gallery->rested_at > now ? gallery->rested_at - now : 1, 0);
}

static bool read_clocks(struct request *request, struct core *core)
{
    const struct roll *clocks = request->work;
    for (size_t i = 0; i < clocks->count; i++)
        referee_clocks(core->referee, clocks->entries[i].id, clocks->entries[i].item);
    return true;
}

static void forget_clocks(struct gallery *gallery)
{
    for (size_t i = 0; i < gallery->clocks.count; i++)
        free(gallery->clocks.entries[i].item);
    roll_free(&gallery->clocks);
}

void gallery_take_clocks(struct gallery *gallery)
{
    feed_tell_clocks(gallery->feed, &gallery->clocks);
    forget_clocks(gallery);
}

static void on_tick(uv_timer_t *timer)
{
    struct gallery *gallery = timer->data;
    if (!feed_stream_count(gallery->feed))
        return;
    feed_tick(gallery->feed, gallery->status->presence);
    if (!gallery->clocks.count) {
        feed_ask_clocks(gallery->feed, &gallery->clocks);
        if (gallery->clocks.count && !errands_send(gallery->errands, &gallery->errand))
            forget_clocks(gallery);
    }
    gallery->pump(timer);
}

void gallery_start(struct gallery *gallery, uv_loop_t *loop)
{
    static const struct route route = {"GET", .act = read_clocks};
    gallery->request = (struct request){.route = &route, .work = &gallery->clocks};
    gallery->errand.request = &gallery->request;
    uv_timer_init(loop, &gallery->refresh);
    uv_timer_init(loop, &gallery->tick);
    gallery->refresh.data = gallery->tick.data = gallery;
    uv_timer_start(&gallery->tick, on_tick, TICK_MS, TICK_MS);
}

void gallery_stop(struct gallery *gallery)
{
    feed_end(gallery->feed);
    uv_close((uv_handle_t *)&gallery->refresh, NULL);
    uv_close((uv_handle_t *)&gallery->tick, NULL);
}
