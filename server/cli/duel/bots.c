#include "server/cli/duel/bots.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/text/utf8.h"

enum { LOG_LIMIT = 16 * 1024 * 1024, TAIL_SIZE = 4096, SHOWN_LINES = 12, SHOWN_LINE_SIZE = 240 };

static const char *const team_names[] = {"A", "B"};

/* If we are killed outright, only this shell is told, so it passes the word on to all that it has started. */
static const char keeper[] = "trap 'trap \"\" TERM; kill 0; wait; exit' TERM; /bin/sh -c \"$0\" & wait $!";

/* Process `index` belongs to team `index % 2`. */
static const char *log_path(const struct private_server *server, size_t index, char path[PATH_MAX])
{
    snprintf(path, PATH_MAX, "%s/bot-%zu.log", server->directory, index);
    return path;
}

/* So that "arbiter-bot" is found without being installed, and Python's last words are not lost in a buffer.
 */
static void prepare_environment(void)
{
    char program[PATH_MAX];
    struct problem problem;
    const char *usual = getenv("PATH");
    if (usual && find_own_program(NULL, program, &problem)) {
        struct text path = {0};
        text_format(&path, "%s:%.*s", usual, (int)(strrchr(program, '/') - program), program);
        setenv("PATH", path.data, 1);
        text_free(&path);
    }
    setenv("PYTHONUNBUFFERED", "1", 0);
    unsetenv("ARBITER_ADMIN_TOKEN");
}

bool duellists_start(struct duellists *bots, struct private_server *server, millis now)
{
    char tokens[2][TEAM_TOKEN_SIZE];
    for (int team = 0; team < 2; team++) {
        bots->seen_at[team] = now;
        if (!private_server_add_team(server, team_names[team], tokens[team]))
            return false;
    }
    prepare_environment();
    for (size_t index = 0; index < 2 * (size_t)bots->copies; index++) {
        char worker[24], log[PATH_MAX];
        snprintf(worker, sizeof worker, "%zu", index / 2 + 1);
        const char *const words[] = {"/bin/sh", "-c", keeper, bots->commands[index % 2], NULL};
        if (!private_server_run_bot(server, words, team_names[index % 2], tokens[index % 2], worker,
                                    log_path(server, index, log)))
            return false;
    }
    return true;
}

static size_t read_tail(const char *path, char tail[TAIL_SIZE])
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    off_t size = lseek(file, 0, SEEK_END);
    ssize_t length = pread(file, tail, TAIL_SIZE, size > TAIL_SIZE ? size - TAIL_SIZE : 0);
    close(file);
    return length > 0 ? (size_t)length : 0;
}

static void keep_last_lines(struct duellists *bots, const struct private_server *server, size_t index)
{
    char path[PATH_MAX], tail[TAIL_SIZE];
    size_t length = read_tail(log_path(server, index, path), tail), start = length;
    for (int lines = 0; start > 0; start--)
        if (start < length && tail[start - 1] == '\n' && ++lines == SHOWN_LINES)
            break;
    text_add(&bots->last_lines, length ? "  its last lines:\n" : "  it printed nothing\n");
    while (start < length) {
        const char *end = memchr(tail + start, '\n', length - start);
        size_t size = end ? (size_t)(end - tail) - start : length - start;
        char line[SHOWN_LINE_SIZE];
        utf8_copy_printable(line, sizeof line, tail + start, size - (size && tail[start + size - 1] == '\r'));
        text_format(&bots->last_lines, "    %s\n", line);
        start += size + 1;
    }
}

static bool refuse_ended(struct duellists *bots, struct private_server *server, size_t index)
{
    enum { SIGNALLED = 128 }; /* what a shell adds to the signal's number */
    int status = server->bots[index].status;
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    char how[80];
    if (code > SIGNALLED && code < SIGNALLED + NSIG)
        snprintf(how, sizeof how, "crashed (%s)", strsignal(code - SIGNALLED));
    else
        snprintf(how, sizeof how, "ended with status %d", code);
    keep_last_lines(bots, server, index);
    return refuse(&server->client.problem, "command %s (%.200s) %s; %s", team_names[index % 2],
                  bots->commands[index % 2], how,
                  strstr(bots->last_lines.data, "replaced")
                      ? "send $ARBITER_WORKER as its \"worker\", or give --concurrency 1"
                      : "it must keep playing until the duel stops it");
}

static bool check_processes(struct duellists *bots, struct private_server *server)
{
    for (size_t index = 0; index < server->bot_count; index++) {
        if (!child_is_running(&server->bots[index]))
            return refuse_ended(bots, server, index);
        char path[PATH_MAX];
        struct stat log;
        if (stat(log_path(server, index, path), &log) == 0 && log.st_size > LOG_LIMIT &&
            truncate(path, 0) != 0)
            return refuse(&server->client.problem, "%.400s cannot be emptied; set TMPDIR to another folder",
                          path);
    }
    return true;
}

bool duellists_check(struct duellists *bots, struct private_server *server, millis now)
{
    struct client *client = &server->client;
    if (!check_processes(bots, server) || !client_get(client, "/teams"))
        return false;
    for (int team = 0; team < 2; team++) {
        if (cJSON_IsTrue(json_member(cJSON_GetArrayItem(json_member(client->json, "items"), team), "online")))
            bots->seen_at[team] = now;
        if (now - bots->seen_at[team] <= bots->patience)
            continue;
        char patience[DURATION_SIZE];
        keep_last_lines(bots, server, (size_t)team);
        return refuse(&client->problem,
                      "command %s (%.200s) did not log in within %s; it must connect to $ARBITER_SERVER with "
                      "$ARBITER_TOKEN, or if it is only slow, give a longer --login-time",
                      team_names[team], bots->commands[team], write_duration(bots->patience, patience));
    }
    return true;
}
