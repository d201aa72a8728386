/* A file while it is open. No child process inherits one. */
#ifndef OS_DESCRIPTOR_H
#define OS_DESCRIPTOR_H

#include "common/os/error.h"

enum { NO_FILE = -1 };

/* `flags` are libuv's, such as UV_FS_O_RDONLY. A new file is for its owner alone. After a failure, `file` is
 * NO_FILE. */
os_error descriptor_open(uv_file *file, const char *path, int flags);

/* To add to its end. It is made if there is none. */
os_error descriptor_open_to_append(uv_file *file, const char *path);

/* Reads from `offset`, or for -1 from where it stands. Returns the number of bytes, or an os_error. */
int descriptor_read(uv_file file, int64_t offset, void *bytes, size_t size);

/* Writes all the bytes. */
os_error descriptor_write(uv_file file, const void *bytes, size_t length);

/* Returns once what was written is on the disk. */
os_error descriptor_sync(uv_file file);

/* Takes NO_FILE too. */
void descriptor_close(uv_file file);

/* For this folder: ends one of libuv's calls on files, and passes its result on. */
int finish_call(uv_fs_t *call, int result);

#endif
