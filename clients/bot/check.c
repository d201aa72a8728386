/* `arbiter-bot check`: each hard case, with a fresh copy of the program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/commands.h"
#include "clients/bot/dialect.h"
#include "clients/bot/rehearsal.h"
#include "common/json/write.h"
#include "common/os/path.h"
#include "common/os/process.h"
#include "common/os/socket.h"
#include "common/text/alloc.h"

enum { DEFAULT_PATIENCE = 15000, CLOCK_TOLD = 5000, BRIDGE_WORDS = 5 };

#define TOKEN "0000-0000-0000-0000-0000"

struct checkup {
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

static void report(struct checkup *checkup, const struct hard_case *hard, const struct rehearsal *failed)
{
    const char *result = !failed ? "ok" : hard->advice ? "advice" : "failed";
    checkup->failures += failed && !hard->advice;
    json_open(&checkup->json, NULL);
    json_string(&checkup->json, "name", hard->name);
    json_string(&checkup->json, "result", result);
    json_string(&checkup->json, "problem", failed ? failed->problem.sentence.text : NULL);
    json_string(&checkup->json, "fix", failed ? hard->fix : NULL);
    json_close(&checkup->json);
    if (flag_given(checkup->arguments, "json"))
        return;
    printf("%-7s %s\n", result, hard->name);
    if (failed)
        printf("  what happened: %s\n  what to do: %s\n", failed->problem.sentence.text, hard->fix);
    fflush(stdout);
    if (failed && !hard->advice)
        program_show_last_lines(failed->program);
}

/* The program's own command line with its blanks filled in, or the bridge's around it. */
static char **make_command(const struct checkup *checkup, char *server)
{
    const struct arguments *arguments = checkup->arguments;
    const char *dialect = flag_text(arguments, "dialect", NULL);
    char *bridge[BRIDGE_WORDS] = {checkup->self, "bridge", "--dialect", (char *)dialect, "--"};
    char **command = must_alloc((size_t)arguments->operand_count + BRIDGE_WORDS + 1, sizeof *command);
    size_t count = dialect ? BRIDGE_WORDS : 0;
    memcpy(command, bridge, count * sizeof *command);
    for (char **word = arguments->operands; *word; word++)
        command[count++] = strcmp(*word, "{server}") == 0  ? server
                           : strcmp(*word, "{token}") == 0 ? TOKEN
                                                           : *word;
    return command;
}

static bool start_program(const struct checkup *checkup, struct rehearsal *rehearsal)
{
    char server[64];
    rehearsal->listener = listen_locally(&rehearsal->port, &rehearsal->problem);
    if (rehearsal->listener < 0)
        return false;
    snprintf(server, sizeof server, "ARBITER_SERVER=127.0.0.1:%d", rehearsal->port);
    char **command = make_command(checkup, strchr(server, '=') + 1);
    rehearsal->program = program_start(command, (const char *[]){server, "ARBITER_TOKEN=" TOKEN, NULL},
                                       flag_given(checkup->arguments, "verbose"), &rehearsal->problem);
    free(command);
    return rehearsal->program != NULL;
}

/* Returns false if the case could not be staged at all. */
static bool run_case(struct checkup *checkup, const struct hard_case *hard, struct problem *problem)
{
    struct rehearsal rehearsal = {
        .rules = checkup->rules,
        .stop = checkup->stop,
        .port = checkup->port,
        .patience = checkup->patience,
        .clock = CLOCK_TOLD,
        .state = must_alloc(1, checkup->rules->state_size),
    };
    bool started = start_program(checkup, &rehearsal);
    bool passed = started && rehearse_login(&rehearsal) && (!hard->stage || hard->stage(&rehearsal));
    if (started && !*checkup->stop)
        report(checkup, hard, passed ? NULL : &rehearsal);
    *problem = rehearsal.problem;
    program_end(rehearsal.program, 0);
    socket_close(rehearsal.listener);
    text_free(&rehearsal.unsent);
    free(rehearsal.state);
    return *checkup->stop ? refuse_in_english(problem, "the check was interrupted; run it again") : started;
}

/* A program that cannot log in, or cannot play a plain game, would fail every case for that one reason. */
static int run_cases(struct checkup *checkup)
{
    struct problem problem;
    json_open(&checkup->json, NULL);
    json_open_array(&checkup->json, "cases");
    bool staged = run_case(checkup, &login, &problem);
    if (staged && checkup->failures == 0)
        staged = run_case(checkup, &hard_cases[0], &problem);
    bool plays = checkup->failures == 0;
    for (const struct hard_case *hard = &hard_cases[1]; staged && plays && hard->name; hard++)
        staged = run_case(checkup, hard, &problem);
    if (!staged)
        return command_failed(checkup->arguments, "%s", problem.sentence.text);

    json_close_array(&checkup->json);
    json_bool(&checkup->json, "passed", checkup->failures == 0);
    json_close(&checkup->json);
    if (flag_given(checkup->arguments, "json"))
        puts(text_string(&checkup->json));
    if (checkup->failures > 0)
        return command_failed(checkup->arguments, "%d of the cases failed%s; put that right, and check again",
                              checkup->failures, plays ? "" : ", and the rest were not tried");
    return EXIT_DONE;
}

static int run(const struct arguments *arguments)
{
    static atomic_bool interrupted;
    catch_interrupts(&interrupted);
    survive_failed_writes();
    struct checkup checkup = {.arguments = arguments, .stop = &interrupted, .patience = DEFAULT_PATIENCE};
    const struct dialect *dialect = dialect_of(arguments);
    int64_t port = 0;
    if (!dialect || !flag_duration(arguments, "patience", &checkup.patience) ||
        !flag_whole(arguments, "port", 0, UINT16_MAX, &port))
        return EXIT_USAGE;
    checkup.port = (int)port;
    checkup.rules = flag_game(arguments, flag_given(arguments, "dialect") ? dialect->game : NULL);
    if (!checkup.rules)
        return EXIT_USAGE;

    char self[PATH_SIZE];
    struct problem problem;
    if (!find_own_program(NULL, self, &problem))
        return command_failed(arguments, "%s", problem.sentence.text);
    checkup.self = self;
    int status = run_cases(&checkup);
    text_free(&checkup.json);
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
