#include "common/os/listen.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

#include "common/sentences.h"

static bool bind_and_listen(int listener, const struct addrinfo *place, int *port)
{
    /* So that a restart can have the port while the last run's connections are still winding down. */
    int yes = 1;
    struct sockaddr_in6 bound = {0}; /* both families keep their port in the same place */
    socklen_t size = sizeof bound;
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(listener, place->ai_addr, place->ai_addrlen) != 0 || listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&bound, &size) != 0)
        return false;
    *port = ntohs(bound.sin6_port);
    return true;
}

static void explain(int cause, const char *address, int port, const char *flag, struct problem *problem)
{
    if (cause == EADDRINUSE)
        problem_set(problem, PROBLEM_FAILURE, SAY(port_in_use, port, flag));
    else if (cause == EADDRNOTAVAIL)
        problem_set(problem, PROBLEM_FAILURE, SAY(not_our_address, address));
    else
        problem_set(problem, PROBLEM_FAILURE, SAY(cannot_listen, address, port, strerror(cause), flag));
}

int listen_on(const char *address, int *port, const char *flag, struct problem *problem)
{
    char service[16];
    snprintf(service, sizeof service, "%d", *port);
    struct addrinfo *place;
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    if (getaddrinfo(address, service, &hints, &place) != 0) {
        problem_set(problem, PROBLEM_INVALID, SAY(not_an_ip_address, address));
        return NO_SOCKET;
    }
    int listener = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (!bind_and_listen(listener, place, port)) {
        explain(errno, address, *port, flag, problem);
        socket_close(listener);
        listener = NO_SOCKET;
    }
    freeaddrinfo(place);
    return listener;
}
