#include "common/os/confinement.h"

#include <errno.h>
#include <sched.h>
#include <seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "common/os/descriptor.h"
#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/sentences.h"

enum { MOST_PROC_BYTES = 1 << 16, SHARED_WITHOUT_FILE = MAP_SHARED | MAP_ANONYMOUS };

int usable_cores(int numbers[MOST_USABLE_CORES])
{
    cpu_set_t set;
    int count = 0;
    if (sched_getaffinity(0, sizeof set, &set) != 0)
        return 0;
    for (int core = 0; core < MOST_USABLE_CORES; core++)
        if (CPU_ISSET(core, &set))
            numbers[count++] = core;
    return count;
}

bool runs_as_root(void)
{
    return geteuid() == 0;
}

static const int refused_calls[] = {
    /* Other cores. The workers of io_uring choose their own. */
    SCMP_SYS(sched_setaffinity),
    SCMP_SYS(io_uring_setup),
    /* Memory that belongs to no process. */
    SCMP_SYS(memfd_create),
    SCMP_SYS(memfd_secret),
    SCMP_SYS(shmget),
    SCMP_SYS(msgget),
    SCMP_SYS(semget),
    SCMP_SYS(mq_open),
    /* The user's keys, which no namespace hides. */
    SCMP_SYS(keyctl),
    SCMP_SYS(add_key),
    SCMP_SYS(request_key),
    /* Large parts of the kernel that no game needs. */
    SCMP_SYS(bpf),
    SCMP_SYS(perf_event_open),
    SCMP_SYS(userfaultfd),
};

/* A call by another architecture's numbers kills the program, as libseccomp has it by default. */
static os_error export_filter(uv_file file)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    int error = filter ? 0 : UV_ENOMEM;
    for (size_t i = 0; !error && i < COUNT_OF(refused_calls); i++)
        error = seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), refused_calls[i], 0);
    if (!error) /* such memory stays taken after it has left its process's count */
        error = seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(mmap), 1,
                                 SCMP_A3(SCMP_CMP_MASKED_EQ, SHARED_WITHOUT_FILE, SHARED_WITHOUT_FILE));
    if (!error)
        error = seccomp_export_bpf(filter, file);
    seccomp_release(filter);
    return error;
}

bool write_call_filter(const char *path, struct problem *problem)
{
    uv_file file;
    os_error error = descriptor_open_to_append(&file, path);
    if (!error)
        error = export_filter(file);
    descriptor_close(file);
    return !error || refuse_as(problem, PROBLEM_FAILURE, SAY(cannot_write_file, path, os_error_text(error)));
}

/* A file that has gone with its thread reads as empty. */
static void read_thread_file(const char *thread, const char *name, struct text *content)
{
    char path[PATH_SIZE];
    struct problem ignored;
    text_cut(content, 0);
    file_read(path_join(thread, name, path), MOST_PROC_BYTES, content, &ignored);
}

static int64_t bytes_of(const struct text *status, const char *label)
{
    const char *line = strstr(text_string(status), label);
    return line ? strtoll(line + strlen(label), NULL, 10) * 1024 : 0;
}

struct tally {
    int64_t own, of_children;
};

/* Every thread tells of the same memory, but the first may have ended, and each has children of its own. */
static bool count_thread(const char *thread, void *context)
{
    struct tally *tally = context;
    struct text content = {0};
    if (!tally->own) {
        read_thread_file(thread, "status", &content);
        tally->own = bytes_of(&content, "\nRssAnon:") + bytes_of(&content, "\nRssShmem:") +
                     bytes_of(&content, "\nVmSwap:");
    }
    read_thread_file(thread, "children", &content);
    char *rest = content.data;
    for (long child; rest && (child = strtol(rest, &rest, 10)) > 0;)
        tally->of_children += memory_of_tree((int)child);
    text_free(&content);
    return false;
}

int64_t memory_of_tree(int process)
{
    char threads[PATH_SIZE];
    struct tally tally = {0};
    snprintf(threads, sizeof threads, "/proc/%d/task", process);
    folder_find(threads, count_thread, &tally);
    return tally.own + tally.of_children;
}
