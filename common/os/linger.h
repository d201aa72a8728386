/* Closing a socket so that its last words arrive. Closed with input unread, it would send a reset, and the
 * peer might never see why it was turned away. So it is half-closed, and drained for a moment. */
#ifndef OS_LINGER_H
#define OS_LINGER_H

#include <uv.h>

enum { MOST_LINGERING = 16 };

/* One for each loop. Start with `struct lingering lingering = {loop}`. */
struct lingering {
    uv_loop_t *loop;
    struct closing_socket *places[MOST_LINGERING];
    unsigned next;
};

/* Keeps a copy of the descriptor, which the caller then closes as usual. The oldest makes room. */
void linger(struct lingering *lingering, int socket);

/* Closes them all. The loop must run once more. */
void lingering_stop(struct lingering *lingering);

#endif
