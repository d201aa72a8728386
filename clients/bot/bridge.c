/* `arbiter-bot bridge`: somebody's unchanged program as a player.
 *
 * The bridge never makes a move for the program, nor mends one: what it answers goes to the referee. A
 * program that fails is started again and asked again while the clock runs. One that has never answered at
 * all ends the bridge instead, so that the team can put it right before games are lost.
 *
 * The server cannot see that a bridged program has died. So where a crash loses the game, the bridge tells
 * it. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/commands.h"
#include "clients/bot/dialect.h"
#include "clients/bot/games.h"
#include "clients/bot/log.h"
#include "common/os/clock.h"
#include "common/os/terminal.h"
#include "common/text/alloc.h"

enum {
    TRIES = 3,
    FAREWELL_TIME = 500,
    NJU_PORT = 50006,
    CLOCK_NEARLY_OUT = 1000,
};

static void *create(void *settings)
{
    struct talk *talk = must_alloc(1, sizeof *talk);
    talk->settings = settings;
    talk->dialect = talk->settings->dialect;
    talk->memory = talk->dialect->memory_size ? must_alloc(1, talk->dialect->memory_size) : NULL;
    return talk;
}

static void say_farewell(struct talk *talk)
{
    if (talk->dialect->farewell)
        program_say(talk->program, talk->dialect->farewell);
    program_close_input(talk->program);
}

static void destroy(void *memory)
{
    struct talk *talk = memory;
    if (talk->program)
        say_farewell(talk);
    program_end(talk->program, FAREWELL_TIME);
    text_free(&talk->start_line);
    last_answer_forget(&talk->last);
    turns_free(&talk->turns);
    if (talk->dialect->free_memory)
        talk->dialect->free_memory(talk->memory);
    free(talk->memory);
    free(talk);
}

/* A program that leaves empties its buffers, and so shows what it had kept back. */
static bool speaks_on_leaving(struct talk *talk)
{
    program_skip_output(talk->program);
    say_farewell(talk);
    const char *line = program_hear(talk->program, monotonic_now() + FAREWELL_TIME, talk->task->leaving);
    return line && strcmp(line, "bye") != 0;
}

static void explain_silence(struct talk *talk)
{
    char waited[DURATION_SIZE];
    write_duration(monotonic_now() - talk->asked_at, waited);
    const char *cause = "it hangs, thinks too long, speaks another dialect, or does not flush its output";
    const char *begun = program_unfinished_line(talk->program);
    if (*begun) {
        problem_format(
            &talk->problem, PROBLEM_FAILURE,
            "the program gave no answer in %s: what it wrote last, \"%.80s\", has no ending. If that is "
            "its answer, end it as the dialect does, usually with a newline",
            waited, begun);
        return;
    }
    if (speaks_on_leaving(talk))
        cause = "its output came only when it was told to leave, so it must flush after each line "
                "(fflush(stdout), std::endl, flush=True)";
    problem_format(&talk->problem, PROBLEM_FAILURE, "the program gave no answer in %s: %s", waited, cause);
}

/* The game also ends under a healthy program, when the opponent resigns or the organiser rules. */
static bool is_blameless(const struct talk *talk)
{
    if (talk->fault != FAULT_STOPPED || *talk->task->leaving)
        return *talk->task->leaving;
    millis left = talk->turn ? arbiter_time_left(talk->turn)
                             : talk->game->clock_ms - (monotonic_now() - talk->asked_at);
    return talk->game->clock_ms == ARBITER_NO_CLOCK || left > CLOCK_NEARLY_OUT;
}

static void report_fault(struct talk *talk)
{
    if (talk->fault == FAULT_GONE)
        problem_format(&talk->problem, PROBLEM_FAILURE, "the program %s", program_gone(talk->program));
    else if (talk->fault == FAULT_SILENT || talk->fault == FAULT_STOPPED)
        explain_silence(talk);
    lock_errors();
    bot_log("%s", talk->problem.sentence.text);
    if (talk->program)
        program_show_last_lines(talk->program);
    unlock_errors();
}

/* Returns false if there is no point in starting it again. */
static bool clear_fault(struct talk *talk, struct problem *problem)
{
    bool blameless = is_blameless(talk);
    if (blameless && talk->dialect->labels_answers) {
        talk->owed_in = talk->game ? talk->game->id : 0;
        return true;
    }
    if (!blameless && talk->fault != FAULT_SETUP)
        report_fault(talk);
    talk_end_program(talk, 0);
    if (!blameless && talk->fault == FAULT_SETUP)
        return refuse_in_english(problem, "%s", talk->problem.sentence.text);
    return blameless || talk->has_answered ||
           refuse_in_english(problem,
                             "\"%s\" has not given one good answer; put right what is shown above, or check "
                             "--dialect and --patience",
                             talk->settings->arguments->operands[0]);
}

static bool try_out(void *memory, struct task *task, struct problem *problem)
{
    struct talk *talk = memory;
    talk->task = task;
    bool launched = !talk->dialect->launch || talk->dialect->launch(talk);
    bool is_tried = talk->dialect->try_out && !talk->settings->skips_trial;
    return (launched && (!is_tried || talk->dialect->try_out(talk))) || clear_fault(talk, problem);
}

static bool put_question(struct talk *talk, const struct arbiter_turn *turn, bool (*step)(struct talk *talk))
{
    talk->turn = turn;
    talk_skip_output(talk);
    /* One that has left between two games is found out now, while that costs nothing. */
    if (!turn && program_gone(talk->program))
        return talk_unheard(talk);
    return !step || step(talk);
}

static bool ask(struct talk *talk, const struct arbiter_turn *turn)
{
    talk->turn = turn;
    if (!talk->dialect->launch) {
        talk->answer = (struct answer){0};
        return !turn || talk->dialect->choose(talk);
    }
    /* After a take-back a ply comes again, so even a labelled answer could be taken for the wrong one. */
    bool needs_fresh_copy = !talk->program || talk->owed_in == talk->game->id;
    if (needs_fresh_copy && !talk->dialect->launch(talk))
        return false;
    if (!turn || !talk->in_game) {
        talk->in_game = true;
        if (!put_question(talk, NULL, talk->dialect->start))
            return false;
    }
    return !turn || put_question(talk, turn, talk->dialect->choose);
}

static bool ask_for_answer(struct talk *talk, const struct arbiter_turn *turn)
{
    if (!turn || !talk->dialect->notation)
        return ask(talk, turn);
    talk->turn = turn;
    return turns_follow(talk) || (ask(talk, turn) && turns_take_answer(talk));
}

static bool has_died(const struct talk *talk)
{
    return talk->fault == FAULT_GONE || talk->fault == FAULT_SILENT;
}

/* As the server has it, a crash before the placement is none. */
static bool loses_game(const struct talk *talk)
{
    return talk->game->crash_loses && talk->task->event->turn && !*talk->task->stop && has_died(talk);
}

/* NULL if the program may play any. */
static const char *game_of(const struct bridge_settings *settings)
{
    return settings->rules ? settings->rules->name : settings->dialect->game;
}

static bool answer_event(struct talk *talk, struct task *task, struct problem *problem)
{
    const struct arbiter_event *event = task->event;
    talk->task = task;
    talk->game = event->game;
    if (event->end) {
        bool has_joined = talk->in_game || !talk->dialect->launch;
        if (talk->program && has_joined && talk->dialect->end)
            talk->dialect->end(talk);
        talk->in_game = false;
        return true;
    }
    const char *game = game_of(talk->settings);
    if (game && strcmp(game, event->game->rules) != 0)
        return refuse_in_english(
            problem, "the server started a game of %s, but this %s program plays %s; bridge another program",
            event->game->rules, talk->dialect->name, game);
    if (!event->turn) {
        text_cut(&talk->start_line, 0);
        text_add(&talk->start_line, event->line);
        if (talk->dialect->notation && !turns_begin(talk))
            return refuse_in_english(problem, "%s", talk->problem.sentence.text);
    }

    for (int tries = 0; tries < TRIES && !*task->stop; tries++) {
        if (ask_for_answer(talk, event->turn)) {
            task->answer = talk->answer;
            task->answer.given = true;
            return true;
        }
        bool lost = loses_game(talk);
        if (!clear_fault(talk, problem))
            return false;
        if (lost) {
            bot_log("game %" PRId64 ": in this match a crash loses the game", event->game->id);
            task->answer = (struct answer){.given = true, .crashed = true};
            return true;
        }
        if (tries + 1 < TRIES && !*task->stop)
            bot_log("game %" PRId64 ": starting the program again", event->game->id);
    }
    if (!*task->stop) {
        bot_log("game %" PRId64 ": the program failed %d times at one question, so this game is resigned",
                event->game->id, TRIES);
        task->answer =
            (struct answer){.given = true, .text = ARBITER_RESIGN, .crashed = event->turn && has_died(talk)};
    }
    return true;
}

static bool is_casual(const struct talk *talk)
{
    struct problem ignored;
    cJSON *start = json_parse(text_string(&talk->start_line), talk->start_line.length, &ignored);
    bool casual = cJSON_IsTrue(json_member(start, "casual"));
    cJSON_Delete(start);
    return casual;
}

/* Any visitor can begin a casual game, so one that the program cannot play must not end the bridge. */
static bool handle(void *memory, struct task *task, struct problem *problem)
{
    struct talk *talk = memory;
    if (answer_event(talk, task, problem))
        return true;
    if (talk->fault != FAULT_SETUP || !is_casual(talk))
        return false;
    bot_log("resigning a casual game: %s", problem->sentence.text);
    task->answer = (struct answer){.given = true, .text = ARBITER_RESIGN};
    return true;
}

static bool read_time_unit(const struct arguments *arguments, millis *unit)
{
    const char *name = flag_text(arguments, "time-unit", NULL);
    *unit = !name ? FROM_GREETING : strcmp(name, "s") == 0 ? SECONDS(1) : strcmp(name, "ms") == 0 ? 1 : 0;
    if (*unit == 0)
        usage_error(arguments, "--time-unit takes s or ms, not \"%s\"", name);
    return *unit != 0;
}

static bool read_game(const struct arguments *arguments, struct bridge_settings *settings)
{
    const struct dialect *dialect = settings->dialect;
    if (!dialect->notation)
        return !flag_given(arguments, "size") ||
               !usage_error(arguments, "the %s dialect has no use for --size", dialect->name);
    settings->rules = flag_game_with_notation(arguments, dialect);
    if (!settings->rules)
        return false;
    settings->notation = notation_of(settings->rules, dialect->notation);
    settings->size = settings->notation->size;
    if (!flag_size(arguments, settings->rules, &settings->size))
        return false;
    if (settings->size && settings->size != usual_size_of(settings->rules))
        bot_log("this program plays %s on a board of %dx%d, so its matches need --size %d",
                settings->rules->name, settings->size, settings->size, settings->size);
    return true;
}

static int run(const struct arguments *arguments)
{
    struct bridge_settings settings = {
        .arguments = arguments,
        .dialect = dialect_of(arguments),
        .obey_resign = flag_given(arguments, "obey-resign"),
        .verbose = flag_given(arguments, "verbose"),
        .skips_trial = flag_given(arguments, "no-trial"),
    };
    int64_t first_rank = FROM_GREETING, port = NJU_PORT;
    if (!settings.dialect || !read_game(arguments, &settings) ||
        !read_time_unit(arguments, &settings.time_unit) ||
        !flag_duration(arguments, "patience", &settings.patience) ||
        !flag_whole(arguments, "first-rank", 0, 1, &first_rank) ||
        !flag_whole(arguments, "port", 0, UINT16_MAX, &port))
        return EXIT_USAGE;
    settings.first_rank = (int)first_rank;
    settings.port = (int)port;

    char agent[ANSWER_SIZE];
    snprintf(agent, sizeof agent, "arbiter-bot %s bridge", ARBITER_VERSION);
    struct player player = {agent, false, &settings, create, destroy, try_out, handle, game_of(&settings)};
    return session_run(arguments, &player);
}

static const struct flag flags[] = {
    {"dialect", "D",
     "uci, ucci, json, icga, ntu, nju, botzone, botzone-simple, sau or gtp; the last four need --rules "
     "(default: find out between uci and ucci)"},
    {"size", "N", "botzone, sau, gtp: the board that the program is built for (default: its platform's)"},
    {"patience", "TIME",
     "the longest wait for one answer (default: 30s for the first, then the whole clock)"},
    {"no-trial", NULL, "log in without first asking the program for a trial move"},
    {"verbose", NULL, "show every line to and from the program"},
    {"option", "NAME=VALUE", "uci, ucci, gtp: set one of the engine's options; may be repeated", true},
    {"first-rank", "0|1", "uci, ucci: the number of red's back rank (default: found out)"},
    {"time-unit", "s|ms", "ucci: the unit of the engine's clocks (default: found out)"},
    {"obey-resign", NULL, "ucci: resign when the engine says so (default: play on)"},
    {"port", "N",
     "nju: the port that the program connects to (default: 50006; 0 picks one, told in $NJU_PORT)"},
    {0},
};

const struct command bridge_command = {
    .name = "bridge",
    .operands = "-- PROGRAM ARGS...",
    .least_operands = 1,
    .most_operands = -1,
    .summary = "Lets an unchanged engine or bot play, by speaking its dialect.",
    .example = "bridge --server 127.0.0.1:7420 --team Alpha --option Hash=64 -- ./pikafish",
    .flags = {flags, session_flags},
    .run = run,
};
