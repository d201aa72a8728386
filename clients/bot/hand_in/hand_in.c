#include "clients/bot/hand_in/hand_in.h"

#include <sodium.h>

#include "clients/bot/hand_in/archive.h"
#include "clients/bot/hand_in/disk.h"
#include "common/os/descriptor.h"
#include "common/os/folder.h"

/* A course's site may put the student's own zip inside another. */
enum { MAX_NESTED_ARCHIVES = 2 };

static const struct entry *lone_archive(const struct file_set *set)
{
    for (size_t i = 0; set->file_count == 1 && i < set->count; i++)
        if (!set->entries[i]->is_folder && find_extension(set->entries[i]->name, ARCHIVE_EXTENSIONS))
            return set->entries[i];
    return NULL;
}

static bool read_unpacked(const char *path, struct file_set *set, char *problem)
{
    bool sound = disk_read(path, set, problem);
    for (int depth = 0; sound && depth < MAX_NESTED_ARCHIVES && lone_archive(set); depth++) {
        struct file_set inner = {0};
        sound = archive_unpack(lone_archive(set), &inner, problem);
        file_set_free(set);
        *set = inner;
    }
    if (sound && set->bytes == 0)
        return refuse_in_both(problem, "作业是空的。请把程序的源代码放进去，再提交一次。",
                              "The hand-in is empty. Put your program's source in it, and hand it in again.");
    return sound;
}

/* Each file counts as its name, a NUL, its size in decimal, a NUL and its content. Folders do not count,
 * since a zip need not list them. */
static void hash_files(const struct file_set *set, char hash[static HAND_IN_HASH_SIZE])
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    for (size_t i = 0; i < set->count; i++) {
        const struct entry *file = set->entries[i];
        if (file->is_folder)
            continue;
        char size[24];
        snprintf(size, sizeof size, "%zu", file->content.length);
        crypto_hash_sha256_update(&state, (const unsigned char *)file->name, strlen(file->name) + 1);
        crypto_hash_sha256_update(&state, (const unsigned char *)size, strlen(size) + 1);
        crypto_hash_sha256_update(&state, (const unsigned char *)text_string(&file->content),
                                  file->content.length);
    }
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_final(&state, digest);
    sodium_bin2hex(hash, HAND_IN_HASH_SIZE, digest, sizeof digest);
}

static bool write_new_folder(const struct file_set *set, const char *target, char *problem)
{
    uv_fs_t call;
    os_error error = folder_is_empty_or_missing(target) ? folder_make_all(target, 0755) : UV_EEXIST;
    if (!error)
        error = finish_call(&call, uv_fs_chmod(NULL, &call, target, 0755, NULL));
    if (error)
        return refuse_in_both(problem, "无法建立文件夹 %.300s（%s）。", "Cannot make the folder %.300s (%s).",
                              target, os_error_text(error));
    if (file_set_write(set, target, problem))
        return true;
    folder_remove_all(target);
    return false;
}

bool hand_in_copy(const char *path, const char *target, char hash[static HAND_IN_HASH_SIZE],
                  char problem[static HAND_IN_PROBLEM_SIZE])
{
    struct file_set set = {0};
    hash[0] = '\0';
    bool sound = read_unpacked(path, &set, problem);
    if (sound) {
        file_set_unwrap(&set);
        hash_files(&set, hash);
        sound = write_new_folder(&set, target, problem);
    }
    file_set_free(&set);
    return sound;
}
