/* `arbiter-bot host`: its flags, and what must hold before any student's code is run. */
#include "clients/bot/host/host.h"

#include <stdlib.h>

#include "clients/bot/commands.h"
#include "clients/bot/host/version.h"
#include "clients/bot/log.h"
#include "common/os/confinement.h"
#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/os/process.h"
#include "common/os/terminal.h"

enum { DEFAULT_MIB = 512, LEAST_MIB = 64, MOST_MIB = 1 << 20, WANTED_OPEN_FILES = 1 << 16 };

static bool read_shared(const struct arguments *arguments, struct words *shared)
{
    char full[PATH_SIZE];
    for (int i = 0; i < arguments->flag_count; i++) {
        if (strcmp(arguments->flags[i].name, "share") != 0)
            continue;
        if (!file_exists(arguments->flags[i].value))
            return !usage_error(arguments, "there is no %s to --share", arguments->flags[i].value);
        ADD_WORDS(shared, path_resolve(arguments->flags[i].value, full));
    }
    return true;
}

static bool read_flags(const struct arguments *arguments, struct host *host)
{
    bool checks = flag_given(arguments, "check");
    int64_t usable = usable_cores((int[MOST_USABLE_CORES]){0}), cores = usable, mib = DEFAULT_MIB;
    millis patience;
    int size = 0;
    const struct game_rules *rules = flag_game(arguments, NULL);
    if (!rules || !flag_size(arguments, rules, &size) || !flag_whole(arguments, "cores", 1, usable, &cores) ||
        !flag_whole(arguments, "memory", LEAST_MIB, MOST_MIB, &mib) ||
        !flag_duration(arguments, "build-time", &host->build_time) ||
        !flag_duration(arguments, "patience", &patience) || !read_shared(arguments, &host->sandbox.shared))
        return false;
    if (flag_given(arguments, "dialect")) {
        host->dialect = dialect_of(arguments);
        if (!host->dialect ||
            (checks && host->dialect->notation && !flag_game_with_notation(arguments, host->dialect)))
            return false;
    }
    if (!checks && !flag_given(arguments, "tokens"))
        return !usage_error(arguments, "give --tokens, with the file that `arbiter team import --out` wrote");
    if (!checks && cores < 2)
        return !usage_error(arguments, "a game takes two cores, one for each program, and there is only one");
    host->memory = MIB(mib);
    host->reports = flag_text(arguments, "out", checks ? "reports" : NULL);
    host->sandbox.trusted = flag_given(arguments, "trusted");
    host->cores = cores_create((int)cores);
    return true;
}

static bool open_files(struct host *host, struct problem *problem)
{
    const char *tokens = flag_text(host->arguments, "tokens", NULL);
    char both[HAND_IN_PROBLEM_SIZE];
    if (!file_exists(host->folder) || file_status(host->folder).is_ordinary)
        return refuse_in_english(
            problem, "%s is no folder; give the one that has a folder or a zip for each team", host->folder);
    if (tokens && !class_list_read(tokens, &host->class, both))
        return refuse_in_english(problem, "%s", strchr(both, '\n') ? strchr(both, '\n') + 1 : both);
    if (host->class.assumed_encoding)
        bot_log("%s: assumed %s; if the names look wrong, save it as UTF-8", tokens,
                host->class.assumed_encoding);
    os_error error = host->reports ? folder_make_all(host->reports, 0777) : 0;
    return !error || refuse_in_english(problem, "cannot make %s (%s); choose another folder with --out",
                                       host->reports, os_error_text(error));
}

static bool keeps_secrets(const struct host *host, struct problem *problem)
{
    const char *secrets[] = {host->folder, flag_text(host->arguments, "tokens", NULL), host->reports,
                             host->sandbox.work};
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        if (secrets[i] && sandbox_shows(&host->sandbox, secrets[i]))
            return refuse_in_english(
                problem, "every program could read %s; keep it out of /usr and of what --share names",
                secrets[i]);
    return true;
}

/* Builds a program that has no files. Otherwise every student would be blamed for the machine. */
static bool try_sandbox(const struct host *host, struct problem *problem)
{
    char folder[PATH_SIZE], source[PATH_SIZE];
    struct text fault = {0};
    folder_make_all(path_join(path_join(host->sandbox.work, "trial", folder), SOURCE_FOLDER, source), 0700);
    struct sandbox_order order = {
        .folder = folder, .command = "exit 0", .core = cores_take_free(host->cores), .memory = host->memory};
    bool works = job_run(&host->sandbox, &order, MINUTES(1), host->leaving, "", &fault);
    cores_give_back(host->cores, order.core);
    const char *words = text_string(&fault) + strspn(text_string(&fault), "\n");
    if (!works)
        problem_format(problem, PROBLEM_FAILURE, "%.*s", (int)strcspn(words, "\n"), words);
    text_free(&fault);
    return works;
}

static bool has_sandbox(const struct host *host, struct problem *problem)
{
    struct problem cause;
    return (sandbox_prepare(&host->sandbox, &cause) && try_sandbox(host, &cause)) ||
           refuse_in_english(
               problem,
               "there is no sandbox here (%.200s); use Linux with bubblewrap 0.8 or later or, if "
               "you trust every program with all your files, give --trusted",
               cause.sentence.text);
}

static int run(const struct arguments *arguments)
{
    static atomic_bool leaving;
    static uv_mutex_t reading;
    if (uv_mutex_init(&reading) != 0)
        abort();
    catch_interrupts(&leaving);
    survive_failed_writes();
    ignore_clicks_in_terminal();
    keep_machine_awake(true);
    raise_open_file_limit(WANTED_OPEN_FILES);
    struct host host = {.arguments = arguments,
                        .folder = arguments->operands[0],
                        .build_time = MINUTES(2),
                        .reading = &reading,
                        .leaving = &leaving};
    struct problem problem;
    int status;
    if (!read_flags(arguments, &host))
        status = EXIT_USAGE;
    else if (!open_files(&host, &problem) || !sandbox_open(&host.sandbox, &problem) ||
             (!host.sandbox.trusted && (!keeps_secrets(&host, &problem) || !has_sandbox(&host, &problem))))
        status = command_failed(arguments, "%s", problem.sentence.text);
    else
        status = flag_given(arguments, "check") ? check_class(&host) : play_class(&host);
    sandbox_close(&host.sandbox);
    cores_destroy(host.cores);
    class_list_free(&host.class);
    return status;
}

static const struct flag flags[] = {
    {"tokens", "FILE", "the teams' tokens, as `arbiter team import --out` wrote them"},
    {"server", "HOST:PORT", "where the server is (default: $ARBITER_SERVER, or else 127.0.0.1:7420)"},
    {"check", NULL, "need no server: build each program, play one short game, and write its report"},
    {"out", "DIR", "write a report on each program here (default: reports for --check, and else none)"},
    {"rules", "R", "the game that the programs play (default: any, and einstein for --check)"},
    {"dialect", "D", "of the programs that use none of our libraries (default: they connect by themselves)"},
    {"size", "N", "the board that the programs are built for (default: the contest's, or the dialect's)"},
    {"cores", "N", "programs and builds at once (default: all the cores)"},
    {"memory", "MIB", "for each program (default: 512)"},
    {"build-time", "TIME", "the longest build (default: 2m)"},
    {"patience", "TIME", "for --check, the longest wait for one answer (default: 15s)"},
    {"share", "DIR", "let programs read this folder, and run what is in its bin; may be repeated", true},
    {"worker", "NAME", "one name for each host (default: $ARBITER_WORKER, or else this machine's)"},
    {"trusted", NULL, "use no sandbox: every program can do all that you can, and read the tokens"},
    {0},
};

const struct command host_command = {
    .name = "host",
    .operands = "DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Builds and plays a class's programs on this machine, each in a sandbox.\n"
               "DIR has a folder or a zip for each team, named as the team is.",
    .example = "host programs --tokens tokens.csv",
    .flags = {flags},
    .run = run,
};
