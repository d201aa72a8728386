/* The floor: a bare relay. Connections are paired in the order in which they come, and each line from one
 * becomes a line of a fixed size to the other. It prints its port, and ends after the given seconds. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/text/alloc.h"
#include "common/text/units.h"

enum { LONGEST_LINE = 4096 };

static char line[LONGEST_LINE];
static int64_t line_size;
static uv_tcp_t *sockets;
static int64_t socket_count;
static int64_t accepted;

static void lend_input(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char input[64 * 1024];
    (void)handle;
    (void)wanted;
    *buffer = uv_buf_init(input, sizeof input);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *buffer)
{
    if (length < 0) {
        uv_stop(stream->loop);
        return;
    }
    uv_stream_t *partner = (uv_stream_t *)&sockets[((uv_tcp_t *)stream - sockets) ^ 1];
    uv_buf_t out = uv_buf_init(line, (unsigned)line_size);
    const char *end = buffer->base + length;
    for (const char *at = buffer->base; (at = memchr(at, '\n', (size_t)(end - at))); at++)
        uv_try_write(partner, &out, 1);
}

static void on_connection(uv_stream_t *listener, int status)
{
    if (status < 0 || accepted == socket_count)
        abort();
    uv_tcp_t *socket = &sockets[accepted++];
    uv_tcp_init(listener->loop, socket);
    if (uv_accept(listener, (uv_stream_t *)socket) != 0)
        abort();
    uv_tcp_nodelay(socket, 1);
    for (int64_t i = 0; accepted == socket_count && i < socket_count; i++)
        uv_read_start((uv_stream_t *)&sockets[i], lend_input, on_read);
}

static void on_time(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

int main(int argc, char **argv)
{
    int64_t seconds;
    if (argc != 4 || !read_whole(argv[1], &socket_count) || !read_whole(argv[2], &line_size) ||
        !read_whole(argv[3], &seconds) || socket_count % 2 || line_size < 1 || line_size > LONGEST_LINE) {
        fputs("usage: bench-floor CONNECTIONS LINE_SIZE SECONDS\n", stderr);
        return 2;
    }
    signal(SIGPIPE, SIG_IGN);
    memset(line, 'x', sizeof line);
    line[line_size - 1] = '\n';
    sockets = must_alloc((size_t)socket_count, sizeof *sockets);

    uv_loop_t *loop = uv_default_loop();
    uv_tcp_t listener;
    uv_timer_t timer;
    struct sockaddr_in address;
    int size = sizeof address;
    uv_ip4_addr("127.0.0.1", 0, &address);
    uv_tcp_init(loop, &listener);
    if (uv_tcp_bind(&listener, (struct sockaddr *)&address, 0) != 0 ||
        uv_listen((uv_stream_t *)&listener, SOMAXCONN, on_connection) != 0 ||
        uv_tcp_getsockname(&listener, (struct sockaddr *)&address, &size) != 0)
        return 1;
    printf("%d\n", ntohs(address.sin_port));
    fflush(stdout);
    uv_timer_init(loop, &timer);
    uv_timer_start(&timer, on_time, (uint64_t)SECONDS(seconds), 0);
    uv_run(loop, UV_RUN_DEFAULT);
    return 0;
}
