#include "common/os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/os/environment.h"

enum { STOP_POLLS = 1000, POLL_MICROSECONDS = 5000, CANNOT_RUN = 127 };

/* It runs in the parent's memory, so only system calls are safe. */
static _Noreturn void become_child(const struct child_options *options, const char **environment,
                                   pid_t parent, int output)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (getppid() == parent && dup2(nothing, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(output, STDERR_FILENO) >= 0)
        execve(options->words[0], (char *const *)options->words, (char *const *)environment);
    _exit(CANNOT_RUN);
}

/* A fork would copy the whole server's page tables, and hold up every other thread meanwhile. posix_spawn
 * cannot have the child end with its parent. */
static pid_t spawn(const struct child_options *options, const char **environment, int output)
{
    pid_t parent = getpid();
    pid_t pid = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    if (pid == 0)
        become_child(options, environment, parent, output); /* NOLINT(clang-analyzer-unix.Vfork) */
    return pid;
}

bool child_start(struct child *child, const struct child_options *options, struct problem *problem)
{
    const char **environment = environment_with(options->environment, NULL);
    int output =
        open(options->log ? options->log : "/dev/null", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    pid_t pid = output < 0 ? -1 : spawn(options, environment, output);
    if (pid < 0)
        problem_set(problem, PROBLEM_FAILURE, "cannot start %s (%s); check the limits on processes and files",
                    options->words[0], strerror(errno));
    else if (options->niceness) /* only now, since this thread has waited for it to start */
        setpriority(PRIO_PGRP, (id_t)pid, options->niceness);
    if (output >= 0)
        close(output);
    free(environment);
    *child = (struct child){pid > 0 ? pid : 0};
    return pid > 0;
}

/* The group is ended while its leader is still unreaped, so that its number cannot be anyone else's yet. */
static void reap(struct child *child)
{
    kill(-child->pid, SIGKILL);
    while (waitpid(child->pid, &child->status, 0) < 0 && errno == EINTR)
        ;
    child->pid = 0;
}

bool child_is_running(struct child *child)
{
    siginfo_t news = {0};
    if (child->pid && waitid(P_PID, (id_t)child->pid, &news, WEXITED | WNOHANG | WNOWAIT) == 0 && news.si_pid)
        reap(child);
    return child->pid != 0;
}

void child_signal_end(struct child *child)
{
    if (child->pid)
        kill(-child->pid, SIGKILL);
}

void child_stop(struct child *child)
{
    if (child->pid)
        kill(-child->pid, SIGTERM);
    for (int i = 0; i < STOP_POLLS && child_is_running(child); i++)
        usleep(POLL_MICROSECONDS);
    if (child->pid)
        reap(child);
}

bool find_own_program(const char *name, char path[PATH_MAX], struct problem *problem)
{
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - 1);
    path[length > 0 ? length : 0] = '\0';
    char *slash = strrchr(path, '/');
    if (name && slash)
        snprintf(slash + 1, (size_t)(path + PATH_MAX - slash - 1), "%s", name);
    return access(path, X_OK) == 0 ||
           refuse_as(problem, PROBLEM_FAILURE, "%s is missing; build or install it beside arbiter",
                     path[0] ? path : "/proc");
}
