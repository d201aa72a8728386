#include "common/os/folder.h"

#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/os/descriptor.h"
#include "common/os/file.h"
#include "common/sentences.h"

os_error folder_make(const char *path, int mode)
{
    uv_fs_t call;
    os_error error = finish_call(&call, uv_fs_mkdir(NULL, &call, path, mode, NULL));
    return error == UV_EEXIST ? 0 : error;
}

os_error folder_make_all(const char *path, int mode)
{
    struct text way = {0};
    text_format(&way, "%s/", path);
    os_error error = 0;
    for (char *slash = way.data; !error && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        error = folder_make(way.data, mode);
        *slash = '/';
    }
    text_free(&way);
    return error;
}

bool folder_make_for(const char *path, struct problem *problem)
{
    char folder[PATH_SIZE];
    os_error error = folder_make_all(path_folder(path, folder), 0777);
    return !error ||
           refuse_as(problem, PROBLEM_FAILURE, SAY(cannot_make_folder, folder, os_error_text(error)));
}

os_error folder_make_unique(char path[PATH_SIZE])
{
    uv_fs_t call;
    os_error error = uv_fs_mkdtemp(NULL, &call, path, NULL);
    if (!error)
        snprintf(path, PATH_SIZE, "%s", call.path);
    return finish_call(&call, error);
}

/* It fails for what is no folder. */
static os_error read_mode(const char *path, int *mode)
{
    char inside[PATH_SIZE];
    uv_fs_t call;
    os_error error = finish_call(&call, uv_fs_stat(NULL, &call, path_join(path, ".", inside), NULL));
    *mode = error ? 0 : (int)call.statbuf.st_mode;
    return error;
}

os_error folder_check_writable(const char *path)
{
    int mode;
    os_error error = read_mode(path, &mode);
    if (!error)
        error = file_check_use(path, FILE_TO_WRITE);
    return error || (mode & S_IWUSR) ? error : UV_EACCES;
}

bool folder_make_private(const char *path)
{
    int mode;
    if (read_mode(path, &mode) != 0 || (mode & S_ISVTX))
        return false;
    uv_fs_t call;
    return !(mode & 077) || finish_call(&call, uv_fs_chmod(NULL, &call, path, mode & 0700, NULL)) == 0;
}

bool folder_find(const char *folder, bool (*wanted)(const char *path, void *context), void *context)
{
    uv_fs_t call;
    uv_dirent_t entry;
    char path[PATH_SIZE];
    bool found = false;
    uv_fs_scandir(NULL, &call, folder, 0, NULL);
    while (!found && uv_fs_scandir_next(&call, &entry) == 0)
        found = wanted(path_join(folder, entry.name, path), context);
    uv_fs_req_cleanup(&call);
    return found;
}

bool folder_is_empty_or_missing(const char *path)
{
    uv_fs_t call;
    return finish_call(&call, uv_fs_scandir(NULL, &call, path, 0, NULL)) <= 0;
}

void folder_remove(const char *path)
{
    uv_fs_t call;
    finish_call(&call, uv_fs_rmdir(NULL, &call, path, NULL));
}

/* A symbolic link is removed like a file, and so is never followed. */
static bool remove_entry(const char *path, void *unused)
{
    (void)unused;
    if (file_remove(path) == UV_EISDIR)
        folder_remove_all(path);
    return false;
}

void folder_remove_all(const char *path)
{
    folder_find(path, remove_entry, NULL);
    folder_remove(path);
}

static enum disk_kind kind_of(uint64_t type)
{
    switch ((unsigned)type) {
    case TMPFS_MAGIC:
    case RAMFS_MAGIC:
        return DISK_IN_MEMORY;
    case NFS_SUPER_MAGIC:
    case V9FS_MAGIC:
    case CIFS_SUPER_MAGIC:
    case SMB2_SUPER_MAGIC:
        return DISK_ON_NETWORK;
    default:
        return DISK_LOCAL;
    }
}

os_error disk_examine(const char *path, struct disk *disk)
{
    uv_fs_t call;
    os_error error = uv_fs_statfs(NULL, &call, path, NULL);
    const uv_statfs_t *found = call.ptr;
    *disk = (struct disk){0};
    if (!error)
        *disk = (struct disk){.kind = kind_of(found->f_type),
                              .tells_size = found->f_blocks > 0,
                              .free_bytes = found->f_bavail * found->f_bsize};
    return finish_call(&call, error);
}
