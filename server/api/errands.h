/* Requests on their way to the referee's loop and back. One comes back only when all that it saw or changed
 * is stored. Each HTTP connection has one at most, which bounds the queues. Visitors' errands get only a
 * little of each turn of the loop, so that however many wait, a move does not. */
#ifndef API_ERRANDS_H
#define API_ERRANDS_H

#include "server/api/request.h"

struct errand {
    struct request *request;
    bool comes_first; /* before all visitors' */
    bool succeeded;
    int64_t after;
    struct errand *next;
};

struct errand_queue {
    struct errand *first;
    struct errand *last;
};

struct errands {
    uv_async_t *wake_referee;
    uv_async_t *wake_http;
    struct errand_queue waiting; /* for the disk; the referee's alone */
    atomic_bool any_sent;
    atomic_bool news_wanted; /* set by HTTP, to be woken once after the next commit */

    uv_mutex_t mutex; /* guards the rest */
    struct errand_queue sent_first;
    struct errand_queue sent;
    struct errand_queue done;
    bool closed;
};

void errands_init(struct errands *errands, uv_async_t *wake_referee);
void errands_free(struct errands *errands);

/* On the HTTP thread. False, with the request's problem set, if the referee has stopped. */
bool errands_send(struct errands *errands, struct errand *errand);
/* Takes those that have come back, as a list. */
struct errand *errands_collect(struct errands *errands);

/* On the referee's loop. Runs some of those that were sent; returns those whose changes are stored. */
void errands_run(struct errands *errands, struct core *core);
void errands_return(struct errands *errands, const struct core *core);
/* Something has been stored. */
void errands_announce(struct errands *errands);
/* Returns them all, and takes no more. */
void errands_close(struct errands *errands, const struct core *core);

#endif
