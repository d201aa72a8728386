/* Python. A program starts at a file that no other imports. */
#include "clients/bot/hand_in/source.h"

#include "clients/bot/hand_in/library_files.h"
#include "common/text/ascii.h"
#include "common/text/encoding.h"
#include "common/text/utf8.h"

#define LIBRARY "arbiter_bot"

/* Of one file. It bounds the time that a hand-in can take to read. */
enum { MAX_IMPORT_BYTES = 4096 };

static bool next_source(const struct sources *sources, struct source **source)
{
    *source = sources_next(sources, &python_language, *source);
    return *source;
}

/* The sign before the name in a comment such as "# -*- coding: gbk -*-" in the first two lines. NULL if there
 * is none, or if it claims UTF-8, as files that were saved in GBK often do. */
static const char *find_declaration(const char *text)
{
    const char *end = text + strcspn(text, "\n");
    end += *end ? 1 + strcspn(end + 1, "\n") : 0;
    const char *comment = strchr(text, '#'), *word = comment ? strstr(comment, "coding") : NULL;
    if (!word || word > end)
        return NULL;
    const char *sign = word + strlen("coding");
    return (*sign == ':' || *sign == '=') && !starts_ignoring_case(skip_spaces(sign + 1), "utf") ? sign
                                                                                                 : NULL;
}

/* A declaration is heeded unless the file is UTF-8, and is then put out of force. */
static bool decode(const struct text *bytes, struct text *text, struct problem *problem)
{
    char name[32];
    struct encoding encoding = {0};
    const char *sign = find_declaration(text_string(bytes));
    if (sign && !utf8_valid(bytes->data, bytes->length) && sscanf(sign + 1, " %31[-_.A-Za-z0-9]", name) == 1)
        encoding.name = name;
    if (!encoding_decode(text_string(bytes), bytes->length, &encoding, text, problem))
        return false;
    sign = find_declaration(text->data);
    if (sign)
        text->data[sign - text->data] = ' ';
    return true;
}

/* Gathers the statements that begin with `import` or `from`. */
static void add_imports(const struct source *source, struct text *imports)
{
    for (const char *at = skip_spaces(source->code.data); *at; at = skip_spaces(at + (*at != '\0'))) {
        size_t length = strcspn(at, ";:\r\n");
        if (strncmp(at, "import ", strlen("import ")) == 0 || strncmp(at, "from ", strlen("from ")) == 0) {
            text_add_bytes(imports, at, length);
            text_add_char(imports, '\n');
        }
        at += length;
    }
    if (imports->length > MAX_IMPORT_BYTES)
        text_cut(imports, MAX_IMPORT_BYTES);
}

static bool is_in_library(const char *name)
{
    const char *folder = find_word(name, name, LIBRARY);
    return folder && folder[strlen(LIBRARY)] == '/';
}

static bool is_test_or_setup(const char *base)
{
    return strcmp(base, "test.py") == 0 || starts_ignoring_case(base, "test_") ||
           find_extension(base, "_test.py") || strcmp(base, "setup.py") == 0;
}

static bool is_named(const struct text *imports, const char *base)
{
    char module[ENTRY_NAME_SIZE];
    snprintf(module, sizeof module, "%.*s", (int)(strlen(base) - strlen(".py")), base);
    return module[0] && find_word(text_string(imports), text_string(imports), module);
}

static void survey(struct sources *sources)
{
    size_t count = 0;
    for (struct source *source = NULL; next_source(sources, &source);) {
        source->is_left_out = is_in_library(source->file->name);
        count += !source->is_left_out && !is_test_or_setup(base_name(source->file->name));
    }
    /* A whole program may be called test.py. */
    for (struct source *source = NULL; next_source(sources, &source);)
        source->is_left_out = count > 0 && is_test_or_setup(base_name(source->file->name));
    for (struct source *source = NULL; next_source(sources, &source);) {
        struct text imports = {0};
        add_imports(source, &imports);
        for (struct source *other = NULL; next_source(sources, &other);)
            if (other != source && is_named(&imports, base_name(other->file->name)))
                other->is_imported = true;
        text_free(&imports);
    }
}

static bool can_start(const struct source *source)
{
    const char *base = base_name(source->file->name);
    if (strcmp(base, "main.py") == 0 || strcmp(base, "__main__.py") == 0)
        return true;
    return !source->is_imported && strcmp(base, "__init__.py") != 0 && *skip_spaces(source->code.data);
}

static bool imports_library(const struct source *source)
{
    struct text imports = {0};
    add_imports(source, &imports);
    bool found = is_named(&imports, LIBRARY ".py");
    text_free(&imports);
    return found;
}

static bool supply(struct sources *sources, bool *uses_library)
{
    const struct source *user = NULL;
    for (struct source *source = NULL; next_source(sources, &source);)
        if (!user && imports_library(source))
            user = source;
    if (!user)
        return true;
    *uses_library = true;
    for (size_t i = 0; i < sources->count; i++)
        if (is_in_library(sources->items[i].file->name))
            return true;
    /* It also goes beside its user, for a bot.conf that runs a file in an inner folder. */
    for (const struct embedded_file *ours = library_files; ours->name; ours++) {
        const char *name = strstr(ours->name, LIBRARY "/");
        if (name && !(file_set_put(sources->files, name, ours->content, ours->length, sources->problem) &&
                      sources_put_beside(sources, user->file, name, ours->content)))
            return false;
    }
    return true;
}

static bool write_commands(struct sources *sources __attribute__((unused)), const struct source *start,
                           struct text *build __attribute__((unused)), struct text *run)
{
    shell_begin_with_variable(run, "PYTHONPATH=.");
    text_format(run, "%s -B -u -X utf8", shell_words.python);
    add_file_argument(run, start->file->name);
    return true;
}

static const char *name_of(const struct source *source __attribute__((unused)))
{
    return "Python";
}

const struct language python_language = {
    .extensions = ".py",
    .has_hash_comments = true,
    .decode = decode,
    .survey = survey,
    .can_start = can_start,
    .supply = supply,
    .write_commands = write_commands,
    .name_of = name_of,
};
