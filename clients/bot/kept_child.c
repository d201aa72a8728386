#include "clients/bot/kept_child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/os/environment.h"

/* Returns 0 or an errno. A `group` of 0 starts a new one, and a stream of -1 is /dev/null. */
static int spawn_in_group(pid_t *pid, pid_t group, char *const command[], const char *const environment[],
                          const int streams[3])
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t defaults;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; stream++) {
        if (streams[stream] < 0)
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    int error = posix_spawnp(pid, command[0], &actions, &attributes, command, (char *const *)environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* A shell rather than a copy of ourselves, so that killing us by name does not take the keeper too. */
static int start_keeper(struct kept_child *child)
{
    static char *const keeper[] = {"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -9 0", NULL};
    static const char *const no_variables[] = {NULL};
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    child->lifeline = ends[1];
    int error = spawn_in_group(&child->keeper, 0, keeper, no_variables, (int[]){ends[0], -1, -1});
    close(ends[0]);
    return error;
}

static int start_program(struct kept_child *child, char *const command[], const char *const variables[])
{
    static const char *const secrets[] = {"ARBITER_TOKEN", "ARBITER_ADMIN_TOKEN", NULL};
    int theirs[3] = {-1, -1, -1};
    int error = 0;
    for (int stream = 0; stream < 3 && !error; stream++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0) {
            error = errno;
            break;
        }
        theirs[stream] = ends[stream != STDIN_FILENO];
        child->pipes[stream] = ends[stream == STDIN_FILENO];
        fcntl(child->pipes[stream], F_SETFL, O_NONBLOCK);
    }
    const char **environment = environment_with(variables, secrets);
    if (!error)
        error = spawn_in_group(&child->pid, child->keeper, command, environment, theirs);
    free(environment);
    for (int stream = 0; stream < 3; stream++) {
        if (theirs[stream] >= 0)
            close(theirs[stream]);
        if (error && child->pipes[stream] >= 0)
            close(child->pipes[stream]);
    }
    return error;
}

bool kept_child_spawn(struct kept_child *child, char *const command[], const char *const variables[],
                      struct problem *problem)
{
    *child = (struct kept_child){.lifeline = -1, .pipes = {-1, -1, -1}};
    int error = start_keeper(child);
    if (!error)
        error = start_program(child, command, variables);
    if (!error)
        return true;
    kept_child_kill(child);
    const char *way_out = error == ENOENT    ? "give its path, with ./ in front if it is in this folder"
                          : error == EACCES  ? "make it executable with chmod +x"
                          : error == ENOEXEC ? "put its interpreter in front of it, such as python3 or wine"
                                             : "run fewer programs at once";
    return refuse(problem, "\"%s\" cannot be started (%s); %s", command[0], strerror(error), way_out);
}

/* It stays unreaped until kept_child_kill, so that its id cannot pass to a stranger. */
bool kept_child_ended(const struct kept_child *child, char *how, size_t size)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
        return false;
    if (info.si_code == CLD_EXITED)
        snprintf(how, size, "ended with status %d", info.si_status);
    else
        snprintf(how, size, "crashed (%s)", strsignal(info.si_status));
    return true;
}

void kept_child_kill(struct kept_child *child)
{
    if (child->keeper > 0) {
        kill(-child->keeper, SIGKILL);
        waitpid(child->keeper, NULL, 0);
    }
    if (child->pid > 0) {
        kill(child->pid, SIGKILL); /* it may have left the group */
        waitpid(child->pid, NULL, 0);
    }
    if (child->lifeline >= 0)
        close(child->lifeline);
}
