#include "common/os/path.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

static char *copy_path(const char *path, char copy[PATH_SIZE])
{
    snprintf(copy, PATH_SIZE, "%s", path);
    return copy;
}

const char *path_join(const char *folder, const char *name, char path[PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "%s/%s", folder, name);
    return path;
}

const char *path_folder(const char *path, char folder[PATH_SIZE])
{
    char scratch[PATH_SIZE];
    return copy_path(dirname(copy_path(path, scratch)), folder);
}

const char *path_name(const char *path, char name[PATH_SIZE])
{
    char scratch[PATH_SIZE];
    return copy_path(basename(copy_path(path, scratch)), name);
}

const char *path_resolve(const char *path, char full[PATH_SIZE])
{
    uv_fs_t call;
    copy_path(uv_fs_realpath(NULL, &call, path, NULL) == 0 ? call.ptr : path, full);
    uv_fs_req_cleanup(&call);
    return full;
}

const char *temporary_folder(bool lasting)
{
    const char *chosen = getenv("TMPDIR");
    if (chosen && chosen[0])
        return chosen;
    return lasting ? "/var/tmp" : "/tmp";
}
