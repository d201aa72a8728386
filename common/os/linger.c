#include "common/os/linger.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/text/alloc.h"

enum { LINGER_MS = 2000 };

struct lingerer {
    struct lingerer **place;
    uv_tcp_t socket;
    uv_timer_t timer;
    int open_handles;
    char scrap[16384];
};

static void on_closed(uv_handle_t *handle)
{
    struct lingerer *lingerer = handle->data;
    if (--lingerer->open_handles == 0)
        free(lingerer);
}

static void let_go(struct lingerer *lingerer)
{
    if (!lingerer)
        return;
    *lingerer->place = NULL;
    uv_close((uv_handle_t *)&lingerer->socket, on_closed);
    uv_close((uv_handle_t *)&lingerer->timer, on_closed);
}

static void lend_scrap(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    struct lingerer *lingerer = handle->data;
    *buffer = uv_buf_init(lingerer->scrap, sizeof lingerer->scrap);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    (void)buffer;
    if (length < 0)
        let_go(stream->data);
}

static void on_time(uv_timer_t *timer)
{
    let_go(timer->data);
}

void linger(struct lingering *lingering, int socket)
{
    struct lingerer **place = &lingering->places[lingering->next++ % MOST_LINGERING];
    let_go(*place);
    shutdown(socket, SHUT_WR);
    int copy = fcntl(socket, F_DUPFD_CLOEXEC, 3);
    if (copy < 0)
        return;

    struct lingerer *lingerer = *place = must_alloc(1, sizeof *lingerer);
    lingerer->place = place;
    lingerer->open_handles = 2;
    uv_tcp_init(lingering->loop, &lingerer->socket);
    uv_timer_init(lingering->loop, &lingerer->timer);
    lingerer->socket.data = lingerer->timer.data = lingerer;
    uv_timer_start(&lingerer->timer, on_time, LINGER_MS, 0);
    if (uv_tcp_open(&lingerer->socket, copy) == 0)
        uv_read_start((uv_stream_t *)&lingerer->socket, lend_scrap, on_read);
    else
        close(copy);
}

void lingering_stop(struct lingering *lingering)
{
    for (int i = 0; i < MOST_LINGERING; i++)
        let_go(lingering->places[i]);
}
