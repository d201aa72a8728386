/* A child on three pipes, with a keeper that ends its process group when we end. program.h tells the story.
 */
#ifndef CLIENTS_BOT_KEPT_CHILD_H
#define CLIENTS_BOT_KEPT_CHILD_H

#include <sys/types.h>

#include "common/text/problem.h"

struct kept_child {
    pid_t pid;
    pid_t keeper; /* its id is the group's */
    int lifeline;
    int pipes[3]; /* our ends of its standard input, output and error: they do not block, and are the caller's
                   */
};

bool kept_child_spawn(struct kept_child *child, char *const command[], const char *const variables[],
                      struct problem *problem);

/* If it has ended, says how: "ended with status 1". */
bool kept_child_ended(const struct kept_child *child, char *how, size_t size);

void kept_child_kill(struct kept_child *child);

#endif
