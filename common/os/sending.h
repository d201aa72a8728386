/* How much the system keeps for a peer that does not read. Left alone, it queues megabytes for each, out of
 * memory that the bots' sockets need too, and goes on holding them after the socket is closed. */
#ifndef OS_SENDING_H
#define OS_SENDING_H

/* Keeps little that has not been sent yet. A peer that reads is served as fast as before. */
void limit_unsent(int socket);

/* Ends the connection. Its owner still closes the socket. */
void hang_up(int socket);
/* The same, but what is unsent is then thrown away. */
void break_off(int socket);

#endif
