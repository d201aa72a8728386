#include "common/os/socket.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_UNSENT = 32 * 1024 };
enum { PROBE_AFTER_SECONDS = 4, PROBE_EVERY_SECONDS = 2, PROBES = 3, DEAD_AFTER_MS = 10000 };

int socket_accept(int listener, struct sockaddr_storage *peer, socklen_t *size)
{
    int socket = accept4(listener, (struct sockaddr *)peer, size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (socket >= 0)
        return socket;
    return errno == EINTR || errno == ECONNABORTED ? UV_EAGAIN : uv_translate_sys_error(errno);
}

void socket_close(int socket)
{
    if (socket != NO_SOCKET)
        close(socket);
}

void socket_await(int socket, bool writing, int most_ms)
{
    poll(&(struct pollfd){.fd = socket, .events = writing ? POLLIN | POLLOUT : POLLIN}, 1, most_ms);
}

void socket_limit_unsent(int socket)
{
#ifdef TCP_NOTSENT_LOWAT
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){MOST_UNSENT}, sizeof(int));
#else
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &(int){4 * MOST_UNSENT}, sizeof(int));
#endif
}

void socket_probe_peer(uv_tcp_t *tcp)
{
    uv_os_fd_t socket;
    uv_tcp_keepalive(tcp, 1, PROBE_AFTER_SECONDS);
    if (uv_fileno((uv_handle_t *)tcp, &socket) != 0)
        return;
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPINTVL, &(int){PROBE_EVERY_SECONDS}, sizeof(int));
    setsockopt(socket, IPPROTO_TCP, TCP_KEEPCNT, &(int){PROBES}, sizeof(int));
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){DEAD_AFTER_MS}, sizeof(int));
}

void socket_hang_up(int socket)
{
    shutdown(socket, SHUT_RDWR);
}

void socket_break_off(int socket)
{
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    socket_hang_up(socket);
}
