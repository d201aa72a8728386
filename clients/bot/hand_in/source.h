/* The source files of a hand-in, and the little that we read of them. */
#ifndef BOT_HAND_IN_SOURCE_H
#define BOT_HAND_IN_SOURCE_H

#include "clients/bot/hand_in/file_set.h"
#include "common/os/shell.h"

#define CPP_EXTENSIONS ".cpp .cc .cxx .c++"
#define HEADER_EXTENSIONS ".h .hpp .hh .hxx"
#define PROGRAM_EXTENSIONS ".c " CPP_EXTENSIONS " .py .java"

/* Where a build puts what it makes. */
#define BUILD_FOLDER ".build"

struct source {
    struct entry *file;
    const struct language *language;
    struct text code; /* UTF-8, with spaces for comments and for the insides of strings */
    bool is_example;  /* one of ours, unchanged */
    bool is_left_out; /* of the build */
    bool is_imported; /* or included, by another source */
};

struct sources {
    struct file_set *files;
    struct source *items; /* those that were handed in, and not those that a language adds */
    size_t count;
    char *problem;
};

/* What differs between languages. `supply` and `write_commands` set the sources' problem if they fail. */
struct language {
    const char *extensions;
    bool has_hash_comments;
    /* Optional. Adds the file to `text` as UTF-8, where its content alone does not tell how. */
    bool (*decode)(const struct text *bytes, struct text *text, struct problem *problem);
    /* Optional. Sets `is_imported` and `is_left_out`. */
    void (*survey)(struct sources *sources);
    bool (*can_start)(const struct source *source);
    /* Adds the files that the sources expect, and sets `uses_library` if one of them uses ours. */
    bool (*supply)(struct sources *sources, bool *uses_library);
    /* Leaves `build` empty if there is nothing to build. */
    bool (*write_commands)(struct sources *sources, const struct source *start, struct text *build,
                           struct text *run);
    const char *(*name_of)(const struct source *source);
};

extern const struct language c_language, java_language, python_language;

/* Finds the sources, and turns their files into UTF-8. One that cannot be decoded is left for its compiler to
 * judge. `languages` ends with NULL. End with sources_free whatever happened. */
bool sources_read(struct sources *sources, struct file_set *files, const struct language *const languages[],
                  char *problem);
void sources_free(struct sources *sources);

/* Goes through the sources of one language that are not left out: give NULL for the first. NULL after the
 * last. */
struct source *sources_next(const struct sources *sources, const struct language *language,
                            struct source *last);

/* The first file with that base name, in any folder, or NULL. */
struct entry *sources_find_file(const struct sources *sources, const char *base);

/* Adds or replaces a file, whose name counts from the folder that `neighbour` is in. */
bool sources_put_beside(struct sources *sources, const struct entry *neighbour, const char *name,
                        const char *content);

/* The content of a file of our libraries, by its path from clients/. */
const char *library_file(const char *name);

/* The length of the identifier that begins here, or 0. */
size_t word_length(const char *code);

/* Where `word` next stands as a whole identifier, from `from` on, or NULL. */
const char *find_word(const char *code, const char *from, const char *word);

const char *skip_spaces(const char *code);

/* Adds a space and a file's name, which then cannot be taken for an option. */
void add_file_argument(struct text *command, const char *name);

#endif
