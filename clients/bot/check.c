/* `arbiter-bot check`: each hard case, with a fresh copy of the program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/commands.h"
#include "clients/bot/dialect.h"
#include "clients/bot/mock_server.h"
#include "common/json/write.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/os/socket.h"
#include "common/text/alloc.h"

enum { DEFAULT_PATIENCE = 15000, CLOCK_TOLD = 5000, BRIDGE_WORDS = 5 };

#define TOKEN "0000-0000-0000-0000-0000"

struct check {
    const struct arguments *arguments;
    char *self; /* the path of this program */
    const struct game_rules *rules;
    const atomic_bool *stop;
    millis patience;
    int port;
    int failures;
    struct text json;
};

static const struct hard_case login = {
    "logging in", NULL,
    "connect to $ARBITER_SERVER and send {\"type\":\"hello\",\"protocol\":1,\"token\":\"...\"} and a "
    "newline. For a "
    "program with a fixed address give --port, and for one that uses standard input give --dialect"};

static void report(struct check *check, const struct hard_case *hard, const struct mock_server *failed)
{
    const char *result = !failed ? "ok" : hard->advice ? "advice" : "failed";
    check->failures += failed && !hard->advice;
    json_open(&check->json, NULL);
    json_string(&check->json, "name", hard->name);
    json_string(&check->json, "result", result);
    json_string(&check->json, "problem", failed ? failed->problem.sentence.text : NULL);
    json_string(&check->json, "fix", failed ? hard->fix : NULL);
    json_close(&check->json);
    if (flag_given(check->arguments, "json"))
        return;
    printf("%-7s %s\n", result, hard->name);
    if (failed)
        printf("  what happened: %s\n  what to do: %s\n", failed->problem.sentence.text, hard->fix);
    fflush(stdout);
    if (failed && !hard->advice)
        program_show_last_lines(failed->program);
}

/* The program's own command line with its blanks filled in, or the bridge's around it. */
static char **make_command(const struct check *check, char *server)
{
    const struct arguments *arguments = check->arguments;
    const char *dialect = flag_text(arguments, "dialect", NULL);
    char *bridge[BRIDGE_WORDS] = {check->self, "bridge", "--dialect", (char *)dialect, "--"};
    char **command = must_alloc((size_t)arguments->operand_count + BRIDGE_WORDS + 1, sizeof *command);
    size_t count = dialect ? BRIDGE_WORDS : 0;
    memcpy(command, bridge, count * sizeof *command);
    for (char **word = arguments->operands; *word; word++)
        command[count++] = strcmp(*word, "{server}") == 0  ? server
                           : strcmp(*word, "{token}") == 0 ? TOKEN
                                                           : *word;
    return command;
}

static bool start_program(const struct check *check, struct mock_server *mock)
{
    char server[64];
    mock->listener = listen_locally(&mock->port, &mock->problem);
    if (mock->listener < 0)
        return false;
    snprintf(server, sizeof server, "ARBITER_SERVER=127.0.0.1:%d", mock->port);
    char **command = make_command(check, strchr(server, '=') + 1);
    mock->program = program_start(command, (const char *[]){server, "ARBITER_TOKEN=" TOKEN, NULL},
                                  flag_given(check->arguments, "verbose"), &mock->problem);
    free(command);
    return mock->program != NULL;
}

/* Returns false if the case could not be run at all. */
static bool run_case(struct check *check, const struct hard_case *hard, struct problem *problem)
{
    struct mock_server mock = {
        .rules = check->rules,
        .stop = check->stop,
        .port = check->port,
        .patience = check->patience,
        .clock = CLOCK_TOLD,
        .state = must_alloc(1, check->rules->state_size),
    };
    bool started = start_program(check, &mock);
    bool passed = started && mock_server_take_login(&mock) && (!hard->play || hard->play(&mock));
    if (started && !*check->stop)
        report(check, hard, passed ? NULL : &mock);
    *problem = mock.problem;
    program_end(mock.program, 0);
    socket_close(mock.listener);
    text_free(&mock.unsent);
    free(mock.state);
    return *check->stop ? refuse_in_english(problem, "the check was interrupted; run it again") : started;
}

/* A program that cannot log in, or cannot play a plain game, would fail every case for that one reason. */
static int run_cases(struct check *check)
{
    struct problem problem;
    json_open(&check->json, NULL);
    json_open_array(&check->json, "cases");
    bool ran = run_case(check, &login, &problem);
    if (ran && check->failures == 0)
        ran = run_case(check, &hard_cases[0], &problem);
    bool plays = check->failures == 0;
    for (const struct hard_case *hard = &hard_cases[1]; ran && plays && hard->name; hard++)
        ran = run_case(check, hard, &problem);
    if (!ran)
        return command_failed(check->arguments, "%s", problem.sentence.text);

    json_close_array(&check->json);
    json_bool(&check->json, "passed", check->failures == 0);
    json_close(&check->json);
    if (flag_given(check->arguments, "json"))
        puts(text_string(&check->json));
    if (check->failures > 0)
        return command_failed(check->arguments, "%d of the cases failed%s; put that right, and check again",
                              check->failures, plays ? "" : ", and the rest were not tried");
    return EXIT_DONE;
}

static int run(const struct arguments *arguments)
{
    static atomic_bool interrupted;
    catch_interrupts(&interrupted);
    survive_failed_writes();
    struct check check = {.arguments = arguments, .stop = &interrupted, .patience = DEFAULT_PATIENCE};
    const struct dialect *dialect = dialect_of(arguments);
    int64_t port = 0;
    if (!dialect || !flag_duration(arguments, "patience", &check.patience) ||
        !flag_whole(arguments, "port", 0, UINT16_MAX, &port))
        return EXIT_USAGE;
    check.port = (int)port;
    check.rules = flag_game(arguments, flag_given(arguments, "dialect") ? dialect->game : NULL);
    if (!check.rules)
        return EXIT_USAGE;

    char self[PATH_SIZE];
    struct problem problem;
    if (!find_own_program(NULL, self, &problem))
        return command_failed(arguments, "%s", problem.sentence.text);
    check.self = self;
    int status = run_cases(&check);
    text_free(&check.json);
    return status;
}

static const struct flag flags[] = {
    {"rules", "R", "the game that the program plays: einstein or xiangqi (default: einstein)"},
    {"dialect", "D", "check a program that plays through the bridge in this dialect"},
    {"port", "N", "listen here, for a program whose address is fixed (default: a free port)"},
    {"patience", "TIME", "the longest wait for one answer (default: 15s)"},
    {"verbose", NULL, "show every line to and from the program"},
    {"json", NULL, "print the result as JSON"},
    {0},
};

const struct command check_command = {
    .name = "check",
    .operands = "-- PROGRAM ARGS...",
    .least_operands = 1,
    .most_operands = -1,
    .summary = "Puts a bot through the hard cases of a contest, and says what to fix.\n"
               "It needs no server. The bot finds a stand-in by ARBITER_SERVER and ARBITER_TOKEN,\n"
               "or by the arguments {server} and {token}, which are filled in.",
    .example = "check -- python3 bot.py {server} {token}",
    .flags = {flags},
    .run = run,
};
