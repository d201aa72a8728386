/* Linked lists whose links are inside their items: TAILQ and LIST, as queue(7) describes them. */
#ifndef OS_LISTS_H
#define OS_LISTS_H

#include <sys/queue.h>

#endif
