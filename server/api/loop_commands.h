/* Requests on their way to the referee's loop and back. One comes back only when all that it saw or changed
 * is stored. Each HTTP connection has one at most, which bounds the queues. Visitors' commands get only a
 * little of each turn of the loop, so that however many wait, a move does not. */
#ifndef API_LOOP_COMMANDS_H
#define API_LOOP_COMMANDS_H

#include "server/api/request.h"

struct loop_command {
    struct request *request;
    bool comes_first; /* before all visitors' */
    bool succeeded;
    int64_t after;
    struct loop_command *next;
};

struct loop_command_queue {
    struct loop_command *first;
    struct loop_command *last;
};

struct loop_commands {
    uv_async_t *wake_referee;
    uv_async_t *wake_http;
    struct loop_command_queue waiting; /* for the disk; the referee's alone */
    atomic_bool any_sent;
    atomic_bool news_wanted; /* set by HTTP, to be woken once after the next commit */

    uv_mutex_t mutex; /* guards the rest */
    struct loop_command_queue sent_first;
    struct loop_command_queue sent;
    struct loop_command_queue done;
    bool closed;
};

void loop_commands_init(struct loop_commands *commands, uv_async_t *wake_referee);
void loop_commands_free(struct loop_commands *commands);

/* On the HTTP thread. False, with the request's problem set, if the referee has stopped. */
bool loop_commands_send(struct loop_commands *commands, struct loop_command *command);
/* Takes those that have come back, as a list. */
struct loop_command *loop_commands_collect(struct loop_commands *commands);

/* On the referee's loop. Runs some of those that were sent; returns those whose changes are stored. */
void loop_commands_run(struct loop_commands *commands, struct runtime *runtime);
void loop_commands_return(struct loop_commands *commands, const struct runtime *runtime);
/* Something has been stored. */
void loop_commands_announce(struct loop_commands *commands);
/* Returns them all, and takes no more. */
void loop_commands_close(struct loop_commands *commands, const struct runtime *runtime);

#endif
