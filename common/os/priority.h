/* Who gets a core first when there are too few. The referee's loop, the writer and the organisers' worker
 * keep the priority with which the server was started. */
#ifndef OS_PRIORITY_H
#define OS_PRIORITY_H

enum {
    NICENESS_FOR_HTTP = 2, /* no more, since the organisers' requests pass through that thread too */
    NICENESS_FOR_VISITORS = 10,
};

/* For the calling thread. It does nothing where that would lower the whole process. */
void lower_thread_priority(int niceness);

#endif
