#include "clients/bot/host/sandbox.h"

#include <inttypes.h>

#include "common/os/child.h"
#include "common/os/confinement.h"
#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/os/shell.h"

#define FILTER_FILE "filter"
#define OWN_PROGRAM "/arbiter/arbiter-bot"
#define PROGRAM_FOLDER "/tmp/program"

enum {
    SCRATCH_MIB = 192,
    MOST_PROCESSES = 64, /* and threads */
    MOST_OPEN_FILES = 256,
    /* The system refuses a process this many times its memory. It counts arrays that are never touched too,
     * which are common in contest programs. job.c holds to the limit itself. */
    RESERVED_PER_USED = 4,
};

static const char *const system_folders[] = {"/usr", "/bin", "/sbin", "/lib", "/lib64", NULL};

/* Of /etc, only those whose names begin so: what the loader, Java and Mono need, and "localhost". */
static const char *const settings[] = {"alternatives", "hosts", "java", "ld.so.cache",
                                       "localtime",    "mono",  NULL};

/* Outside, by bash, which gives bubblewrap this program as file 7, the folder as 8 and the filter as 9. Its
 * first process shows its environment to the others, so it gets none of ours. */
#define ENTER "env -i PATH=\"$PATH\" \"$@\" 7<\"$ARBITER_SELF\" 9<../" FILTER_FILE
static const char enter_to_build[] = "set -o pipefail; " ENTER " 8< <(tar -C " SOURCE_FOLDER " -cf - .) | "
                                     "head -c \"$ARBITER_MOST\" >" BUILT_ARCHIVE;
static const char enter_to_run[] = "exec " ENTER " 8< <(cat " BUILT_ARCHIVE ")";

/* Inside, by sh. */
#define UNPACK "tar -xf - --warning=no-timestamp <&8 && exec 8<&- && "
static const char then_build[] = UNPACK "\"$@\" >&2 && exec tar -cf - .";
static const char then_run[] = UNPACK "exec \"$@\"";

bool sandbox_open(struct sandbox *sandbox, struct problem *problem)
{
    char path[PATH_SIZE];
    if (!find_own_program(NULL, sandbox->self, problem))
        return false;
    path_join(temporary_folder(true), "arbiter-host-XXXXXX", path);
    os_error error = folder_make_unique(path);
    if (error)
        return refuse_in_english(problem, "cannot make %s (%s); set TMPDIR to another folder", path,
                                 os_error_text(error));
    path_resolve(path, sandbox->work);
    return true;
}

bool sandbox_prepare(const struct sandbox *sandbox, struct problem *problem)
{
    char path[PATH_SIZE];
    if (!write_call_filter(path_join(sandbox->work, FILTER_FILE, path), problem))
        return false;
    return file_exists("/proc/thread-self/children") ||
           refuse_in_english(problem, "this kernel lacks CONFIG_PROC_CHILDREN, by which memory is measured");
}

void sandbox_close(struct sandbox *sandbox)
{
    if (sandbox->work[0])
        folder_remove_all(sandbox->work);
    words_free(&sandbox->shared);
}

static bool is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/' || length == 1);
}

static bool overlaps_any(const char *path, const char *const folders[])
{
    for (; folders && *folders; folders++)
        if (is_within(path, *folders) || is_within(*folders, path))
            return true;
    return false;
}

bool sandbox_shows(const struct sandbox *sandbox, const char *path)
{
    char full[PATH_SIZE];
    path_resolve(path, full);
    return overlaps_any(full, system_folders) ||
           overlaps_any(full, (const char *const *)sandbox->shared.items);
}

const char *sandbox_own_program(const struct sandbox *sandbox)
{
    return sandbox->trusted ? sandbox->self : OWN_PROGRAM;
}

const char *sandbox_port(const struct sandbox *sandbox)
{
    return sandbox->trusted ? "0" : "7420";
}

static bool add_setting(const char *path, void *words)
{
    for (const char *const *name = settings; *name; name++)
        if (strncmp(path + strlen("/etc/"), *name, strlen(*name)) == 0)
            ADD_WORDS(words, "--ro-bind-try", path, path);
    return false;
}

/* The root and /dev would otherwise be scratch spaces without a size. A map of /dev/zero is memory that
 * cannot be measured, and /dev/full reads the same but has no maps. */
static void add_files(const struct sandbox *sandbox, struct words *words)
{
    for (const char *const *folder = system_folders; *folder; folder++)
        ADD_WORDS(words, "--ro-bind-try", *folder, *folder);
    folder_find("/etc", add_setting, words);
    ADD_WORDS(words, "--proc", "/proc", "--dev", "/dev", "--size", "1048576", "--tmpfs", "/dev/shm",
              "--size");
    words_add_format(words, "%" PRId64, MIB(SCRATCH_MIB));
    ADD_WORDS(words, "--tmpfs", "/tmp", "--dir", PROGRAM_FOLDER, "--chdir", PROGRAM_FOLDER);
    ADD_WORDS(words, "--dev-bind", "/dev/full", "/dev/zero");
    for (size_t i = 0; i < sandbox->shared.count; i++)
        ADD_WORDS(words, "--ro-bind", sandbox->shared.items[i], sandbox->shared.items[i]);
    ADD_WORDS(words, "--perms", "0555", "--file", "7", OWN_PROGRAM, "--remount-ro", "/dev", "--remount-ro",
              "/");
}

static void add_variables(const struct sandbox *sandbox, const struct sandbox_order *order,
                          struct words *words)
{
    struct text path = {0};
    for (size_t i = 0; i < sandbox->shared.count; i++)
        text_format(&path, "%s/bin:", sandbox->shared.items[i]);
    text_add(&path, "/usr/local/bin:/usr/bin:/bin");
    ADD_WORDS(words, "--setenv", "PATH", path.data, "--setenv", "HOME", "/tmp", "--setenv", "LANG",
              "C.UTF-8");
    text_free(&path);
    ADD_WORDS(words, "--setenv", "JAVA_TOOL_OPTIONS");
    words_add_format(words, "-XX:MaxRAM=%" PRId64 " -XX:MaxRAMPercentage=70", order->memory);
}

/* The limit on processes does not bind root, and counts one sandbox's alone only if it is set inside. */
static void add_sandbox(const struct sandbox *sandbox, const struct sandbox_order *order, struct words *words)
{
    ADD_WORDS(words, "bash", "-c", order->in_front ? enter_to_run : enter_to_build, "sandbox");
    if (runs_as_root())
        ADD_WORDS(words, "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");
    ADD_WORDS(words, "nice", "taskset", "--cpu-list");
    words_add_format(words, "%d", order->core);
    ADD_WORDS(words, "bwrap", "--unshare-all", "--unshare-user", "--disable-userns", "--new-session",
              "--die-with-parent", "--seccomp", "9");
    add_files(sandbox, words);
    add_variables(sandbox, order, words);
    ADD_WORDS(words, "prlimit", "--core=0");
    words_add_format(words, "--nproc=%d", MOST_PROCESSES);
    words_add_format(words, "--nofile=%d", MOST_OPEN_FILES);
    ADD_WORDS(words, "sh", "-c", order->in_front ? then_run : then_build, "sandbox");
}

struct program *sandbox_start(const struct sandbox *sandbox, const struct sandbox_order *order,
                              struct problem *problem)
{
    struct words words = {0}, variables = {0};
    char source[PATH_SIZE];
    if (!sandbox->trusted) {
        words_add_format(&variables, "ARBITER_SELF=%s", sandbox->self);
        words_add_format(&variables, "ARBITER_MOST=%" PRId64, MIB(MOST_BUILT_MIB));
        add_sandbox(sandbox, order, &words);
    }
    if (order->in_front)
        words_add(&words, (const char *const *)order->in_front->items);
    words_add(&words, shell_line_words);
    if (sandbox->trusted)
        ADD_WORDS(&words, order->command);
    else /* for the student's command alone, since a sanitizer's build of ours reserves far more */
        words_add_format(&words, "ulimit -d %" PRId64 "; %s", order->memory / 1024 * RESERVED_PER_USED,
                         order->command);
    struct child_options options = {
        .words = (const char *const *)words.items,
        .variables = (const char *const *)variables.items,
        .folder = sandbox->trusted ? path_join(order->folder, SOURCE_FOLDER, source) : order->folder,
    };
    struct program *program = program_start_with(&options, false, problem);
    words_free(&words);
    words_free(&variables);
    return program;
}
