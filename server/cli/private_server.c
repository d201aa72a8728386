#include "server/cli/private_server.h"

#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "common/json/write.h"
#include "common/os/file.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/serve/data_dir.h"

enum { POLL_MS = 10, START_POLLS = 60 * 1000 / POLL_MS, LOG_LIMIT = 64 * 1024 };

static void interrupt(int number)
{
    (void)number;
    client_interrupted = 1;
}

static void catch_interrupts(void (*handler)(int))
{
    signal(SIGINT, handler);
    signal(SIGTERM, handler);
    if (signal(SIGHUP, handler) == SIG_IGN) /* as under nohup */
        signal(SIGHUP, SIG_IGN);
}

static bool wait_until_listening(struct private_server *server, const char *log)
{
    struct problem *problem = &server->client.problem;
    char url[URL_SIZE];
    for (int i = 0; i < START_POLLS && child_is_running(&server->server); i++, uv_sleep(POLL_MS))
        if (data_dir_find_server(server->directory, url, &server->bot_port, problem))
            return client_open_directory(&server->client, server->directory);

    struct text said = {0};
    file_read(log, LOG_LIMIT, &said, problem);
    problem_set(problem, PROBLEM_FAILURE, "the private server did not start: %.*s",
                (int)strcspn(text_string(&said), "\n"), text_string(&said));
    text_free(&said);
    return false;
}

bool private_server_start(struct private_server *server, const char *sync)
{
    *server = (struct private_server){0};
    struct problem *problem = &server->client.problem;
    catch_interrupts(interrupt);
    const char *temporary = getenv("TMPDIR");
    char directory[PATH_MAX];
    data_path(temporary && temporary[0] ? temporary : "/tmp", "arbiter-XXXXXX", directory);
    if (!mkdtemp(directory))
        return refuse_as(problem, PROBLEM_FAILURE,
                         "cannot make %s (%s); set TMPDIR to a folder that can be written", directory,
                         strerror(errno));
    memcpy(server->directory, directory, sizeof directory);

    char program[PATH_MAX];
    char log[PATH_MAX];
    const char *const words[] = {program,       "serve", "--data", directory, "--port", "0",
                                 "--http-port", "0",     "--sync", sync,      NULL};
    return find_own_program(NULL, program, problem) &&
           child_start(&server->server,
                       &(struct child_options){words, .log = data_path(directory, "server.log", log)},
                       problem) &&
           wait_until_listening(server, log);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    remove(path);
    return 0;
}

void private_server_stop(struct private_server *server)
{
    for (size_t i = 0; i < server->bot_count; i++)
        child_stop(&server->bots[i]);
    free(server->bots);
    server->bots = NULL;
    server->bot_count = 0;
    child_stop(&server->server);
    if (server->directory[0])
        nftw(server->directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    catch_interrupts(SIG_DFL);
}

bool private_server_add_team(struct private_server *server, const char *name, char token[TEAM_TOKEN_SIZE])
{
    struct text body = {0};
    json_open(&body, NULL);
    json_string(&body, "name", name);
    json_close(&body);
    bool added = client_post(&server->client, &body, "/teams");
    text_free(&body);
    snprintf(token, TEAM_TOKEN_SIZE, "%s", json_get_string(server->client.json, "token"));
    return added;
}

bool private_server_run_bot(struct private_server *server, const char *const words[], const char *team,
                            const char *token, const char *worker, const char *log)
{
    struct text settings[4] = {{0}};
    text_format(&settings[0], "ARBITER_SERVER=127.0.0.1:%d", server->bot_port);
    text_format(&settings[1], "ARBITER_TEAM=%s", team);
    text_format(&settings[2], "ARBITER_TOKEN=%s", token);
    text_format(&settings[3], "ARBITER_WORKER=%s", worker);
    const char *const environment[] = {settings[0].data, settings[1].data, settings[2].data, settings[3].data,
                                       NULL};

    server->bots =
        must_grow(server->bots, &server->bot_capacity, server->bot_count + 1, sizeof *server->bots);
    bool started = child_start(&server->bots[server->bot_count++],
                               &(struct child_options){words, environment, log}, &server->client.problem);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        text_free(&settings[i]);
    return started;
}

bool private_server_add_house_bot(struct private_server *server, const char *team, const char *engine)
{
    char program[PATH_MAX];
    char token[TEAM_TOKEN_SIZE];
    const char *const words[] = {program, "play", "--team", team, "--engine", engine, NULL};
    return find_own_program("arbiter-bot", program, &server->client.problem) &&
           private_server_add_team(server, team, token) &&
           private_server_run_bot(server, words, team, token, "", NULL);
}
