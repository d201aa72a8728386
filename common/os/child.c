#include "common/os/child.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/descriptor.h"
#include "common/os/environment.h"
#include "common/os/keeper.h"
#include "common/text/alloc.h"

struct child {
    uv_process_t process;
    int target; /* of signals: its group, or itself; 0 once it has ended */
    int status;
    int signal;
    bool freed; /* by its owner */
    void (*ended)(void *context);
    void *context;
};

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

static void on_exit_of_child(uv_process_t *process, int64_t status, int signal)
{
    struct child *child = process->data;
    bool leads_a_group = child->target < 0;
    if (leads_a_group)
        child_kill(child);
    keeper_remove(child->target);
    child->target = 0;
    child->status = (int)status;
    child->signal = signal;
    if (child->freed)
        uv_close((uv_handle_t *)process, on_closed);
    else if (child->ended)
        child->ended(child->context);
}

/* libuv would make a pair of sockets, which a program cannot open again as /dev/stdout. */
static os_error open_pipe(uv_pipe_t *ours, bool is_input, uv_file *theirs)
{
    uv_file ends[2];
    os_error error = is_input ? uv_pipe(ends, 0, UV_NONBLOCK_PIPE) : uv_pipe(ends, UV_NONBLOCK_PIPE, 0);
    if (error)
        return error;
    uv_file our_end = is_input ? ends[1] : ends[0];
    *theirs = is_input ? ends[0] : ends[1];
    error = uv_pipe_open(ours, our_end);
    if (error)
        descriptor_close(our_end);
    return error;
}

static os_error open_streams(const struct child_options *options, uv_file theirs[CHILD_STREAMS])
{
    os_error error = 0;
    for (int stream = 0; stream < CHILD_STREAMS && !error; stream++) {
        if (options->pipes[stream])
            error = open_pipe(options->pipes[stream], stream == CHILD_INPUT, &theirs[stream]);
        else if (options->log && stream != CHILD_INPUT)
            error = descriptor_open_to_append(&theirs[stream], options->log);
    }
    return error;
}

static os_error spawn(struct child **started, uv_loop_t *loop, const struct child_options *options,
                      const uv_file theirs[CHILD_STREAMS])
{
    uv_stdio_container_t streams[CHILD_STREAMS];
    for (int stream = 0; stream < CHILD_STREAMS; stream++)
        streams[stream] = (uv_stdio_container_t){theirs[stream] == NO_FILE ? UV_IGNORE : UV_INHERIT_FD,
                                                 {.fd = theirs[stream]}};
    const char **environment = environment_with(options->variables, options->hidden);
    struct child *child = must_alloc(1, sizeof *child);
    *child = (struct child){.process.data = child, .ended = options->ended, .context = options->context};
    os_error error =
        uv_spawn(loop, &child->process,
                 &(uv_process_options_t){.exit_cb = on_exit_of_child,
                                         .file = options->words[0],
                                         .args = (char **)options->words,
                                         .env = (char **)environment,
                                         .flags = options->in_background ? 0 : UV_PROCESS_DETACHED,
                                         .stdio_count = CHILD_STREAMS,
                                         .stdio = streams});
    free(environment);
    if (error) {
        child_free(child);
        return error;
    }
    child->target = options->in_background ? child_id(child) : -child_id(child);
    keeper_add(child->target);
    if (options->in_background)
        uv_os_setpriority(child_id(child), UV_PRIORITY_LOW);
    *started = child;
    return 0;
}

os_error child_start(struct child **child, uv_loop_t *loop, const struct child_options *options)
{
    uv_file theirs[CHILD_STREAMS] = {NO_FILE, NO_FILE, NO_FILE};
    *child = NULL;
    os_error error = keeper_prepare();
    if (!error)
        error = open_streams(options, theirs);
    if (!error)
        error = spawn(child, loop, options, theirs);
    for (int stream = 0; stream < CHILD_STREAMS; stream++)
        descriptor_close(theirs[stream]);
    return error;
}

int child_id(const struct child *child)
{
    return uv_process_get_pid(&child->process);
}

bool child_is_running(const struct child *child)
{
    return child->target != 0;
}

const char *child_write_end(const struct child *child, char text[CHILD_END_SIZE])
{
    enum { SIGNALLED = 128 }; /* a shell whose command crashed ends with this plus the signal's number */
    int signal = child->signal;
    if (child->status > SIGNALLED && child->status < SIGNALLED + NSIG)
        signal = child->status - SIGNALLED;
    if (signal)
        snprintf(text, CHILD_END_SIZE, "crashed (%s)", strsignal(signal));
    else
        snprintf(text, CHILD_END_SIZE, "ended with status %d", child->status);
    return text;
}

void child_ask_to_end(struct child *child)
{
    if (child_is_running(child))
        uv_kill(child->target, SIGTERM);
}

void child_kill(struct child *child)
{
    if (child_is_running(child))
        uv_kill(child->target, SIGKILL);
}

void child_free(struct child *child)
{
    if (!child)
        return;
    child->freed = true;
    if (child_is_running(child))
        child_kill(child);
    else
        uv_close((uv_handle_t *)&child->process, on_closed);
}
