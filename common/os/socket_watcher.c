#include "common/os/socket_watcher.h"

#include <stdlib.h>

#include "common/text/alloc.h"

struct watched_socket {
    uv_poll_t poll;
    struct socket_watcher *watcher;
    int events;
};

void socket_sets_clear(struct socket_sets *sets)
{
    FD_ZERO(&sets->reading);
    FD_ZERO(&sets->writing);
    FD_ZERO(&sets->failing);
    sets->highest = 0;
}

static void on_ready(uv_poll_t *poll, int status, int events)
{
    (void)events;
    struct watched_socket *watched = poll->data;
    watched->watcher->any_ready = true;
    if (status < 0) /* libuv has stopped watching it */
        watched->events = 0;
}

static void after_polling(uv_check_t *check)
{
    struct socket_watcher *watcher = check->data;
    if (!watcher->any_ready)
        return;
    watcher->any_ready = false;
    watcher->ready(watcher->context);
}

void socket_watcher_start(struct socket_watcher *watcher)
{
    uv_check_init(watcher->loop, &watcher->check);
    watcher->check.data = watcher;
    uv_check_start(&watcher->check, after_polling);
}

static struct watched_socket *add(struct socket_watcher *watcher, int socket)
{
    struct watched_socket *watched = must_alloc(1, sizeof *watched);
    if (uv_poll_init_socket(watcher->loop, &watched->poll, socket) != 0)
        abort();
    watched->poll.data = watched;
    watched->watcher = watcher;
    return watched;
}

static void watch(struct socket_watcher *watcher, int socket, int events)
{
    if (!events) {
        socket_watcher_forget(watcher, socket);
        return;
    }
    if (!watcher->sockets[socket])
        watcher->sockets[socket] = add(watcher, socket);
    struct watched_socket *watched = watcher->sockets[socket];
    if (events != watched->events)
        uv_poll_start(&watched->poll, events, on_ready);
    watched->events = events;
}

void socket_watcher_set(struct socket_watcher *watcher, const struct socket_sets *sets)
{
    if (sets->highest >= watcher->end)
        watcher->end = sets->highest + 1;
    for (int socket = 0; socket < watcher->end; socket++)
        watch(watcher, socket,
              (FD_ISSET(socket, &sets->reading) ? UV_READABLE : 0) |
                  (FD_ISSET(socket, &sets->writing) ? UV_WRITABLE : 0));
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

void socket_watcher_forget(struct socket_watcher *watcher, int socket)
{
    if (socket >= watcher->end || !watcher->sockets[socket])
        return;
    uv_close((uv_handle_t *)&watcher->sockets[socket]->poll, on_closed);
    watcher->sockets[socket] = NULL;
}

void socket_watcher_stop(struct socket_watcher *watcher)
{
    for (int socket = 0; socket < watcher->end; socket++)
        socket_watcher_forget(watcher, socket);
    uv_close((uv_handle_t *)&watcher->check, NULL);
}
