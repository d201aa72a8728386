/* One request on its way from the connection to a worker, to the referee's loop and back, and its reply on
 * the way out. Nothing here knows the HTTP library, and all of it is called on the HTTP thread.
 *
 * While an exchange waits for anything its connection is paused. Long replies also pause after each few
 * blocks and go on in turn, so that the thread never has much to do before it hears the next request. */
#ifndef API_EXCHANGE_H
#define API_EXCHANGE_H

#include "server/api/live_loop.h"
#include "server/api/visitors.h"

/* What the exchanges share. Set the members up to `resume`, leave the rest zero, and call exchanges_init. */
struct exchanges {
    struct visitors *visitors;
    struct workers *workers;
    struct loop_commands *commands;
    struct live_loop *live_loop;
    void *context;
    void (*pause)(void *context, void *connection);
    void (*resume)(void *context, void *connection);

    TAILQ_HEAD(, exchange) in_line; /* for a turn */
    size_t paused;
    bool stopping;
};

enum exchange_wait { WAITS_FOR_NOTHING, WAITS_FOR_WORKER, WAITS_FOR_REFEREE, WAITS_FOR_NEWS, WAITS_FOR_TURN };

struct exchange {
    struct request request; /* not to be touched while it waits for a worker or the referee */
    struct exchanges *all;
    struct visitor *visitor;
    void *connection;
    enum exchange_step { STEP_RECEIVE, STEP_PREPARE, STEP_ACT, STEP_REPLY, STEP_SEND } step;
    bool refused; /* the request's problem says why */

    enum exchange_wait wait;
    struct job job;
    struct loop_command command;
    TAILQ_ENTRY(exchange) link;
    size_t sent;      /* of the content, or of a download's present part */
    size_t turn_left; /* in bytes */
};

void exchanges_init(struct exchanges *all);
/* Takes back the commands that are done, and the organisers' jobs. */
void exchanges_collect(struct exchanges *all);
/* Takes back the visitors' jobs, and resumes the first few in line. The caller may put this off. */
void exchanges_serve_visitors(struct exchanges *all);
bool exchanges_wait_for_turns(const struct exchanges *all);
/* Now and then. Refuses those that have waited too long for a worker to begin. */
void exchanges_refuse_overdue(struct exchanges *all);
/* Refuses those that have not begun, and breaks off downloads. The rest are answered: wait until none is
 * paused. */
void exchanges_stop(struct exchanges *all);

struct exchange *exchange_open(struct exchanges *all, struct visitor *visitor, void *connection);
/* With the request's head filled in: routes it, and may refuse it. `declared_size` is that of its body. */
void exchange_begin(struct exchange *exchange, uint64_t declared_size);
void exchange_add_body(struct exchange *exchange, const char *bytes, size_t length);
/* With the whole request in. Unless `step` is STEP_SEND at once, the connection is paused until it is. */
void exchange_answer(struct exchange *exchange);
/* Instead of that, for one that is refused with its body unread: its step is STEP_SEND at once. */
void exchange_answer_early(struct exchange *exchange);

enum { EXCHANGE_PAUSED = 0, EXCHANGE_ENDED = -1, EXCHANGE_BROKEN = -2 };
/* The reply is the request's content, or else a download or a live stream. This writes its next bytes, and
 * returns their number or one of the above. */
ssize_t exchange_read(struct exchange *exchange, char *block, size_t size);
/* It must not be paused. */
void exchange_close(struct exchange *exchange);

/* For struct visitors, and for the feed, whose streams are owned by exchanges. */
void exchange_interrupt(struct exchange *exchange);
void exchange_wake(void *owner);
void exchange_drop(void *owner);
int64_t exchange_origin(void *owner);

#endif
