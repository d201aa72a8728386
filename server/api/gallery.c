#include "server/api/gallery.h"

#include <stdlib.h>

enum {
    TICK_MS = 1000,
    /* After a refresh the feed rests, so that under load many facts share a write. Each channel costs a
     * reading, so the more there are, the longer. */
    LEAST_REST_MS = 20,
    CHANNELS_A_MS_OF_REST = 5,
};

struct reading_job {
    struct job job; /* first */
    struct gallery *gallery;
    struct reading *reading;
};

static bool is_online(void *status, int64_t team)
{
    return status_is_online(status, team);
}

static void run_reading(struct job *job, struct job_tools *tools)
{
    const struct reading_job *own = (struct reading_job *)job;
    reading_run(own->reading, tools->database, &(struct presence){own->gallery->status, is_online});
}

static void free_reading_job(struct reading_job *own)
{
    own->gallery->readings--;
    free(own);
}

static void take_reading(struct job *job)
{
    struct reading_job *own = (struct reading_job *)job;
    feed_take_reading(own->gallery->feed, own->reading);
    free_reading_job(own);
}

static void *begin_reading(void *context, void *payer, struct reading *reading)
{
    struct gallery *gallery = context;
    struct reading_job *own = must_alloc(1, sizeof *own);
    enum worker_kind worker = reading->costly ? WORKER_FOR_COSTLY : WORKER_FOR_VISITORS;
    *own = (struct reading_job){
        {worker, gallery->origin_of(payer), run_reading, take_reading}, gallery, reading};
    gallery->readings++;
    workers_submit(gallery->workers, &own->job);
    return own;
}

static bool withdraw_reading(void *context, void *ticket)
{
    const struct gallery *gallery = context;
    struct reading_job *own = ticket;
    bool withdrawn = workers_withdraw(gallery->workers, &own->job);
    if (withdrawn)
        free_reading_job(own);
    return withdrawn;
}

static uint64_t backlog_of(void *context, void *owner)
{
    const struct gallery *gallery = context;
    return workers_backlog(gallery->workers, gallery->origin_of(owner));
}

static void on_refresh(uv_timer_t *timer)
{
    struct gallery *gallery = timer->data;
    /* First, so that a commit is either seen now or announced. */
    gallery->errands->news_wanted = true;
    struct problem problem;
    read_begin(gallery->database);
    int64_t seq = read_seq(gallery->database);
    read_end(gallery->database, &problem);
    feed_refresh(gallery->feed, seq);
    gallery->rested_at =
        uv_now(timer->loop) + LEAST_REST_MS + feed_channel_count(gallery->feed) / CHANNELS_A_MS_OF_REST;
}

void gallery_look_out(struct gallery *gallery)
{
    if (gallery->stopped || !feed_stream_count(gallery->feed) || gallery->errands->news_wanted ||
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
    on_refresh(timer);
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
    gallery->feed = feed_create(&(struct feed_host){gallery->wake, gallery->drop, gallery, begin_reading,
                                                    withdraw_reading, backlog_of});
    gallery->request = (struct request){.route = &route, .work = &gallery->clocks};
    gallery->errand = (struct errand){.request = &gallery->request, .comes_first = true};
    uv_timer_init(loop, &gallery->refresh);
    uv_timer_init(loop, &gallery->tick);
    gallery->refresh.data = gallery->tick.data = gallery;
    uv_timer_start(&gallery->tick, on_tick, TICK_MS, TICK_MS);
}

void gallery_stop(struct gallery *gallery)
{
    gallery->stopped = true;
    feed_end(gallery->feed);
    uv_close((uv_handle_t *)&gallery->refresh, NULL);
    uv_close((uv_handle_t *)&gallery->tick, NULL);
}
