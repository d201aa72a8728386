/* This process and its threads: what it inherits, its signals, its limits and its priority. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include <stdatomic.h>

/* The first thing that a program does. A standard stream that was closed gets a stand-in, or else the next
 * file or socket opened would take what is printed. Using the stand-in still fails. */
void fill_standard_streams(void);

/* From now on a closed pipe or socket, or a file at its size limit, is an error to handle, and not the end.
 */
void survive_failed_writes(void);

/* From now on SIGINT, SIGTERM and SIGHUP only set the flag. Under nohup, SIGHUP stays ignored. */
void catch_interrupts(atomic_bool *flag);
void stop_catching_interrupts(void);

/* Every file made from now on is for its owner alone. */
void keep_new_files_private(void);

/* Raises the limit on open files as far as it may be raised, up to `wanted`. Returns how many of those may
 * then be open. */
unsigned raise_open_file_limit(unsigned wanted);

/* The allocator reserves 64 MiB of address space for each thread, which a cap on memory counts. Threads
 * beyond this many share theirs. */
void limit_allocator_arenas(int threads);

/* For the calling thread, by steps from 1 to 19. It does nothing where that would lower the whole process. */
void lower_thread_priority(int niceness);

#endif
