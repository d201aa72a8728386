/* What a sandbox needs of the system, beyond the tools that it is made with. */
#ifndef OS_CONFINEMENT_H
#define OS_CONFINEMENT_H

#include <stdint.h>

#include "common/text/problem.h"

enum { MOST_USABLE_CORES = 1024 };

/* Gives the system's numbers of the cores that this process may use, and returns how many there are. */
int usable_cores(int numbers[MOST_USABLE_CORES]);

bool runs_as_root(void);

/* Writes a filter of system calls for bubblewrap's --seccomp. Under it a program cannot move to another core,
 * nor take memory in the ways that memory_of_tree cannot see. Refuses on a system that has no such filters.
 */
bool write_call_filter(const char *path, struct problem *problem);

/* The bytes of memory that a process and all its descendants have written to. 0 where that is not known. */
int64_t memory_of_tree(int process);

#endif
