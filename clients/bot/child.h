/* Starting and killing a process group that cannot outlive us. program.h tells the story. */
#ifndef CLIENTS_BOT_CHILD_H
#define CLIENTS_BOT_CHILD_H

#include <sys/types.h>

#include "text/problem.h"

struct child {
    pid_t pid;
    pid_t keeper; /* its id is the group's */
    int lifeline;
    int pipes[3]; /* our ends of its standard input, output and error: they do not block, and are the caller's
                   */
};

bool child_spawn(struct child *child, char *const command[], const char *const variables[],
                 struct problem *problem);

/* If it has ended, says how: "ended with status 1". */
bool child_ended(const struct child *child, char *how, size_t size);

void child_kill(struct child *child);

#endif
