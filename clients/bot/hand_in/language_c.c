/* C and C++, which one program may mix. */
#include "clients/bot/hand_in/source.h"

#include "common/text/ascii.h"

/* Of one file. It bounds the time that a hand-in can take to read. */
enum { MAX_INCLUDES = 200 };

static bool next_source(const struct sources *sources, struct source **source)
{
    *source = sources_next(sources, &c_language, *source);
    return *source;
}

struct include {
    const char *after; /* where the search goes on */
    char name[ENTRY_NAME_SIZE];
    bool is_quoted;
    int count;
};

/* Start with a zeroed `include`. */
static bool next_include(const struct source *source, struct include *include)
{
    for (const char *at = include->after ? include->after : source->code.data; (at = strchr(at, '#'));) {
        at = skip_spaces(at + 1);
        if (strncmp(at, "include", strlen("include")) != 0)
            continue;
        at = skip_spaces(at + strlen("include"));
        if (*at != '"' && *at != '<')
            continue;
        size_t length = strcspn(at + 1, "\">\n");
        snprintf(include->name, sizeof include->name, "%.*s", (int)length, at + 1);
        include->is_quoted = *at == '"';
        include->after = at + 1 + length;
        return ++include->count <= MAX_INCLUDES;
    }
    return false;
}

static bool ends_with_parts(const char *name, const char *parts)
{
    size_t length = strlen(name), size = strlen(parts);
    return length >= size && strcmp(name + length - size, parts) == 0 &&
           (length == size || name[length - size - 1] == '/');
}

static bool includes(const struct source *source, const char *parts)
{
    for (struct include include = {0}; next_include(source, &include);)
        if (ends_with_parts(include.name, parts))
            return true;
    return false;
}

/* NULL if none does. */
static struct source *first_to_include(const struct sources *sources, const char *parts)
{
    for (struct source *source = NULL; next_source(sources, &source);)
        if (strcmp(base_name(source->file->name), "arbiter.c") != 0 && includes(source, parts))
            return source;
    return NULL;
}

static bool has_file(const struct sources *sources, const char *parts)
{
    for (struct source *source = NULL; next_source(sources, &source);)
        if (ends_with_parts(source->file->name, parts))
            return true;
    return false;
}

/* Botzone has jsoncpp ready, as "jsoncpp/json.h". So a copy that was handed in with such a program is not
 * used. */
static bool uses_system_jsoncpp(const struct sources *sources)
{
    return first_to_include(sources, "jsoncpp/json.h") ||
           (first_to_include(sources, "json/json.h") && !has_file(sources, "json/json.h"));
}

static bool is_part_of_jsoncpp(const char *name)
{
    static const char *const parts[] = {"jsoncpp.cpp", "json_reader.cpp", "json_value.cpp",
                                        "json_writer.cpp"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (ends_with_parts(name, parts[i]))
            return true;
    return false;
}

static bool is_compiled(const char *name)
{
    return find_extension(name, ".c " CPP_EXTENSIONS);
}

static void survey(struct sources *sources)
{
    for (struct source *source = NULL; next_source(sources, &source);)
        for (struct include include = {0}; next_include(source, &include);) {
            if (!is_compiled(include.name))
                continue;
            for (struct source *other = NULL; next_source(sources, &other);)
                if (other != source &&
                    equals_ignoring_case(base_name(other->file->name), base_name(include.name)))
                    other->is_imported = true;
        }
    if (!uses_system_jsoncpp(sources))
        return;
    for (struct source *source = NULL; next_source(sources, &source);)
        source->is_imported = source->is_imported || is_part_of_jsoncpp(source->file->name);
}

static bool can_start(const struct source *source)
{
    const char *code = source->code.data;
    if (source->is_imported || !is_compiled(source->file->name))
        return false;
    for (const char *at = code; (at = find_word(code, at, "main")); at++)
        if (*skip_spaces(at + strlen("main")) == '(' && (at == code || !strchr(".>:", at[-1])))
            return true;
    return false;
}

/* The two files must be of one release, so one that was handed in alone is replaced. */
static bool supply_library(struct sources *sources, bool *uses_library)
{
    const struct source *user = first_to_include(sources, "arbiter.h");
    user = user ? user : first_to_include(sources, "arbiter.c");
    const struct entry *header = sources_find_file(sources, "arbiter.h");
    const struct entry *body = sources_find_file(sources, "arbiter.c");
    if (!user || (header && !strstr(text_string(&header->content), "arbiter_run")))
        return true;
    *uses_library = true;
    const struct entry *place = header ? header : body ? body : user->file;
    return (header && body) ||
           (sources_put_beside(sources, place, "arbiter.h", library_file("c/arbiter.h")) &&
            sources_put_beside(sources, place, "arbiter.c", library_file("c/arbiter.c")));
}

/* On Windows, #include "Board.h" finds board.h. */
static bool supply_other_case(struct sources *sources, const struct include *include)
{
    const char *wanted = base_name(include->name);
    if (!include->is_quoted || sources_find_file(sources, wanted))
        return true;
    for (struct source *source = NULL; next_source(sources, &source);) {
        const char *real = base_name(source->file->name);
        if (!equals_ignoring_case(real, wanted) || is_compiled(real))
            continue;
        struct text line = {0};
        text_format(&line, "#include \"%s\"\n", real);
        bool sound = sources_put_beside(sources, source->file, wanted, line.data);
        text_free(&line);
        return sound;
    }
    return true;
}

static bool supply(struct sources *sources, bool *uses_library)
{
    static const char jsoncpp[] = "#include <jsoncpp/json/json.h>\n";
    bool sound = true, is_for_botzone = first_to_include(sources, "jsoncpp/json.h");
    for (struct source *source = NULL; next_source(sources, &source);) {
        if (ends_with_parts(source->file->name, "jsoncpp/json.h") && is_for_botzone)
            sound = sound && sources_put_beside(sources, source->file, "json.h", jsoncpp);
        else if (includes(source, "jsoncpp/json.h") && !is_part_of_jsoncpp(source->file->name))
            sound = sound && sources_put_beside(sources, source->file, "jsoncpp/json.h", jsoncpp);
        for (struct include include = {0}; sound && next_include(source, &include);)
            sound = supply_other_case(sources, &include);
    }
    return sound && supply_library(sources, uses_library);
}

/* They come after the system's, so that a student's own time.h hides nothing. */
static void add_header_folders(const struct file_set *files, struct text *build)
{
    text_add(build, " -idirafter .");
    for (size_t i = 0; i < files->count; i++) {
        const char *folder = files->entries[i]->name;
        size_t length = strlen(folder);
        bool wanted = files->entries[i]->is_folder && equals_ignoring_case(base_name(folder), "include");
        for (size_t k = 0; files->entries[i]->is_folder && !wanted && k < files->count; k++) {
            const char *name = files->entries[k]->name;
            wanted = strncmp(name, folder, length) == 0 && base_name(name) == name + length + 1 &&
                     find_extension(name, HEADER_EXTENSIONS);
        }
        if (wanted) {
            text_add(build, " -idirafter");
            add_file_argument(build, folder);
        }
    }
}

/* Returns whether it is C++. The language is named since g++ would take a .c file for C++, and .CPP for none.
 */
static bool add_unit(struct text *units, const char *name)
{
    bool is_cpp = find_extension(name, CPP_EXTENSIONS);
    text_add(units, is_cpp ? " -x c++" : " -x c");
    add_file_argument(units, name);
    return is_cpp;
}

static bool write_commands(struct sources *sources, const struct source *start, struct text *build,
                           struct text *run)
{
    struct text units = {0};
    bool has_cpp = false;
    for (struct source *source = NULL; next_source(sources, &source);)
        if (source == start ||
            (is_compiled(source->file->name) && !source->is_imported && !can_start(source)))
            has_cpp = add_unit(&units, source->file->name) || has_cpp;
    const struct entry *library = sources_find_file(sources, "arbiter.c");
    if (library && !has_file(sources, "arbiter.c") && !first_to_include(sources, "arbiter.c"))
        add_unit(&units, library->name);

    bool has_jsoncpp = has_cpp && uses_system_jsoncpp(sources);
    shell_begin_with_folder(build, BUILD_FOLDER);
    text_format(build, "%s -O2 -pthread -D_BOTZONE_ONLINE", has_cpp ? "g++" : "gcc");
    text_add(build, has_jsoncpp ? " -isystem /usr/include/jsoncpp -Wno-deprecated-declarations" : "");
    add_header_folders(sources->files, build);
    text_format(build, "%s -o " BUILD_FOLDER "/bot%s -lm%s", text_string(&units),
                has_jsoncpp ? " -ljsoncpp" : "", shell_words.socket_library);
    text_format(run, BUILD_FOLDER "%sbot", shell_words.in_folder);
    text_free(&units);
    return true;
}

static const char *name_of(const struct source *source)
{
    return find_extension(source->file->name, ".c") ? "C" : "C++";
}

const struct language c_language = {
    .extensions = ".c " CPP_EXTENSIONS " " HEADER_EXTENSIONS,
    .survey = survey,
    .can_start = can_start,
    .supply = supply,
    .write_commands = write_commands,
    .name_of = name_of,
};
