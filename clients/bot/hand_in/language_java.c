/* Java, with or without packages, and with any jars that were handed in. */
#include "clients/bot/hand_in/source.h"

/* Java reads the names of files by the locale. */
#define IN_UTF8 "LC_ALL=C.UTF-8"

static bool next_source(const struct sources *sources, struct source **source)
{
    *source = sources_next(sources, &java_language, *source);
    return *source;
}

static bool is_word(const char *code, const char *word)
{
    return word_length(code) == strlen(word) && strncmp(code, word, strlen(word)) == 0;
}

/* Goes past one identifier, or one other character. */
static const char *step(const char *code)
{
    size_t length = word_length(code);
    return code + (length ? length : 1);
}

/* Where the name of the method `static void main(` is, or NULL. */
static const char *find_main(const char *code)
{
    bool is_static = false;
    for (const char *at = code; *at; at = step(at)) {
        is_static = is_word(at, "static") || (is_static && !strchr(";{}", *at));
        if (!is_static || !is_word(at, "void"))
            continue;
        const char *name = skip_spaces(step(at));
        if (is_word(name, "main") && *skip_spaces(step(name)) == '(')
            return name;
    }
    return NULL;
}

static bool can_start(const struct source *source)
{
    return find_main(source->code.data);
}

/* Where the name of an outermost type is: the public one, or the last before `before` if that is given. NULL
 * if there is none. */
static const char *find_type(const char *code, const char *before)
{
    const char *found = NULL;
    bool is_public = false;
    int depth = 0;
    for (const char *at = code; *at && (!before || at < before); at = step(at)) {
        depth += (*at == '{') - (*at == '}');
        if (depth != 0)
            continue;
        is_public = is_public || is_word(at, "public");
        if (is_word(at, "class") || is_word(at, "interface") || is_word(at, "enum") ||
            is_word(at, "record")) {
            found = skip_spaces(at + word_length(at));
            if (!before && is_public)
                return found;
        }
    }
    return before ? found : NULL;
}

/* Adds nothing if it is in no package. */
static void add_package(const struct source *source, struct text *out)
{
    const char *at = find_word(source->code.data, source->code.data, "package");
    if (!at)
        return;
    for (at = skip_spaces(at + strlen("package")); word_length(at) || *at == '.'; at = skip_spaces(at + 1))
        text_add_char(out, *at);
}

static bool put_library_beside(struct sources *sources, const struct source *user)
{
    struct text package = {0}, library = {0};
    add_package(user, &package);
    if (package.length > 0)
        text_format(&library, "package %s; ", package.data);
    text_add(&library, library_file("java/Arbiter.java"));
    bool sound = sources_put_beside(sources, user->file, "Arbiter.java", library.data);
    text_free(&package);
    text_free(&library);
    return sound;
}

static bool declares_arbiter(const struct source *source)
{
    const char *code = source->code.data;
    for (const char *at = code; (at = find_word(code, at, "class")); at++)
        if (is_word(skip_spaces(at + strlen("class")), "Arbiter"))
            return true;
    return false;
}

static bool supply(struct sources *sources, bool *uses_library)
{
    const struct source *user = NULL, *library = NULL;
    for (struct source *source = NULL; next_source(sources, &source);) {
        if (declares_arbiter(source))
            library = source;
        else if (find_word(source->code.data, source->code.data, "Arbiter") && (!user || can_start(source)))
            user = source;
    }
    /* A program may have a class of its own by that name. */
    if (!user || (library && !strstr(text_string(&library->file->content), "ARBITER_SERVER")))
        return true;
    *uses_library = true;
    return library || put_library_beside(sources, user);
}

/* javac wants a file to be named after its public class, and one that is handed in alone is named after its
 * team. Such a file is compiled from a copy. */
static bool add_unit(struct sources *sources, const struct source *source, struct text *build)
{
    const char *type = find_type(source->code.data, NULL);
    struct text name = {0};
    if (type)
        text_format(&name, BUILD_FOLDER "/%zu/%.*s.java", (size_t)(source - sources->items),
                    (int)word_length(type), type);
    bool needs_copy = type && strcmp(base_name(name.data), base_name(source->file->name)) != 0;
    const struct text *content = &source->file->content;
    bool sound = !needs_copy ||
                 file_set_put(sources->files, name.data, content->data, content->length, sources->problem);
    add_file_argument(build, needs_copy ? name.data : source->file->name);
    text_free(&name);
    return sound;
}

static void add_class_path(const struct file_set *files, struct text *command)
{
    text_format(command, " -cp " BUILD_FOLDER "%s.", shell_words.between_paths);
    for (size_t i = 0; i < files->count; i++)
        if (find_extension(files->entries[i]->name, ".jar")) {
            text_add(command, shell_words.between_paths);
            shell_add_quoted(command, files->entries[i]->name, strlen(files->entries[i]->name));
        }
}

static void add_main_class(const struct source *start, struct text *run)
{
    struct text name = {0};
    add_package(start, &name);
    text_add(&name, name.length > 0 ? "." : "");
    const char *type = find_type(start->code.data, find_main(start->code.data));
    if (type)
        text_add_bytes(&name, type, word_length(type));
    text_add(run, " ");
    shell_add_quoted(run, name.data, name.length);
    text_free(&name);
}

static bool write_commands(struct sources *sources, const struct source *start, struct text *build,
                           struct text *run)
{
    /* The serial collector needs the fewest threads and the least memory. */
    shell_begin_with_folder(build, BUILD_FOLDER);
    shell_begin_with_variable(build, IN_UTF8);
    text_add(build, "javac -J-XX:+UseSerialGC -encoding UTF-8 -proc:none -d " BUILD_FOLDER);
    add_class_path(sources->files, build);
    bool was_handed_in = false;
    for (struct source *source = NULL; next_source(sources, &source);) {
        was_handed_in = was_handed_in || strcmp(base_name(source->file->name), "Arbiter.java") == 0;
        if (!add_unit(sources, source, build))
            return false;
    }
    const struct entry *library = sources_find_file(sources, "Arbiter.java");
    if (library && !was_handed_in)
        add_file_argument(build, library->name);

    shell_begin_with_variable(run, IN_UTF8);
    text_add(run, "java -XX:+UseSerialGC -XX:-UsePerfData");
    add_class_path(sources->files, run);
    add_main_class(start, run);
    return true;
}

static const char *name_of(const struct source *source __attribute__((unused)))
{
    return "Java";
}

const struct language java_language = {
    .extensions = ".java",
    .can_start = can_start,
    .supply = supply,
    .write_commands = write_commands,
    .name_of = name_of,
};
