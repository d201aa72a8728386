#include "server/api/live_loop.h"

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
    struct live_loop *live_loop;
    struct reading *reading;
};

static bool is_online(void *status, int64_t team)
{
    return status_is_online(status, team);
}

static void run_reading(struct job *job, struct job_tools *tools)
{
    const struct reading_job *own = (struct reading_job *)job;
    reading_run(own->reading, tools->database, &(struct presence){own->live_loop->status, is_online});
}

static void free_reading_job(struct reading_job *own)
{
    own->live_loop->readings--;
    free(own);
}

static void take_reading(struct job *job)
{
    struct reading_job *own = (struct reading_job *)job;
    feed_take_reading(own->live_loop->feed, own->reading);
    free_reading_job(own);
}

static void *begin_reading(void *context, void *payer, struct reading *reading)
{
    struct live_loop *live_loop = context;
    struct reading_job *own = must_alloc(1, sizeof *own);
    enum worker_kind worker = reading->costly ? WORKER_FOR_COSTLY : WORKER_FOR_VISITORS;
    *own = (struct reading_job){
        {worker, live_loop->origin_of(payer), run_reading, take_reading}, live_loop, reading};
    live_loop->readings++;
    workers_submit(live_loop->workers, &own->job);
    return own;
}

static bool withdraw_reading(void *context, void *ticket)
{
    const struct live_loop *live_loop = context;
    struct reading_job *own = ticket;
    bool withdrawn = workers_withdraw(live_loop->workers, &own->job);
    if (withdrawn)
        free_reading_job(own);
    return withdrawn;
}

static uint64_t backlog_of(void *context, void *owner)
{
    const struct live_loop *live_loop = context;
    return workers_backlog(live_loop->workers, live_loop->origin_of(owner));
}

static void on_refresh(uv_timer_t *timer)
{
    struct live_loop *live_loop = timer->data;
    /* First, so that a commit is either seen now or announced. */
    live_loop->commands->news_wanted = true;
    struct problem problem;
    read_begin(live_loop->database);
    int64_t seq = read_seq(live_loop->database);
    read_end(live_loop->database, &problem);
    feed_refresh(live_loop->feed, seq);
    live_loop->rested_at =
        uv_now(timer->loop) + LEAST_REST_MS + feed_channel_count(live_loop->feed) / CHANNELS_A_MS_OF_REST;
}

void live_loop_look_out(struct live_loop *live_loop)
{
    if (live_loop->stopped || !feed_stream_count(live_loop->feed) || live_loop->commands->news_wanted ||
        uv_is_active((uv_handle_t *)&live_loop->refresh))
        return;
    uint64_t now = uv_now(live_loop->refresh.loop);
    uv_timer_start(&live_loop->refresh, on_refresh,
                   live_loop->rested_at > now ? live_loop->rested_at - now : 1, 0);
}

static bool read_clocks(struct request *request, struct runtime *runtime)
{
    const struct id_map *clocks = request->work;
    for (size_t i = 0; i < clocks->count; i++)
        referee_clocks(runtime->referee, clocks->entries[i].id, clocks->entries[i].item);
    return true;
}

void live_loop_take_clocks(struct live_loop *live_loop)
{
    feed_tell_clocks(live_loop->feed, &live_loop->clocks);
    id_map_free_with_items(&live_loop->clocks);
}

static void tick_feed(struct live_loop *live_loop)
{
    struct general_mark mark = live_loop->mark;
    struct problem problem;
    read_begin(live_loop->database);
    bool changed = history_has_general_change(live_loop->database, &mark);
    if (read_end(live_loop->database, &problem))
        live_loop->mark = mark;
    else
        changed = false;
    feed_tick(live_loop->feed, (struct tick){.seq = live_loop->mark.seq,
                                             .presence = live_loop->status->presence,
                                             .has_general_change = changed});
}

static void on_tick(uv_timer_t *timer)
{
    struct live_loop *live_loop = timer->data;
    if (!feed_stream_count(live_loop->feed))
        return;
    tick_feed(live_loop);
    on_refresh(timer);
    if (!live_loop->clocks.count) {
        feed_ask_clocks(live_loop->feed, &live_loop->clocks);
        if (live_loop->clocks.count && !loop_commands_send(live_loop->commands, &live_loop->command))
            id_map_free_with_items(&live_loop->clocks);
    }
    live_loop->pump(timer);
}

void live_loop_start(struct live_loop *live_loop, uv_loop_t *loop)
{
    static const struct route route = {"GET", .act = read_clocks};
    live_loop->feed = feed_create(&(struct feed_host){live_loop->wake, live_loop->drop, live_loop,
                                                      begin_reading, withdraw_reading, backlog_of});
    live_loop->request = (struct request){.route = &route, .work = &live_loop->clocks};
    live_loop->command = (struct loop_command){.request = &live_loop->request, .comes_first = true};
    uv_timer_init(loop, &live_loop->refresh);
    uv_timer_init(loop, &live_loop->tick);
    live_loop->refresh.data = live_loop->tick.data = live_loop;
    uv_timer_start(&live_loop->tick, on_tick, TICK_MS, TICK_MS);
}

void live_loop_stop(struct live_loop *live_loop)
{
    live_loop->stopped = true;
    feed_end(live_loop->feed);
    uv_close((uv_handle_t *)&live_loop->refresh, NULL);
    uv_close((uv_handle_t *)&live_loop->tick, NULL);
}
