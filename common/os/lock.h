/* A file that one process at a time may hold. The system lets go of it when that process ends, however it
 * ends. `holder` is set to the process that has it: 0 for none, and -1 for one in another container. */
#ifndef OS_LOCK_H
#define OS_LOCK_H

#include "common/os/error.h"

/* Holds it until this process ends, and makes the file if need be. UV_EBUSY if it cannot be had. */
os_error lock_take(const char *path, long *holder);

/* The process that holds it must never call this, which would let go of it. */
os_error lock_find_holder(const char *path, long *holder);

#endif
