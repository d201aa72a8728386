#include "common/os/manual_loop.h"

#include "common/os/error.h"
#include "common/sentences.h"

bool manual_loop_open(struct manual_loop *loop, struct problem *problem)
{
    os_error error = uv_loop_init(&loop->uv);
    if (error)
        return refuse_as(problem, PROBLEM_FAILURE, SAY(too_few_open_files, os_error_text(error)));
    uv_timer_init(&loop->uv, &loop->timer);
    return true;
}

/* The timer may be due before the loop has begun to wait, which it then must not do. */
static void on_time(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

void manual_loop_turn(struct manual_loop *loop, millis most)
{
    uv_update_time(&loop->uv);
    uv_timer_start(&loop->timer, on_time, most > 0 ? (uint64_t)most : 0, 0);
    uv_run(&loop->uv, UV_RUN_ONCE);
    uv_timer_stop(&loop->timer);
}

void manual_loop_close(struct manual_loop *loop)
{
    uv_close((uv_handle_t *)&loop->timer, NULL);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
    uv_loop_close(&loop->uv);
}
