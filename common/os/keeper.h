/* For child.c. The keeper is a small process that kills our children if we end without doing so, even by
 * kill -9. It waits on a connection from us, which the system closes when we end. Any thread may call these.
 *
 * `target` is as kill(2) takes it: a process, or the negative of a process group. */
#ifndef OS_KEEPER_H
#define OS_KEEPER_H

#include "common/os/error.h"

/* Starts the keeper, if there is none, so that a child is not left unkept for as long as that takes. */
os_error keeper_prepare(void);

void keeper_add(int target);
void keeper_remove(int target);

#endif
