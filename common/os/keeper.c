#include "common/os/keeper.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "common/os/socket.h"
#include "common/text/buffer.h"

/* Each line that it reads is the whole list of targets. It is a shell rather than a copy of this program, so
 * that killing us by name does not take the keeper too. */
static char script[] = "trap '' HUP INT TERM; while read -r line; do targets=$line; done; "
                       "[ -z \"$targets\" ] || kill -s KILL -- $targets";

static struct {
    uv_mutex_t mutex; /* guards the rest */
    int connection;
    int pid;
    int *targets;
    size_t count;
    size_t capacity;
} keeper = {.connection = NO_SOCKET};

static void dismiss(void)
{
    if (keeper.connection == NO_SOCKET)
        return;
    socket_hang_up(keeper.connection);
    socket_close(keeper.connection);
    keeper.connection = NO_SOCKET;
    waitpid(keeper.pid, NULL, 0);
}

static void dismiss_at_exit(void)
{
    uv_mutex_lock(&keeper.mutex);
    dismiss();
    uv_mutex_unlock(&keeper.mutex);
}

static void set_up(void)
{
    if (uv_mutex_init(&keeper.mutex) != 0 || atexit(dismiss_at_exit) != 0)
        abort();
}

/* It outlasts every loop, so it is started on one of its own, which then forgets it. */
static os_error spawn_shell(int input)
{
    uv_loop_t loop;
    uv_process_t process;
    os_error error = uv_loop_init(&loop);
    if (error)
        return error;
    error = uv_spawn(&loop, &process,
                     &(uv_process_options_t){.file = "/bin/sh",
                                             .args = (char *[]){"sh", "-c", script, NULL},
                                             .env = (char *[]){NULL},
                                             .cwd = "/",
                                             .flags = UV_PROCESS_DETACHED,
                                             .stdio_count = 1,
                                             .stdio = &(uv_stdio_container_t){UV_INHERIT_FD, {.fd = input}}});
    keeper.pid = error ? 0 : process.pid;
    uv_close((uv_handle_t *)&process, NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return error;
}

static os_error start(void)
{
    uv_os_sock_t ends[2];
    os_error error = uv_socketpair(SOCK_STREAM, 0, ends, 0, 0);
    if (error)
        return error;
    error = spawn_shell(ends[1]);
    socket_close(ends[1]);
    if (error)
        socket_close(ends[0]);
    else
        keeper.connection = ends[0];
    return error;
}

static bool send_targets(void)
{
    struct text line = {0};
    for (size_t i = 0; i < keeper.count; i++)
        text_format(&line, "%d ", keeper.targets[i]);
    text_add_char(&line, '\n');
    bool sent = send(keeper.connection, line.data, line.length, MSG_NOSIGNAL) == (ssize_t)line.length;
    text_free(&line);
    return sent;
}

/* There is none yet at first, and later somebody may have killed it. */
static os_error inform(void)
{
    if (send_targets())
        return 0;
    dismiss();
    os_error error = start();
    if (!error)
        send_targets();
    return error;
}

os_error keeper_prepare(void)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, set_up);
    uv_mutex_lock(&keeper.mutex);
    os_error error = inform();
    uv_mutex_unlock(&keeper.mutex);
    return error;
}

void keeper_add(int target)
{
    uv_mutex_lock(&keeper.mutex);
    keeper.targets = must_grow(keeper.targets, &keeper.capacity, keeper.count + 1, sizeof *keeper.targets);
    keeper.targets[keeper.count++] = target;
    inform();
    uv_mutex_unlock(&keeper.mutex);
}

void keeper_remove(int target)
{
    uv_mutex_lock(&keeper.mutex);
    for (size_t i = keeper.count; i-- > 0;)
        if (keeper.targets[i] == target)
            keeper.targets[i] = keeper.targets[--keeper.count];
    inform();
    uv_mutex_unlock(&keeper.mutex);
}
