/* libuv carries a child's streams and the news of its end, but posix_spawn starts it. libuv 1.44 would fork,
 * which holds up every thread of a large server. It can give a child no process group without a new session,
 * and it hands a file that is no program to the shell.
 *
 * Each child shares a process group with its keeper, a small process that kills the group if we end without
 * doing so, even by kill -9. */
#include "common/os/child.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/os/child_streams.h"
#include "common/os/descriptor.h"
#include "common/os/environment.h"
#include "common/text/alloc.h"

#define SHELL "/bin/sh"

enum { NEW_GROUP = 0 };

struct child {
    pid_t id;
    pid_t keeper;      /* which leads the group; 0 once the child has ended */
    uv_file to_keeper; /* nothing is written to it */
    uv_signal_t watcher;
    bool is_shell;
    int status; /* as waitpid gives it */
    bool freed; /* by its owner */
    void (*ended)(void *context);
    void *context;
};

static os_error spawn(pid_t *id, pid_t group, const char *const *words, char *const *environment,
                      const char *folder, const uv_file streams[CHILD_STREAMS])
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (folder)
        posix_spawn_file_actions_addchdir_np(&actions, folder);
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        if (streams[stream] == NO_FILE)
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    int error = posix_spawnp(id, words[0], &actions, &attributes, (char **)words, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return uv_translate_sys_error(error);
}

/* The keeper waits on a pipe from us, which the system closes when we end, and then kills its group. It is a
 * shell rather than a copy of this program, so that killing us by name does not take the keeper too. */
static os_error start_keeper(struct child *child)
{
    static const char *const words[] = {SHELL, "-c", "trap '' HUP INT TERM; read -r line; kill -9 0", NULL};
    uv_file ends[2];
    os_error error = uv_pipe(ends, 0, 0);
    if (error)
        return error;
    child->to_keeper = ends[1];
    error = spawn(&child->keeper, NEW_GROUP, words, (char *[]){NULL}, NULL,
                  (uv_file[]){ends[0], NO_FILE, NO_FILE});
    descriptor_close(ends[0]);
    return error;
}

/* The group is killed before its leader is waited for, so its number cannot yet be anyone else's. */
static void end_group(struct child *child)
{
    if (child->keeper) {
        uv_kill(-child->keeper, SIGKILL);
        waitpid(child->keeper, NULL, 0);
    }
    child->keeper = 0;
    descriptor_close(child->to_keeper);
    uv_signal_stop(&child->watcher);
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

static void on_some_child_ended(uv_signal_t *watcher, int signal)
{
    (void)signal;
    struct child *child = watcher->data;
    if (waitpid(child->id, &child->status, WNOHANG) != child->id)
        return;
    end_group(child);
    if (child->freed)
        uv_close((uv_handle_t *)watcher, on_closed);
    else if (child->ended)
        child->ended(child->context);
}

static os_error start_program(struct child *child, const struct child_options *options)
{
    const char *const shell[] = {SHELL, "-c", options->command, NULL};
    uv_file theirs[CHILD_STREAMS];
    char **environment = environment_with(options->variables, options->hidden);
    os_error error = child_streams_open(options, theirs);
    if (!error)
        error = spawn(&child->id, child->keeper, options->command ? shell : options->words, environment,
                      options->folder, theirs);
    if (!error && options->in_background)
        uv_os_setpriority(child->id, UV_PRIORITY_LOW);
    environment_free(environment);
    child_streams_close(theirs);
    return error;
}

os_error child_start(struct child **started, uv_loop_t *loop, const struct child_options *options)
{
    struct child *child = must_alloc(1, sizeof *child);
    *child = (struct child){.to_keeper = NO_FILE,
                            .watcher.data = child,
                            .is_shell = options->command != NULL,
                            .ended = options->ended,
                            .context = options->context};
    uv_signal_init(loop, &child->watcher);
    os_error error = uv_signal_start(&child->watcher, on_some_child_ended, SIGCHLD);
    if (!error)
        error = start_keeper(child);
    if (!error)
        error = start_program(child, options);
    if (error) {
        end_group(child);
        child_free(child);
    }
    *started = error ? NULL : child;
    return error;
}

int child_id(const struct child *child)
{
    return child->id;
}

bool child_is_running(const struct child *child)
{
    return child->keeper != 0;
}

const char *child_write_end(const struct child *child, char text[CHILD_END_SIZE])
{
    enum { SIGNALLED = 128 }; /* a shell whose command crashed ends with this plus the signal's number */
    int status = WEXITSTATUS(child->status);
    if (WIFSIGNALED(child->status))
        snprintf(text, CHILD_END_SIZE, "crashed (%s)", strsignal(WTERMSIG(child->status)));
    else if (child->is_shell && status > SIGNALLED && status < SIGNALLED + NSIG)
        snprintf(text, CHILD_END_SIZE, "crashed (%s)", strsignal(status - SIGNALLED));
    else
        snprintf(text, CHILD_END_SIZE, "ended with status %d", status);
    return text;
}

static void send_signal(struct child *child, int signal)
{
    if (!child_is_running(child))
        return;
    uv_kill(-child->keeper, signal);
    bool has_left_its_group = getpgid(child->id) != child->keeper;
    if (has_left_its_group)
        uv_kill(child->id, signal);
}

void child_ask_to_end(struct child *child)
{
    send_signal(child, SIGTERM);
}

void child_kill(struct child *child)
{
    send_signal(child, SIGKILL);
}

void child_free(struct child *child)
{
    if (!child)
        return;
    child->freed = true;
    if (child_is_running(child))
        child_kill(child);
    else
        uv_close((uv_handle_t *)&child->watcher, on_closed);
}

const char *child_advice(os_error error)
{
    if (error == UV_ENOENT)
        return "give its path, with ./ in front if it is in this folder";
    if (error == UV_EACCES)
        return "make it executable with chmod +x, or put its interpreter in front of it";
    return error == OS_NOT_A_PROGRAM ? "put its interpreter in front of it, such as python3 or wine" : NULL;
}
