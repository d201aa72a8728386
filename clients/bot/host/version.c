#include "clients/bot/host/version.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/os/file.h"
#include "common/os/folder.h"

/* As a `dialect` in bot.conf, where the host's --dialect would otherwise count. */
#define CONNECTS_BY_ITSELF "none"

enum { LEAST_BUILD_MIB = 1024, HASH_IN_AGENT = 16 };

static void choose_dialect(const struct host *host, struct version *version)
{
    const char *name = version->recipe.dialect;
    version->dialect = name ? dialect_find(name) : version->recipe.uses_library ? NULL : host->dialect;
    if (!name || version->dialect || strcmp(name, CONNECTS_BY_ITSELF) == 0)
        return;
    struct text names = {0};
    add_dialect_names(&names);
    text_add(&names, ", " CONNECTS_BY_ITSELF);
    text_format(&version->fault,
                "bot.conf 中的 dialect 只能是以下之一：%s\nThe dialect in bot.conf must be one of %s.\n",
                names.data, names.data);
    text_free(&names);
}

struct version *version_read(const struct host *host, const char *path)
{
    static atomic_int count;
    struct version *version = must_alloc(1, sizeof *version);
    char number[16], source[PATH_SIZE], problem[HAND_IN_PROBLEM_SIZE];
    snprintf(number, sizeof number, "%d", ++count);
    path_name(path, version->name);
    folder_make(path_join(host->sandbox.work, number, version->folder), 0700);
    path_join(version->folder, SOURCE_FOLDER, source);

    uv_mutex_lock(host->reading);
    bool is_copied = hand_in_copy(path, source, version->hash, problem);
    bool has_recipe = is_copied && recipe_prepare(source, &version->recipe, problem);
    uv_mutex_unlock(host->reading);
    if (has_recipe)
        choose_dialect(host, version);
    else
        text_format(&version->fault, "%s\n", problem);
    if (!is_copied)
        version->hash[0] = '\0';
    snprintf(version->agent, sizeof version->agent, "hosted %.*s", HASH_IN_AGENT,
             is_copied ? version->hash : "unreadable");
    return version;
}

void version_build(const struct host *host, struct version *version, int core)
{
    static const char failure[] = "程序没能通过编译，编译器的输出如下。\nIt could not be built.\n";
    if (version->fault.length)
        return;
    char path[PATH_SIZE];
    struct sandbox_order order = {
        .folder = version->folder,
        .command = version->recipe.build ? version->recipe.build : "exit 0",
        .core = core,
        .memory = host->memory > MIB(LEAST_BUILD_MIB) ? host->memory : MIB(LEAST_BUILD_MIB),
    };
    job_run(&host->sandbox, &order, host->build_time, host->leaving, failure, &version->fault);
    if (!host->sandbox.trusted)
        folder_remove_all(path_join(version->folder, SOURCE_FOLDER, path));
    if (file_status(path_join(version->folder, BUILT_ARCHIVE, path)).size < MIB(MOST_BUILT_MIB))
        return;
    file_remove(path);
    text_cut(&version->fault, 0);
    text_format(&version->fault,
                "编译后的文件夹超过 %d MiB。\nIts build left more than %d MiB in its folder.\n",
                MOST_BUILT_MIB, MOST_BUILT_MIB);
}

static void pass_on(const struct host *host, const char *name, struct words *words)
{
    if (!flag_given(host->arguments, name))
        return;
    words_add_format(words, "--%s", name);
    ADD_WORDS(words, flag_text(host->arguments, name, NULL));
}

void version_try(const struct host *host, struct version *version, int core)
{
    static const char failure[] =
        "程序没能下完一局短棋，经过如下。其中 no … came 或 no answer 表示没有按时回答，ended with status "
        "表示程序退出或崩溃，would lose the game 表示着法不合规则。用标准输入输出的程序要在 bot.conf 中写明 "
        "dialect。\n"
        "It did not get through a short game.\n";
    if (version->fault.length)
        return;
    struct words check = {0};
    ADD_WORDS(&check, sandbox_own_program(&host->sandbox), "check", "--quick", "--port",
              sandbox_port(&host->sandbox));
    if (version->dialect)
        ADD_WORDS(&check, "--dialect", version->dialect->name);
    pass_on(host, "rules", &check);
    pass_on(host, "size", &check);
    pass_on(host, "patience", &check);
    ADD_WORDS(&check, "--");
    struct sandbox_order order = {version->folder, version->recipe.run, &check, core, host->memory};
    job_run(&host->sandbox, &order, MINUTES(5), host->leaving, failure, &version->fault);
    words_free(&check);
}

bool version_start(const struct host *host, const struct version *version, const char *rules, int core,
                   struct job *job, struct text *fault)
{
    const char *self = sandbox_own_program(&host->sandbox);
    struct words relay = {0};
    ADD_WORDS(&relay, self, "relay", "--port", sandbox_port(&host->sandbox), "--");
    if (version->dialect) {
        ADD_WORDS(&relay, self, "bridge", "--dialect", version->dialect->name, "--rules", rules);
        ADD_WORDS(&relay, "--no-trial", "--patience", "24h"); /* the clock runs, and is the only limit */
        if (version->dialect->notation)
            pass_on(host, "size", &relay);
        ADD_WORDS(&relay, "--");
    }
    struct sandbox_order order = {version->folder, version->recipe.run, &relay, core, host->memory};
    bool is_started = job_start(job, &host->sandbox, &order, fault);
    words_free(&relay);
    return is_started;
}

void version_free(struct version *version)
{
    if (!version)
        return;
    folder_remove_all(version->folder);
    recipe_free(&version->recipe);
    text_free(&version->fault);
    free(version);
}
