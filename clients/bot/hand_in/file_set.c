#include "clients/bot/hand_in/file_set.h"

#include <stdlib.h>

#include "clients/bot/hand_in/hand_in.h"
#include "common/os/descriptor.h"
#include "common/os/folder.h"
#include "common/text/ascii.h"
#include "common/text/encoding.h"
#include "common/text/utf8.h"

enum { MAX_PART_BYTES = 255, MAX_DEPTH = 32 };

const char *base_name(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

const char *find_extension(const char *name, const char *extensions)
{
    size_t length = strlen(name);
    while (*extensions) {
        size_t size = strcspn(extensions, " ");
        if (size < length && starts_ignoring_case(extensions, name + length - size))
            return name + length - size;
        extensions += size + (extensions[size] == ' ');
    }
    return NULL;
}

bool name_is_left_out(const char *name)
{
    static const char *const left_out[] = {
        "__MACOSX",    ".DS_Store",          "Icon\r", "Thumbs.db", "desktop.ini", ".git",    ".svn",
        "__pycache__", ".ipynb_checkpoints", ".venv",  "venv",      ".vs",         ".vscode", ".idea",
        "CMakeFiles"};
    while (*name) {
        size_t length = strcspn(name, "/");
        /* macOS keeps a file's attributes in ._NAME, and Office marks an open file with ~$NAME. */
        if (strncmp(name, "._", 2) == 0 || strncmp(name, "~$", 2) == 0)
            return true;
        for (size_t i = 0; i < COUNT_OF(left_out); i++)
            if (strlen(left_out[i]) == length && starts_ignoring_case(name, left_out[i]))
                return true;
        name += length + (name[length] == '/');
    }
    return false;
}

static bool refuse_outside(const char *name, char *problem)
{
    return refuse_in_both(
        problem, "文件名“%.200s”指向作业文件夹之外。请只压缩你自己的文件夹，再重新提交。",
        "The name \"%.200s\" leads outside the hand-in. Zip only your own folder, and hand it in again.",
        name);
}

static bool refuse_long_name(const char *name, char *problem)
{
    return refuse_in_both(problem, "文件名太长，或文件夹层数太多，请缩短：%.200s",
                          "A name is too long, or too many folders deep. Shorten it: %.200s", name);
}

static bool join_parts(const char *whole, char name[static ENTRY_NAME_SIZE], char *problem)
{
    if (strspn(whole, "/\\") > 0 || (whole[0] && whole[1] == ':'))
        return refuse_outside(whole, problem);
    size_t used = 0;
    int depth = 0;
    name[0] = '\0';
    for (const char *part = whole; *part; part += strspn(part, "/\\")) {
        size_t length = strcspn(part, "/\\");
        if (length == 2 && strncmp(part, "..", 2) == 0)
            return refuse_outside(whole, problem);
        if (length > 1 || *part != '.') {
            if (length > MAX_PART_BYTES || used + length + 2 > ENTRY_NAME_SIZE || ++depth > MAX_DEPTH)
                return refuse_long_name(whole, problem);
            used += (size_t)snprintf(name + used, ENTRY_NAME_SIZE - used, "%s%.*s", used ? "/" : "",
                                     (int)length, part);
        }
        part += length;
    }
    return true;
}

bool entry_name_clean(const char *raw, char name[static ENTRY_NAME_SIZE], char *problem)
{
    /* Decoding comes first, since the second byte of a character in GBK may look like a backslash. */
    struct text decoded = {0};
    encoding_add_printed_line(raw, strlen(raw), &decoded);
    bool sound = join_parts(text_string(&decoded), name, problem);
    text_free(&decoded);
    if (sound && !name_is_left_out(name) && (!utf8_valid(name, strlen(name)) || utf8_has_control(name)))
        return refuse_in_both(problem, "文件名“%.100s”含有无法识别的字符，请改名。",
                              "The name \"%.100s\" has characters that cannot be read. Rename it.", name);
    return sound;
}

struct entry *file_set_find(const struct file_set *set, const char *name)
{
    for (size_t i = set->count; i-- > 0;)
        if (strcmp(set->entries[i]->name, name) == 0)
            return set->entries[i];
    return NULL;
}

static bool add_folder_above(struct file_set *set, const char *name, char *problem)
{
    size_t length = (size_t)(base_name(name) - name);
    if (length == 0)
        return true;
    char *above = must_copy(name);
    above[length - 1] = '\0';
    bool added = file_set_add(set, above, true, problem) != NULL;
    free(above);
    return added;
}

static bool check_room(const struct file_set *set, bool for_folder, char *problem)
{
    if ((for_folder ? set->count - set->file_count : set->file_count) < HAND_IN_MAX_FILES)
        return true;
    return refuse_in_both(
        problem, "作业里的文件或文件夹超过 %d 个。请只提交源代码和程序需要的数据。",
        "The hand-in has more than %d files or folders. Hand in only the source and the data that it needs.",
        HAND_IN_MAX_FILES);
}

struct entry *file_set_add(struct file_set *set, const char *name, bool is_folder, char *problem)
{
    struct entry *entry = file_set_find(set, name);
    if (entry && entry->is_folder && is_folder)
        return entry;
    if (entry) {
        hand_in_problem_format(problem, "作业里有两个“%.200s”，请只保留一个。",
                               "The hand-in has \"%.200s\" twice. Keep only one.", name);
        return NULL;
    }
    if (!add_folder_above(set, name, problem) || !check_room(set, is_folder, problem))
        return NULL;
    entry = must_alloc(1, sizeof *entry);
    *entry = (struct entry){.name = must_copy(name), .is_folder = is_folder};
    set->entries = must_grow(set->entries, &set->capacity, set->count + 1, sizeof(struct entry *));
    set->entries[set->count++] = entry;
    set->file_count += !is_folder;
    return entry;
}

bool file_set_append(struct file_set *set, struct entry *file, const void *bytes, size_t length,
                     char *problem)
{
    if (set->bytes + length > HAND_IN_MAX_BYTES)
        return refuse_in_both(
            problem, "作业超过 %d MiB（读到“%.200s”时）。请只提交源代码和程序需要的数据。",
            "The hand-in passes %d MiB at \"%.200s\". Hand in only the source and the data that it needs.",
            HAND_IN_MAX_BYTES >> 20, file->name);
    set->bytes += length;
    text_add_bytes(&file->content, bytes, length);
    return true;
}

bool file_set_put(struct file_set *set, const char *name, const char *bytes, size_t length, char *problem)
{
    struct entry *file = file_set_find(set, name);
    if (!file || file->is_folder)
        file = file_set_add(set, name, false, problem);
    if (!file)
        return false;
    set->bytes -= file->content.length;
    text_free(&file->content);
    file->is_on_disk = false;
    return file_set_append(set, file, bytes, length, problem);
}

static void free_entry(struct entry *entry)
{
    free(entry->name);
    text_free(&entry->content);
    free(entry);
}

static int by_name(const void *one, const void *other)
{
    return strcmp((*(struct entry *const *)one)->name, (*(struct entry *const *)other)->name);
}

/* The folders that all files are in, with the last slash. */
static void find_wrapping(const struct file_set *set, struct text *wrapping)
{
    bool is_first = true;
    for (size_t i = 0; i < set->count; i++) {
        const char *name = set->entries[i]->name;
        if (set->entries[i]->is_folder)
            continue;
        if (is_first)
            text_add(wrapping, name);
        is_first = false;
        size_t shared = 0;
        for (size_t at = 0; name[at] && name[at] == text_string(wrapping)[at]; at++)
            if (name[at] == '/')
                shared = at + 1;
        text_cut(wrapping, shared);
    }
}

void file_set_unwrap(struct file_set *set)
{
    struct text wrapping = {0};
    find_wrapping(set, &wrapping);
    size_t kept = 0;
    for (size_t i = 0; i < set->count; i++) {
        char *name = set->entries[i]->name;
        if (strncmp(name, text_string(&wrapping), wrapping.length) == 0) {
            memmove(name, name + wrapping.length, strlen(name) - wrapping.length + 1);
            set->entries[kept++] = set->entries[i];
        } else {
            free_entry(set->entries[i]);
        }
    }
    set->count = kept;
    text_free(&wrapping);
    if (kept > 0)
        qsort(set->entries, kept, sizeof(struct entry *), by_name);
}

static os_error write_file(const char *path, const struct text *content)
{
    uv_file file;
    os_error error =
        descriptor_open(&file, path, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC | UV_FS_O_NOFOLLOW);
    if (!error)
        error = descriptor_write(file, text_string(content), content->length);
    descriptor_close(file);
    return error;
}

/* It follows from the content, since a zip from Windows has no modes. */
static int mode_of(const struct entry *entry)
{
    const char *start = text_string(&entry->content);
    return entry->is_folder || strncmp(start, "#!", 2) == 0 || strncmp(start, "\177ELF", 4) == 0 ? 0755
                                                                                                 : 0644;
}

bool file_set_write(const struct file_set *set, const char *folder, char *problem)
{
    for (size_t i = 0; i < set->count; i++) {
        const struct entry *entry = set->entries[i];
        if (entry->is_on_disk)
            continue;
        char path[PATH_SIZE];
        uv_fs_t call;
        path_join(folder, entry->name, path);
        os_error error = entry->is_folder ? folder_make(path, 0755) : write_file(path, &entry->content);
        if (!error)
            error = finish_call(&call, uv_fs_chmod(NULL, &call, path, mode_of(entry), NULL));
        if (error)
            return refuse_in_both(problem, "无法写入 %.300s（%s）。", "Cannot write %.300s (%s).", path,
                                  os_error_text(error));
    }
    return true;
}

void file_set_free(struct file_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        free_entry(set->entries[i]);
    free(set->entries);
    *set = (struct file_set){0};
}
