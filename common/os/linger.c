#include "common/os/linger.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/text/alloc.h"

enum { LINGER_MS = 2000 };

struct closing_socket {
    struct closing_socket **place;
    uv_tcp_t socket;
    uv_timer_t timer;
    int open_handles;
    char discarded[16384];
};

static void on_closed(uv_handle_t *handle)
{
    struct closing_socket *closing_socket = handle->data;
    if (--closing_socket->open_handles == 0)
        free(closing_socket);
}

static void close_now(struct closing_socket *closing_socket)
{
    if (!closing_socket)
        return;
    *closing_socket->place = NULL;
    uv_close((uv_handle_t *)&closing_socket->socket, on_closed);
    uv_close((uv_handle_t *)&closing_socket->timer, on_closed);
}

static void lend_room(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    struct closing_socket *closing_socket = handle->data;
    *buffer = uv_buf_init(closing_socket->discarded, sizeof closing_socket->discarded);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    (void)buffer;
    if (length < 0)
        close_now(stream->data);
}

static void on_time(uv_timer_t *timer)
{
    close_now(timer->data);
}

void linger(struct lingering *lingering, int socket)
{
    struct closing_socket **place = &lingering->places[lingering->next++ % MOST_LINGERING];
    close_now(*place);
    shutdown(socket, SHUT_WR);
    int copy = fcntl(socket, F_DUPFD_CLOEXEC, 3);
    if (copy < 0)
        return;

    struct closing_socket *closing_socket = *place = must_alloc(1, sizeof *closing_socket);
    closing_socket->place = place;
    closing_socket->open_handles = 2;
    uv_tcp_init(lingering->loop, &closing_socket->socket);
    uv_timer_init(lingering->loop, &closing_socket->timer);
    closing_socket->socket.data = closing_socket->timer.data = closing_socket;
    uv_timer_start(&closing_socket->timer, on_time, LINGER_MS, 0);
    if (uv_tcp_open(&closing_socket->socket, copy) == 0)
        uv_read_start((uv_stream_t *)&closing_socket->socket, lend_room, on_read);
    else
        close(copy);
}

void lingering_stop(struct lingering *lingering)
{
    for (int i = 0; i < MOST_LINGERING; i++)
        close_now(lingering->places[i]);
}
