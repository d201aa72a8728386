/* Whole files. A problem names the path and the cause. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include <sys/types.h>

#include "common/text/buffer.h"
#include "common/text/problem.h"

/* Adds the file, or pipe, to `content`. Refuses one of more than `most` bytes; a missing one is
 * PROBLEM_UNKNOWN. A failure leaves the text of `content` as it was. */
bool file_read(const char *path, size_t most, struct text *content, struct problem *problem);

/* Replaces the file in one step, synced to disk: a crash leaves the old content or the new. It gets exactly
 * `mode`, and is never readable by more. A symbolic link is followed; a pipe or device is written in place.
 */
bool file_write(const char *path, const void *bytes, size_t length, mode_t mode, struct problem *problem);

/* Makes each missing folder on the way to `path`, with `mode` less the umask. */
bool file_make_parents(const char *path, mode_t mode, struct problem *problem);

#endif
