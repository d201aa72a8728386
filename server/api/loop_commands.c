#include "server/api/loop_commands.h"

#include <stdlib.h>
#include <string.h>

#include "server/sentences.h"

#define VISITORS_TIME_NS 500000 /* in one turn of the loop */

static void push(struct loop_command_queue *queue, struct loop_command *command)
{
    command->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = command;
    queue->last = command;
}

static struct loop_command *take_all(struct loop_commands *commands, struct loop_command_queue *queue)
{
    uv_mutex_lock(&commands->mutex);
    struct loop_command *first = queue->first;
    queue->first = NULL;
    uv_mutex_unlock(&commands->mutex);
    return first;
}

static struct loop_command *take_one(struct loop_commands *commands, struct loop_command_queue *queue)
{
    uv_mutex_lock(&commands->mutex);
    struct loop_command *first = queue->first;
    if (first)
        queue->first = first->next;
    uv_mutex_unlock(&commands->mutex);
    return first;
}

void loop_commands_init(struct loop_commands *commands, uv_async_t *wake_referee)
{
    *commands = (struct loop_commands){wake_referee};
    if (uv_mutex_init(&commands->mutex) != 0)
        abort();
}

void loop_commands_free(struct loop_commands *commands)
{
    uv_mutex_destroy(&commands->mutex);
}

static bool refuse_for_stopping(struct request *request)
{
    return request_refuse(request, 503, SAY(stopped_before_storing));
}

bool loop_commands_send(struct loop_commands *commands, struct loop_command *command)
{
    uv_mutex_lock(&commands->mutex);
    bool open = !commands->closed;
    if (open) {
        push(command->comes_first ? &commands->sent_first : &commands->sent, command);
        commands->any_sent = true;
        uv_async_send(commands->wake_referee);
    }
    uv_mutex_unlock(&commands->mutex);
    return open || refuse_for_stopping(command->request);
}

struct loop_command *loop_commands_collect(struct loop_commands *commands)
{
    return take_all(commands, &commands->done);
}

static void hand_back(struct loop_commands *commands, struct loop_command *command)
{
    uv_mutex_lock(&commands->mutex);
    push(&commands->done, command);
    uv_mutex_unlock(&commands->mutex);
    uv_async_send(commands->wake_http);
}

static bool only_looks(const struct loop_command *command)
{
    return strcmp(command->request->route->method, "GET") == 0;
}

static void run(struct loop_commands *commands, struct loop_command *command, struct runtime *runtime)
{
    struct request *request = command->request;
    if (runtime->sessions.storage_failing && !only_looks(command)) {
        command->succeeded = request_refuse(request, 503, SAY(storage_failing_nothing_changed));
        hand_back(commands, command);
        return;
    }
    command->succeeded = request->route->act(request, runtime);
    command->after = referee_counters(runtime->referee).seq;
    push(&commands->waiting, command);
}

void loop_commands_run(struct loop_commands *commands, struct runtime *runtime)
{
    if (!atomic_exchange(&commands->any_sent, false))
        return;
    for (struct loop_command *command = take_all(commands, &commands->sent_first), *next; command;
         command = next) {
        next = command->next;
        run(commands, command, runtime);
    }
    for (uint64_t began_at = uv_hrtime(); uv_hrtime() - began_at < VISITORS_TIME_NS;) {
        struct loop_command *command = take_one(commands, &commands->sent);
        if (!command)
            return;
        run(commands, command, runtime);
    }
    commands->any_sent = true;
    uv_async_send(commands->wake_referee);
}

void loop_commands_return(struct loop_commands *commands, const struct runtime *runtime)
{
    for (struct loop_command *command; (command = commands->waiting.first);) {
        bool stored = command->after <= runtime->sessions.stored;
        if (!stored && !runtime->sessions.storage_failing && !commands->closed)
            return;
        if (!stored && commands->closed)
            command->succeeded = refuse_for_stopping(command->request);
        else if (!stored && command->succeeded && !only_looks(command))
            command->succeeded = request_refuse(command->request, 503, SAY(accepted_but_not_stored));
        commands->waiting.first = command->next;
        hand_back(commands, command);
    }
}

void loop_commands_announce(struct loop_commands *commands)
{
    if (commands->news_wanted && atomic_exchange(&commands->news_wanted, false))
        uv_async_send(commands->wake_http);
}

static void give_up(struct loop_commands *commands, struct loop_command_queue *queue)
{
    for (struct loop_command *command; (command = take_one(commands, queue));) {
        command->after = INT64_MAX;
        push(&commands->waiting, command);
    }
}

void loop_commands_close(struct loop_commands *commands, const struct runtime *runtime)
{
    uv_mutex_lock(&commands->mutex);
    commands->closed = true;
    uv_mutex_unlock(&commands->mutex);
    give_up(commands, &commands->sent_first);
    give_up(commands, &commands->sent);
    loop_commands_return(commands, runtime);
}
