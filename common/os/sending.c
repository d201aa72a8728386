#include "common/os/sending.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

enum { MOST_UNSENT = 32 * 1024 };

void limit_unsent(int socket)
{
#ifdef TCP_NOTSENT_LOWAT
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){MOST_UNSENT}, sizeof(int));
#else
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &(int){4 * MOST_UNSENT}, sizeof(int));
#endif
}

void hang_up(int socket)
{
    shutdown(socket, SHUT_RDWR);
}

void break_off(int socket)
{
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    hang_up(socket);
}
