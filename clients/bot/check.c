/* `arbiter-bot check`: each hard case, with a fresh copy of the program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/commands.h"
#include "clients/bot/dialect.h"
#include "clients/bot/games.h"
#include "clients/bot/mock_server.h"
#include "common/json/write.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/os/socket.h"
#include "common/text/alloc.h"

enum { DEFAULT_PATIENCE = 15000, CLOCK_TOLD = 5000, BRIDGE_WORDS = 11 };

struct check {
    const struct arguments *arguments;
    char *self; /* the path of this program */
    const struct game_rules *rules;
    const struct dialect *dialect; /* NULL for a program that connects by itself */
    int size;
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

/* `problem` and `fix` may be NULL. */
static void report(struct check *check, const char *name, const char *result, const char *problem,
                   const char *fix)
{
    json_open(&check->json, NULL);
    json_string(&check->json, "name", name);
    json_string(&check->json, "result", result);
    json_string(&check->json, "problem", problem);
    json_string(&check->json, "fix", fix);
    json_close(&check->json);
    if (flag_given(check->arguments, "json"))
        return;
    printf("%-7s %s\n", result, name);
    if (problem)
        printf("  %s: %s\n", fix ? "what happened" : "why", problem);
    if (fix)
        printf("  what to do: %s\n", fix);
    fflush(stdout);
}

static void report_failure(struct check *check, const struct hard_case *hard, const struct mock_server *mock)
{
    const char *problem = mock->problem.sentence.text;
    if (hard->needs_clock && check->dialect && check->dialect->may_lack_clock) {
        report(check, hard->name, "advice", problem,
               "in this dialect the program may not know its clock, so set its thinking time to fit the "
               "event's");
    } else if (mock->resigned && check->dialect && check->dialect->may_resign) {
        report(check, hard->name, "advice", "it resigned",
               "if it was not losing, see --verbose for the cause");
    } else if (hard->advice) {
        report(check, hard->name, "advice", problem, hard->fix);
    } else {
        check->failures++;
        report(check, hard->name, "failed", problem,
               check->dialect
                   ? "the bridge does the rest, so see what it says of the program; if that is only "
                     "slow, give a longer --patience"
                   : hard->fix);
        if (!flag_given(check->arguments, "json"))
            program_show_last_lines(mock->program);
    }
}

/* NULL if the case can be tried. */
static const char *reason_to_skip(const struct check *check, const struct hard_case *hard)
{
    if (!hard->needs_positions)
        return NULL;
    if (check->dialect && check->dialect->notation && !check->dialect->sets_positions)
        return "this dialect cannot set a position";
    return has_hard_position(check->rules, check->size) ? NULL : "there are none for this board";
}

/* Returns how many. */
static size_t write_bridge_words(const struct check *check, char *words[BRIDGE_WORDS])
{
    static char *const passed_on[] = {"--dialect", "--rules", "--size", "--patience"};
    size_t count = 0;
    words[count++] = check->self;
    words[count++] = "bridge";
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        const char *name = passed_on[i] + strlen("--");
        bool is_only_for_check = strcmp(name, "size") == 0 && !check->dialect->notation;
        if (flag_given(check->arguments, name) && !is_only_for_check) {
            words[count++] = passed_on[i];
            words[count++] = (char *)flag_text(check->arguments, name, NULL);
        }
    }
    words[count++] = "--";
    return count;
}

/* The program's own command line with its blanks filled in, or the bridge's around it. */
static char **make_command(const struct check *check, char *server)
{
    const struct arguments *arguments = check->arguments;
    char **command = must_alloc((size_t)arguments->operand_count + BRIDGE_WORDS + 1, sizeof *command);
    size_t count = check->dialect ? write_bridge_words(check, command) : 0;
    for (char **word = arguments->operands; *word; word++)
        command[count++] = strcmp(*word, "{server}") == 0  ? server
                           : strcmp(*word, "{token}") == 0 ? STAND_IN_TOKEN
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
    mock->program = program_start(command, (const char *[]){server, "ARBITER_TOKEN=" STAND_IN_TOKEN, NULL},
                                  flag_given(check->arguments, "verbose"), &mock->problem);
    free(command);
    return mock->program != NULL;
}

/* Returns false if the case could not be run at all. */
static bool run_case(struct check *check, const struct hard_case *hard, struct problem *problem)
{
    const char *reason = reason_to_skip(check, hard);
    if (reason) {
        report(check, hard->name, "skipped", reason, NULL);
        return true;
    }
    struct mock_server mock = {
        .rules = check->rules,
        .size = check->size,
        .stop = check->stop,
        .port = check->port,
        .patience = check->patience,
        .clock = CLOCK_TOLD,
        .state = must_alloc(1, check->rules->state_size),
    };
    bool started = start_program(check, &mock);
    bool passed = started && mock_server_take_login(&mock) && (!hard->play || hard->play(&mock));
    if (passed && !*check->stop)
        report(check, hard->name, "ok", NULL, NULL);
    else if (started && !*check->stop)
        report_failure(check, hard, &mock);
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
    bool is_quick = flag_given(check->arguments, "quick");
    bool ran = run_case(check, &login, &problem);
    if (ran && check->failures == 0)
        ran = run_case(check, is_quick ? &short_game : &hard_cases[0], &problem);
    bool plays = check->failures == 0;
    for (const struct hard_case *hard = &hard_cases[1]; ran && plays && !is_quick && hard->name; hard++)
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
                              check->failures, plays || is_quick ? "" : ", and the rest were not tried");
    return EXIT_DONE;
}

/* A bridged program is checked on the board that it is built for. */
static bool read_game(const struct arguments *arguments, struct check *check)
{
    const struct dialect *dialect = check->dialect;
    bool has_notation = dialect && dialect->notation;
    check->rules = has_notation ? flag_game_with_notation(arguments, dialect)
                                : flag_game(arguments, dialect ? dialect->game : NULL);
    if (!check->rules)
        return false;
    check->size = has_notation ? notation_of(check->rules, dialect->notation)->size : 0;
    if (!check->size)
        check->size = usual_size_of(check->rules);
    return flag_size(arguments, check->rules, &check->size);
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
    check.dialect = flag_given(arguments, "dialect") ? dialect : NULL;
    if (!read_game(arguments, &check))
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
    {"rules", "R", "the game that the program plays, such as xiangqi or hex (default: einstein)"},
    {"size", "N", "points along a side of the board (default: the contest's, or the dialect's)"},
    {"dialect", "D", "check a program that plays through the bridge in this dialect"},
    {"quick", NULL, "play one short game, and leave out the hard cases"},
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
