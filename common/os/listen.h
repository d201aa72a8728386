/* Listening sockets and addresses. */
#ifndef OS_LISTEN_H
#define OS_LISTEN_H

#include <sys/socket.h>

#include "common/text/problem.h"

/* Returns a listening socket, or -1. Port 0 picks a free one, and `port` is set to it. `flag` is the flag
 * that chooses this port, for the message. */
int listen_on(const char *address, int *port, const char *flag, struct problem *problem);

/* The address alone, as text. An IPv4 client of an IPv6 socket gets its IPv4 form. */
void write_address(const struct sockaddr *address, char *text, size_t size);

#endif
