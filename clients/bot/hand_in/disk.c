#include "clients/bot/hand_in/disk.h"

#include <sodium.h>

#include "clients/bot/hand_in/hand_in.h"
#include "common/os/descriptor.h"
#include "common/os/path.h"

struct found {
    const char *path;
    const char *name; /* from the top, as the disk has it */
    uv_stat_t status;
    os_error error; /* why it cannot be examined or listed */
};

/* Returning false ends the walk. */
typedef bool visitor(void *context, const struct found *found);

static bool is_kind(const uv_stat_t *status, uint64_t kind)
{
    return (status->st_mode & S_IFMT) == kind;
}

static struct found examine(const char *path, const char *name)
{
    uv_fs_t call;
    struct found found = {.path = path, .name = name, .error = uv_fs_lstat(NULL, &call, path, NULL)};
    if (!found.error)
        found.status = call.statbuf;
    uv_fs_req_cleanup(&call);
    return found;
}

/* Visits each thing, a folder before what is in it. The top folder is named "". */
static bool walk(struct found found, visitor *visit, void *context)
{
    if (!is_kind(&found.status, S_IFDIR))
        return visit(context, &found);
    uv_fs_t listing;
    uv_dirent_t inner;
    int count = uv_fs_scandir(NULL, &listing, found.path, 0, NULL);
    found.error = count < 0 ? count : 0;
    bool going = visit(context, &found);
    /* The listing is read to its end, since libuv 1.44 otherwise leaks a name. */
    while (uv_fs_scandir_next(&listing, &inner) == 0) {
        if (!going || name_is_left_out(inner.name))
            continue;
        struct text path = {0}, name = {0};
        text_format(&path, "%s/%s", found.path, inner.name);
        text_format(&name, "%s%s%s", found.name, found.name[0] ? "/" : "", inner.name);
        going = walk(examine(path.data, name.data), visit, context);
        text_free(&path);
        text_free(&name);
    }
    uv_fs_req_cleanup(&listing);
    return going;
}

static bool walk_from_top(const char *path, visitor *visit, void *context)
{
    char name[PATH_SIZE];
    struct found top = examine(path, path_name(path, name));
    if (is_kind(&top.status, S_IFDIR))
        top.name = "";
    return walk(top, visit, context);
}

struct reading {
    struct file_set *set;
    char *problem;
};

static bool refuse_unread(const char *name, os_error error, char *problem)
{
    return refuse_in_both(problem, "无法读取“%.200s”（%s）。", "Cannot read \"%.200s\" (%s).",
                          name[0] ? name : ".", os_error_text(error));
}

static bool read_file(const struct reading *reading, const char *path, struct entry *entry)
{
    /* The flags are for a file that has become a link or a pipe since it was examined. */
    uv_file file;
    int count = descriptor_open(&file, path, UV_FS_O_RDONLY | UV_FS_O_NOFOLLOW | UV_FS_O_NONBLOCK);
    char block[16384];
    bool fits = true;
    while (count >= 0 && fits && (count = descriptor_read(file, -1, block, sizeof block)) > 0)
        fits = file_set_append(reading->set, entry, block, (size_t)count, reading->problem);
    descriptor_close(file);
    return count < 0 ? refuse_unread(entry->name, count, reading->problem) : fits;
}

static bool add_found(void *context, const struct found *found)
{
    const struct reading *reading = context;
    char name[ENTRY_NAME_SIZE];
    if (!entry_name_clean(found->name, name, reading->problem))
        return false;
    if (found->error)
        return refuse_unread(name, found->error, reading->problem);
    if (!name[0] || name_is_left_out(name))
        return true;
    bool is_folder = is_kind(&found->status, S_IFDIR);
    if (!is_folder && !is_kind(&found->status, S_IFREG))
        return refuse_in_both(
            reading->problem, "“%.200s”是链接或特殊文件。请换成文件本身，或者删掉它。",
            "\"%.200s\" is a link or a special file. Put the file itself there, or remove it.", name);
    struct entry *entry = file_set_add(reading->set, name, is_folder, reading->problem);
    return entry && (is_folder || read_file(reading, found->path, entry));
}

bool disk_read(const char *path, struct file_set *set, char *problem)
{
    return walk_from_top(path, add_found, &(struct reading){.set = set, .problem = problem});
}

struct stamping {
    crypto_hash_sha256_state hash;
    size_t count;
};

static bool stamp_found(void *context, const struct found *found)
{
    struct stamping *stamping = context;
    /* A folder's own times also change with what is left out. */
    uv_stat_t status = is_kind(&found->status, S_IFDIR) ? (uv_stat_t){0} : found->status;
    const int64_t facts[] = {found->error,          (int64_t)status.st_size, (int64_t)status.st_ino,
                             status.st_mtim.tv_sec, status.st_mtim.tv_nsec,  status.st_ctim.tv_sec,
                             status.st_ctim.tv_nsec};
    crypto_hash_sha256_update(&stamping->hash, (const unsigned char *)found->name, strlen(found->name) + 1);
    crypto_hash_sha256_update(&stamping->hash, (const unsigned char *)facts, sizeof facts);
    /* With more than these files and folders, it is refused whatever the rest may be. */
    return stamping->count++ <= 2 * HAND_IN_MAX_FILES;
}

uint64_t hand_in_stamp(const char *path)
{
    os_error error = examine(path, "").error;
    if (error == UV_ENOENT || error == UV_ENOTDIR)
        return 0;
    struct stamping stamping = {0};
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_init(&stamping.hash);
    walk_from_top(path, stamp_found, &stamping);
    crypto_hash_sha256_final(&stamping.hash, digest);
    uint64_t stamp;
    memcpy(&stamp, digest, sizeof stamp);
    return stamp | 1;
}
