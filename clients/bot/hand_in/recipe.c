#include "clients/bot/hand_in/recipe.h"

#include <stdlib.h>

#include "clients/bot/hand_in/archive.h"
#include "clients/bot/hand_in/bot_conf.h"
#include "clients/bot/hand_in/disk.h"
#include "clients/bot/hand_in/source.h"
#include "common/text/ascii.h"

/* Linux takes 128 KiB in one argument. */
enum { MAX_COMMAND_BYTES = 100 << 10, MAX_LISTED_BYTES = 200 };

static const struct language *const languages[] = {&c_language, &java_language, &python_language, NULL};

static bool is_bot_conf(const struct entry *entry)
{
    const char *base = base_name(entry->name);
    return !entry->is_folder &&
           (equals_ignoring_case(base, "bot.conf") || equals_ignoring_case(base, "bot.conf.txt"));
}

static bool read_bot_conf(const struct file_set *files, struct recipe *recipe, char *problem)
{
    const struct entry *top = NULL, *inner = NULL;
    for (size_t i = 0; i < files->count; i++) {
        const struct entry *entry = files->entries[i];
        if (!is_bot_conf(entry))
            continue;
        if (strchr(entry->name, '/'))
            inner = entry;
        else if (top)
            return refuse_in_both(problem, "作业里既有 %s 又有 %s，请只保留一个。",
                                  "The hand-in has both %s and %s. Keep only one.", top->name, entry->name);
        else
            top = entry;
    }
    if (!top && inner)
        return refuse_in_both(problem, "“%.200s”在里层文件夹中。请把它放到作业的最外层。",
                              "\"%.200s\" is in an inner folder. Move it to the top of the hand-in.",
                              inner->name);
    return !top || bot_conf_parse(text_string(&top->content), top->content.length, recipe, problem);
}

/* The shell would take the CR of a line from Windows for part of its last word. */
static bool mend_scripts(struct file_set *files, char *problem)
{
    bool sound = true;
    for (size_t i = 0; sound && i < files->count; i++) {
        const struct entry *file = files->entries[i];
        const char *text = text_string(&file->content);
        bool is_script = find_extension(file->name, ".sh") || strncmp(text, "#!", 2) == 0;
        if (!is_script || strlen(text) != file->content.length || !strstr(text, "\r\n"))
            continue;
        struct text mended = {0};
        for (; *text; text++)
            if (strncmp(text, "\r\n", 2) != 0)
                text_add_char(&mended, *text);
        sound = file_set_put(files, file->name, mended.data, mended.length, problem);
        text_free(&mended);
    }
    return sound;
}

static bool can_start(const struct source *source)
{
    return !source->is_left_out && source->language->can_start(source);
}

static void leave_out_examples(struct sources *sources)
{
    bool has_own_start = false;
    for (size_t i = 0; i < sources->count; i++)
        has_own_start = has_own_start || (!sources->items[i].is_example && can_start(&sources->items[i]));
    for (size_t i = 0; has_own_start && i < sources->count; i++)
        if (sources->items[i].is_example)
            sources->items[i].is_left_out = true;
}

static bool has_usual_name(const struct source *source)
{
    const char *base = base_name(source->file->name);
    return starts_ignoring_case(base, "main.") || starts_ignoring_case(base, "bot.") ||
           strcmp(base, "__main__.py") == 0;
}

static bool refuse_no_start(const struct sources *sources)
{
    for (size_t i = 0; sources->count == 0 && i < sources->files->count; i++) {
        const char *name = sources->files->entries[i]->name;
        if (find_extension(name, ARCHIVE_EXTENSIONS))
            return refuse_in_both(sources->problem,
                                  "作业里没有源代码，却有压缩包“%.200s”。请直接放入解压后的文件。",
                                  "The hand-in has no source, but has the archive \"%.200s\". Put the "
                                  "unpacked files there instead.",
                                  name);
        if (find_extension(name, ".exe"))
            return refuse_in_both(
                sources->problem, "“%.200s”是 Windows 程序，无法在这里运行。请提交源代码。",
                "\"%.200s\" is a Windows program, which cannot run here. Hand in the source.", name);
    }
    if (sources->count == 0)
        return refuse_in_both(sources->problem,
                              "作业里没有 .c、.cpp、.py 或 .java 文件。请检查扩展名；其他语言请写 "
                              "bot.conf，给出 build 和 run。",
                              "The hand-in has no .c, .cpp, .py or .java file. Check the extensions, or for "
                              "another language write a "
                              "bot.conf with build and run.");
    return refuse_in_both(sources->problem,
                          "找不到程序的入口（main）。请补上它，或者写 bot.conf，给出 build 和 run。",
                          "No file has a main at which the program could start. Add it, or write a bot.conf "
                          "with build and run.");
}

static bool refuse_several_starts(const struct sources *sources)
{
    struct text names = {0};
    for (size_t i = 0; i < sources->count; i++) {
        if (!can_start(&sources->items[i]))
            continue;
        if (names.length > MAX_LISTED_BYTES) {
            text_add(&names, ", ...");
            break;
        }
        text_format(&names, "%s%s", names.length ? ", " : "", sources->items[i].file->name);
    }
    hand_in_problem_format(
        sources->problem,
        "有几个文件都可能是程序的入口：%.300s。请只保留一个，或者写 bot.conf，给出 build 和 run。",
        "The program could start at several files: %.300s. Keep only one, or write a bot.conf with build and "
        "run.",
        text_string(&names));
    text_free(&names);
    return false;
}

/* NULL after a refusal. */
static const struct source *find_start(const struct sources *sources)
{
    const struct source *start = NULL, *usual = NULL;
    size_t count = 0, usual_count = 0;
    for (size_t i = 0; i < sources->count; i++) {
        const struct source *source = &sources->items[i];
        if (!can_start(source))
            continue;
        start = source;
        count++;
        if (has_usual_name(source) && usual_count++ == 0)
            usual = source;
    }
    if (count == 1)
        return start;
    if (usual_count == 1)
        return usual;
    if (count == 0)
        refuse_no_start(sources);
    else
        refuse_several_starts(sources);
    return NULL;
}

static bool work_out_commands(struct sources *sources, struct recipe *recipe)
{
    const struct source *start = find_start(sources);
    struct text build = {0}, run = {0};
    if (!start)
        return false;
    bool sound = start->language->supply(sources, &recipe->uses_library) &&
                 start->language->write_commands(sources, start, &build, &run);
    recipe->language = start->language->name_of(start);
    recipe->build = build.data;
    recipe->run = run.data;
    if (sound && build.length > MAX_COMMAND_BYTES)
        return refuse_in_both(
            sources->problem, "源文件太多，一条命令写不下。请写 bot.conf，给出 build 和 run。",
            "There are too many source files for one command. Write a bot.conf with build and run.");
    return sound;
}

/* Catches `run = ./bot` where nothing makes that file. */
static bool check_program_exists(const struct sources *sources, const struct recipe *recipe)
{
    if (recipe->build || strncmp(recipe->run, "./", 2) != 0)
        return true;
    char name[ENTRY_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(recipe->run + 2, " \t;&|<>"), recipe->run + 2);
    if (strpbrk(name, "'\"\\$*?") || file_set_find(sources->files, name))
        return true;
    return refuse_in_both(
        sources->problem, "bot.conf 要运行“%.200s”，但作业里没有这个文件。请加一行 build 来生成它。",
        "bot.conf runs \"%.200s\", which is not in the hand-in. Add a build line that makes it.", name);
}

static bool follow_bot_conf(struct sources *sources, struct recipe *recipe)
{
    recipe->language = "bot.conf";
    recipe->uses_library = sources_find_file(sources, "Arbiter.cs");
    for (const struct language *const *language = languages; *language; language++)
        if (!(*language)->supply(sources, &recipe->uses_library))
            return false;
    return check_program_exists(sources, recipe);
}

bool recipe_from_files(struct file_set *files, struct recipe *recipe, char *problem)
{
    struct sources sources = {0};
    *recipe = (struct recipe){0};
    bool sound = read_bot_conf(files, recipe, problem) && sources_read(&sources, files, languages, problem) &&
                 mend_scripts(files, problem);
    if (sound) {
        leave_out_examples(&sources);
        sound = recipe->run ? follow_bot_conf(&sources, recipe) : work_out_commands(&sources, recipe);
    }
    sources_free(&sources);
    /* A program that names a dialect wants only the rules or the board of a library. */
    recipe->uses_library = recipe->uses_library && !recipe->dialect;
    if (!sound)
        recipe_free(recipe);
    return sound;
}

bool recipe_prepare(const char *folder, struct recipe *recipe, char problem[static HAND_IN_PROBLEM_SIZE])
{
    struct file_set files = {0};
    *recipe = (struct recipe){0};
    bool sound = disk_read(folder, &files, problem);
    for (size_t i = 0; i < files.count; i++)
        files.entries[i]->is_on_disk = true;
    sound = sound && recipe_from_files(&files, recipe, problem);
    if (sound && !file_set_write(&files, folder, problem)) {
        recipe_free(recipe);
        sound = false;
    }
    file_set_free(&files);
    return sound;
}

void recipe_free(struct recipe *recipe)
{
    free(recipe->build);
    free(recipe->run);
    free(recipe->dialect);
    *recipe = (struct recipe){0};
}
