/* Opening a port. */
#ifndef OS_LISTEN_H
#define OS_LISTEN_H

#include "common/os/socket.h"
#include "common/text/problem.h"

/* Returns a listening socket, or NO_SOCKET. Port 0 picks a free one, and `port` is set to it. `flag` is the
 * flag that chooses this port, for the message. */
int listen_on(const char *address, int *port, const char *flag, struct problem *problem);

#endif
