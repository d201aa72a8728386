#include "server/api/errands.h"

#include <stdlib.h>
#include <string.h>

#define VISITORS_TIME_NS 500000 /* in one turn of the loop */

static void push(struct errand_queue *queue, struct errand *errand)
{
    errand->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = errand;
    queue->last = errand;
}

static struct errand *take_all(struct errands *errands, struct errand_queue *queue)
{
    uv_mutex_lock(&errands->mutex);
    struct errand *first = queue->first;
    queue->first = NULL;
    uv_mutex_unlock(&errands->mutex);
    return first;
}

static struct errand *take_one(struct errands *errands, struct errand_queue *queue)
{
    uv_mutex_lock(&errands->mutex);
    struct errand *first = queue->first;
    if (first)
        queue->first = first->next;
    uv_mutex_unlock(&errands->mutex);
    return first;
}

void errands_init(struct errands *errands, uv_async_t *wake_referee)
{
    *errands = (struct errands){wake_referee};
    if (uv_mutex_init(&errands->mutex) != 0)
        abort();
}

void errands_free(struct errands *errands)
{
    uv_mutex_destroy(&errands->mutex);
}

static bool refuse_for_stopping(struct request *request)
{
    return request_refuse(request, 503,
                          "the server is stopping; once it is back, see whether this took effect");
}

bool errands_send(struct errands *errands, struct errand *errand)
{
    uv_mutex_lock(&errands->mutex);
    bool open = !errands->closed;
    if (open) {
        push(errand->comes_first ? &errands->sent_first : &errands->sent, errand);
        errands->any_sent = true;
        uv_async_send(errands->wake_referee);
    }
    uv_mutex_unlock(&errands->mutex);
    return open || refuse_for_stopping(errand->request);
}

struct errand *errands_collect(struct errands *errands)
{
    return take_all(errands, &errands->done);
}

static void hand_back(struct errands *errands, struct errand *errand)
{
    uv_mutex_lock(&errands->mutex);
    push(&errands->done, errand);
    uv_mutex_unlock(&errands->mutex);
    uv_async_send(errands->wake_http);
}

static bool only_looks(const struct errand *errand)
{
    return strcmp(errand->request->route->method, "GET") == 0;
}

static void run(struct errands *errands, struct errand *errand, struct core *core)
{
    struct request *request = errand->request;
    if (core->hall.storage_failing && !only_looks(errand)) {
        errand->succeeded = request_refuse(
            request, 503, "nothing can be stored at present, so nothing was changed; /healthz says why");
        hand_back(errands, errand);
        return;
    }
    errand->succeeded = request->route->act(request, core);
    errand->after = referee_counters(core->referee).seq;
    push(&errands->waiting, errand);
}

void errands_run(struct errands *errands, struct core *core)
{
    if (!atomic_exchange(&errands->any_sent, false))
        return;
    for (struct errand *errand = take_all(errands, &errands->sent_first), *next; errand; errand = next) {
        next = errand->next;
        run(errands, errand, core);
    }
    for (uint64_t began_at = uv_hrtime(); uv_hrtime() - began_at < VISITORS_TIME_NS;) {
        struct errand *errand = take_one(errands, &errands->sent);
        if (!errand)
            return;
        run(errands, errand, core);
    }
    errands->any_sent = true;
    uv_async_send(errands->wake_referee);
}

void errands_return(struct errands *errands, const struct core *core)
{
    for (struct errand *errand; (errand = errands->waiting.first);) {
        bool stored = errand->after <= core->hall.stored;
        if (!stored && !core->hall.storage_failing && !errands->closed)
            return;
        if (!stored && errands->closed)
            errand->succeeded = refuse_for_stopping(errand->request);
        else if (!stored && errand->succeeded && !only_looks(errand))
            errand->succeeded = request_refuse(errand->request, 503,
                                               "this was accepted but cannot be stored yet; it takes effect "
                                               "once /healthz is well again, unless "
                                               "the server stops first");
        errands->waiting.first = errand->next;
        hand_back(errands, errand);
    }
}

void errands_announce(struct errands *errands)
{
    if (errands->news_wanted && atomic_exchange(&errands->news_wanted, false))
        uv_async_send(errands->wake_http);
}

static void give_up(struct errands *errands, struct errand_queue *queue)
{
    for (struct errand *errand; (errand = take_one(errands, queue));) {
        errand->after = INT64_MAX;
        push(&errands->waiting, errand);
    }
}

void errands_close(struct errands *errands, const struct core *core)
{
    uv_mutex_lock(&errands->mutex);
    errands->closed = true;
    uv_mutex_unlock(&errands->mutex);
    give_up(errands, &errands->sent_first);
    give_up(errands, &errands->sent);
    errands_return(errands, core);
}
