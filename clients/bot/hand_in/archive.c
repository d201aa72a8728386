#include "clients/bot/hand_in/archive.h"

#include <zip.h>

enum { UNIX_KIND_MASK = 0170000, UNIX_LINK = 0120000 };

static bool refuse_zip(const char *name, zip_error_t *error, char *problem)
{
    int code = zip_error_code_zip(error);
    if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_WRONGPASSWD || code == ZIP_ER_ENCRNOTSUPP)
        return refuse_in_both(problem, "压缩包里的“%.200s”有密码。请不设密码，重新压缩。",
                              "\"%.200s\" in the zip has a password. Zip it again without one.", name);
    if (code == ZIP_ER_COMPNOTSUPP)
        return refuse_in_both(
            problem, "“%.200s”的压缩方法不受支持。请用通常的方法（Deflate）重新压缩。",
            "\"%.200s\" is packed by a method that cannot be read. Zip it again with the usual one, Deflate.",
            name);
    return refuse_in_both(
        problem, "“%.200s”已损坏或不完整（%s）。请重新压缩，再提交一次。",
        "\"%.200s\" is damaged or incomplete (%s). Make the zip again, and hand it in again.", name,
        zip_error_strerror(error));
}

static bool is_link(zip_t *zip, zip_uint64_t index)
{
    zip_uint8_t system;
    zip_uint32_t attributes;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && (attributes >> 16 & UNIX_KIND_MASK) == UNIX_LINK;
}

static bool unpack_file(zip_t *zip, zip_uint64_t index, struct file_set *set, struct entry *entry,
                        char *problem)
{
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file)
        return refuse_zip(entry->name, zip_get_error(zip), problem);
    char block[16384];
    zip_int64_t count = 0;
    bool sound = true;
    while (sound && (count = zip_fread(file, block, sizeof block)) > 0)
        sound = file_set_append(set, entry, block, (size_t)count, problem);
    if (count < 0)
        sound = refuse_zip(entry->name, zip_file_get_error(file), problem);
    zip_fclose(file);
    return sound;
}

/* Whether it ends with a slash, after which a "." changes nothing. Its last byte cannot tell, since a
 * character in GBK may end with that of a backslash. */
static bool names_a_folder(const char *raw, const char *name)
{
    char longer[ENTRY_NAME_SIZE], ignored[HAND_IN_PROBLEM_SIZE];
    struct text probe = {0};
    text_format(&probe, "%s.", raw);
    bool is_same = entry_name_clean(probe.data, longer, ignored) && strcmp(longer, name) == 0;
    text_free(&probe);
    return is_same;
}

static bool unpack_entry(zip_t *zip, zip_uint64_t index, struct file_set *set, char *problem)
{
    char name[ENTRY_NAME_SIZE];
    const char *raw = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    if (!raw)
        return refuse_zip("zip", zip_get_error(zip), problem);
    if (strcmp(raw, "/") == 0) /* some services list the top itself */
        return true;
    if (!entry_name_clean(raw, name, problem))
        return false;
    if (!name[0] || name_is_left_out(name))
        return true;
    if (is_link(zip, index))
        return refuse_in_both(problem, "“%.200s”是链接。请换成文件本身，或者删掉它。",
                              "\"%.200s\" is a link. Put the file itself there, or remove it.", name);
    struct entry *entry = file_set_add(set, name, names_a_folder(raw, name), problem);
    return entry && (entry->is_folder || unpack_file(zip, index, set, entry, problem));
}

static bool is_other_format(const struct entry *archive)
{
    const char *start = text_string(&archive->content);
    if (strncmp(start, "PK", 2) == 0)
        return false;
    return !find_extension(archive->name, ".zip") || strncmp(start, "Rar!", 4) == 0 ||
           strncmp(start, "7z\xBC\xAF", 4) == 0 || strncmp(start, "\x1F\x8B", 2) == 0;
}

bool archive_unpack(const struct entry *archive, struct file_set *set, char *problem)
{
    if (is_other_format(archive))
        return refuse_in_both(
            problem, "“%.200s”不是 zip 格式；rar、7z 和 tar 都无法读取。请重新压缩为 zip，只改扩展名没有用。",
            "\"%.200s\" is not a zip, and rar, 7z and tar cannot be read. Pack it again as a zip; renaming "
            "it is "
            "not enough.",
            archive->name);
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        zip_source_buffer_create(text_string(&archive->content), archive->content.length, 0, &error);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!zip) {
        refuse_zip(archive->name, &error, problem);
        zip_error_fini(&error);
        zip_source_free(source);
        return false;
    }
    bool sound = true;
    zip_int64_t count = zip_get_num_entries(zip, 0);
    for (zip_int64_t index = 0; sound && index < count; index++)
        sound = unpack_entry(zip, (zip_uint64_t)index, set, problem);
    zip_discard(zip);
    return sound;
}
