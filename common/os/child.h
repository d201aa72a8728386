/* Child processes that never outlive the thread that started them. Each has a process group of its own, so a
 * Ctrl-C reaches only the parent, and stopping a child stops whatever it has started. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include <limits.h>
#include <sys/types.h>

#include "common/text/problem.h"

struct child_options {
    const char *const *words;       /* the program's path and its arguments, ended by NULL */
    const char *const *environment; /* "NAME=value" to add, ended by NULL; or NULL */
    const char *log;                /* the file that takes its output; NULL to discard it */
    int niceness;
};

/* `pid` is 0 unless it may be running. */
struct child {
    pid_t pid;
    int status; /* as waitpid gives it, once it has ended */
};

bool child_start(struct child *child, const struct child_options *options, struct problem *problem);
bool child_is_running(struct child *child);
/* Sends SIGKILL and does not wait: child_is_running clears it away. */
void child_signal_end(struct child *child);
/* Sends SIGTERM, and SIGKILL to whatever is left a few seconds later. */
void child_stop(struct child *child);

/* The program of that name beside this one, or for NULL this one itself. */
bool find_own_program(const char *name, char path[PATH_MAX], struct problem *problem);

#endif
