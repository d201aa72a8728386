#include "common/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/text/alloc.h"

static bool refuse_errno(struct problem *problem, const char *verb, const char *path)
{
    return refuse_as(problem, errno == ENOENT ? PROBLEM_UNKNOWN : PROBLEM_FAILURE, "cannot %s %s: %s", verb,
                     path, strerror(errno));
}

static bool read_all(int file, const char *path, size_t most, struct text *content, struct problem *problem)
{
    for (size_t total = 0; total <= most;) {
        char block[16384];
        ssize_t count = read(file, block, sizeof block);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return refuse_errno(problem, "read", path);
        text_add_bytes(content, block, (size_t)count);
        total += (size_t)count;
        if (count == 0)
            return true;
    }
    return refuse(problem, "%s is larger than the limit of %zu bytes; check that it is the right file", path,
                  most);
}

bool file_read(const char *path, size_t most, struct text *content, struct problem *problem)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return refuse_errno(problem, "read", path);
    size_t before = content->length;
    bool done = read_all(file, path, most, content, problem);
    close(file);
    if (!done)
        text_cut(content, before);
    return done;
}

static bool write_all(int file, const char *bytes, size_t length)
{
    for (size_t written = 0; written < length;) {
        ssize_t count = write(file, bytes + written, length - written);
        if (count < 0 && errno != EINTR)
            return false;
        written += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Some file systems cannot sync a folder, and the file is in place all the same. */
static void sync_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool write_in_place(const char *path, const void *bytes, size_t length, struct problem *problem)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool done = (file >= 0 && write_all(file, bytes, length)) || refuse_errno(problem, "write", path);
    if (file >= 0)
        close(file);
    return done;
}

/* FAT, as on a memory stick, has no modes to set. */
static bool set_mode(int file, mode_t mode)
{
    return fchmod(file, mode) == 0 || errno == EPERM || errno == ENOTSUP;
}

bool file_write(const char *path, const void *bytes, size_t length, mode_t mode, struct problem *problem)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_in_place(path, bytes, length, problem);
    char *target = realpath(path, NULL);
    target = target ? target : must_copy(path);
    const char *slash = strrchr(target, '/');
    struct text draft = {0};
    text_format(&draft, "%.*s.arbiter-XXXXXX", slash ? (int)(slash + 1 - target) : 0, target);
    int file = mkostemp(draft.data, O_CLOEXEC);
    bool done = file >= 0 && write_all(file, bytes, length) && set_mode(file, mode) && fsync(file) == 0 &&
                rename(draft.data, target) == 0;
    if (done)
        sync_folder_of(target);
    else
        refuse_errno(problem, "write", path);
    if (file >= 0) {
        close(file);
        if (!done)
            unlink(draft.data);
    }
    text_free(&draft);
    free(target);
    return done;
}

bool file_make_parents(const char *path, mode_t mode, struct problem *problem)
{
    char *folder = must_copy(path);
    bool made = true;
    for (char *slash = folder; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made =
            mkdir(folder, mode) == 0 || errno == EEXIST || refuse_errno(problem, "make the folder", folder);
        *slash = '/';
    }
    free(folder);
    return made;
}
