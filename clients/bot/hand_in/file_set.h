/* The files of a hand-in, in memory. Every name in a set is safe to write below a folder, and a set never
 * passes the limits of hand_in.h. Start with `struct file_set set = {0}`, and end with file_set_free whatever
 * happened. */
#ifndef BOT_HAND_IN_FILE_SET_H
#define BOT_HAND_IN_FILE_SET_H

#include "clients/bot/hand_in/problem.h"
#include "common/text/buffer.h"

enum { ENTRY_NAME_SIZE = 1024 };

struct entry {
    char *name; /* UTF-8, from the top, with / between its parts */
    struct text content;
    bool is_folder;
    bool is_on_disk; /* as it is here, so that file_set_write passes over it */
};

struct file_set {
    struct entry **entries; /* a folder comes before what is in it; an entry never moves in memory */
    size_t count;
    size_t capacity;
    size_t file_count;
    size_t bytes;
};

/* Whether any part of a name is one that systems and editors leave behind, such as __MACOSX. */
bool name_is_left_out(const char *name);

/* A name as a zip or a disk has it, in UTF-8 or GBK and with either slash, as an entry would have it. The top
 * itself is "". Refuses a name that leads outside. */
bool entry_name_clean(const char *raw, char name[static ENTRY_NAME_SIZE], char *problem);

/* Adds an empty file or a folder, and the folders above it. A folder may be added twice. NULL after a
 * refusal. */
struct entry *file_set_add(struct file_set *set, const char *name, bool is_folder, char *problem);
bool file_set_append(struct file_set *set, struct entry *file, const void *bytes, size_t length,
                     char *problem);

/* Adds a file, or replaces its content. */
bool file_set_put(struct file_set *set, const char *name, const char *bytes, size_t length, char *problem);

/* NULL if there is none. */
struct entry *file_set_find(const struct file_set *set, const char *name);

/* Sorts by name, and takes away the folders that hold all of the files. */
void file_set_unwrap(struct file_set *set);

/* `folder` must exist. Folders, scripts with #! and Linux programs get the mode 0755, and the rest 0644. */
bool file_set_write(const struct file_set *set, const char *folder, char *problem);

void file_set_free(struct file_set *set);

/* The last part of a name. */
const char *base_name(const char *name);

/* `extensions` are parted by spaces, as in ".c .h". Their case means nothing. Returns where the first that
 * fits begins in `name`, or NULL. */
const char *find_extension(const char *name, const char *extensions);

#endif
