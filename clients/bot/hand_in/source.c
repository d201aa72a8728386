#include "clients/bot/hand_in/source.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

#include "clients/bot/hand_in/library_files.h"
#include "common/text/encoding.h"

static bool is_word_byte(char byte)
{
    return (byte & 0x80) || byte == '_' || isalnum((unsigned char)byte);
}

size_t word_length(const char *code)
{
    size_t length = 0;
    while (is_word_byte(code[length]))
        length++;
    return length;
}

const char *find_word(const char *code, const char *from, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = from; (at = strstr(at, word)); at += length)
        if ((at == code || !is_word_byte(at[-1])) && !is_word_byte(at[length]))
            return at;
    return NULL;
}

const char *skip_spaces(const char *code)
{
    return code + strspn(code, " \t\r\n");
}

/* One with a single quotation mark ends with its line at the latest. */
static size_t string_length(const char *start)
{
    size_t marks = start[1] == start[0] && start[2] == start[0] ? 3 : 1;
    const char *at = start + marks;
    while (*at && strncmp(at, start, marks) != 0 && (marks == 3 || *at != '\n'))
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return (size_t)(at - start) + (*at == *start ? marks : 0);
}

/* 0 if no comment begins here. */
static size_t comment_length(const char *start, bool has_hash_comments)
{
    if (has_hash_comments ? *start == '#' : strncmp(start, "//", 2) == 0)
        return strcspn(start, "\r\n");
    if (has_hash_comments || strncmp(start, "/*", 2) != 0)
        return 0;
    const char *end = strstr(start + 2, "*/");
    return end ? (size_t)(end + 2 - start) : strlen(start);
}

/* The strings in a line such as #include "board.h" stay. */
static void blank_comments_and_strings(char *code, bool has_hash_comments)
{
    bool in_directive = false;
    while (*code) {
        size_t length = comment_length(code, has_hash_comments);
        if (length == 0 && !in_directive && (*code == '"' || *code == '\''))
            length = string_length(code);
        if (length == 0)
            in_directive = *code == '#' || (in_directive && *code != '\n');
        memset(code, ' ', length);
        code += length ? length : 1;
    }
}

static bool decode(struct sources *sources, struct source *source)
{
    struct entry *file = source->file;
    const char *bytes = text_string(&file->content);
    struct problem ignored;
    bool decoded =
        source->language->decode
            ? source->language->decode(&file->content, &source->code, &ignored)
            : encoding_decode(bytes, file->content.length, &(struct encoding){0}, &source->code, &ignored);
    if (!decoded) {
        text_add(&source->code, bytes);
        return true;
    }
    return strcmp(source->code.data, bytes) == 0 ||
           file_set_put(sources->files, file->name, source->code.data, source->code.length, sources->problem);
}

/* A download's example is often handed in beside the program that grew from it. */
static bool is_our_example(const struct source *source)
{
    for (const struct embedded_file *ours = library_files; ours->name; ours++)
        if (strstr(ours->name, "xample.") && strcmp(ours->content, source->code.data) == 0)
            return true;
    return false;
}

bool sources_read(struct sources *sources, struct file_set *files, const struct language *const languages[],
                  char *problem)
{
    *sources = (struct sources){
        .files = files, .items = must_alloc(files->count, sizeof(struct source)), .problem = problem};
    for (size_t i = 0; i < files->count; i++)
        for (size_t k = 0; languages[k]; k++) {
            struct entry *file = files->entries[i];
            if (file->is_folder || !find_extension(file->name, languages[k]->extensions))
                continue;
            struct source *source = &sources->items[sources->count++];
            *source = (struct source){.file = file, .language = languages[k]};
            if (!decode(sources, source))
                return false;
            source->is_example = is_our_example(source);
            blank_comments_and_strings(source->code.data, languages[k]->has_hash_comments);
        }
    for (size_t k = 0; languages[k]; k++)
        if (languages[k]->survey)
            languages[k]->survey(sources);
    return true;
}

void sources_free(struct sources *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        text_free(&sources->items[i].code);
    free(sources->items);
}

struct source *sources_next(const struct sources *sources, const struct language *language,
                            struct source *last)
{
    for (struct source *next = last ? last + 1 : sources->items; next < sources->items + sources->count;
         next++)
        if (next->language == language && !next->is_left_out)
            return next;
    return NULL;
}

struct entry *sources_find_file(const struct sources *sources, const char *base)
{
    for (size_t i = 0; i < sources->files->count; i++) {
        struct entry *file = sources->files->entries[i];
        if (!file->is_folder && strcmp(base_name(file->name), base) == 0)
            return file;
    }
    return NULL;
}

bool sources_put_beside(struct sources *sources, const struct entry *neighbour, const char *name,
                        const char *content)
{
    struct text path = {0};
    text_format(&path, "%.*s%s", (int)(base_name(neighbour->name) - neighbour->name), neighbour->name, name);
    bool sound = file_set_put(sources->files, path.data, content, strlen(content), sources->problem);
    text_free(&path);
    return sound;
}

const char *library_file(const char *name)
{
    const struct embedded_file *file = embedded_find(library_files, name);
    assert(file);
    return file->content;
}

void add_file_argument(struct text *command, const char *name)
{
    text_add(command, " ./");
    shell_add_quoted(command, name, strlen(name));
}
