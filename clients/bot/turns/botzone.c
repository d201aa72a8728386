#include "clients/bot/turns/botzone.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/os/clock.h"

enum { LEAVING_TIME = 1000 }; /* after its response, for a program to exit or to ask to be kept */

bool botzone_is_marker(const char *line)
{
    return strstr(line, ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<") != NULL;
}

void botzone_hear_rest(struct talk *talk, struct text *lines)
{
    struct botzone_memory *memory = talk->memory;
    millis deadline = monotonic_now() + LEAVING_TIME;
    for (const char *line; (line = program_hear(talk->program, deadline, talk->task->stop)) != NULL;) {
        if (botzone_is_marker(line)) {
            memory->is_kept = true;
            return;
        }
        if (lines)
            text_format(lines, "%s\n", line);
    }
}

/* Fields that the plies leave without a value get -1. */
static void write_move(const struct talk *talk, const char *plies, char move[BOTZONE_MOVE_SIZE])
{
    const struct notation *notation = talk->settings->notation;
    struct text words = {0}, filled = {0};
    if (*plies)
        notation->write(talk->turns.size, plies, &words);
    text_add(&words, "");
    char *rest = words.data;
    for (int i = 0; notation->botzone.fields[i]; i++) {
        const char *value = next_word(&rest);
        text_format(&filled, "%s%s", i ? " " : "", *value ? value : "-1");
    }
    snprintf(move, BOTZONE_MOVE_SIZE, "%s", text_string(&filled));
    text_free(&words);
    text_free(&filled);
}

/* Writes that side's move from the plies at `from`, or no move, and returns where it ends. */
static int take_move(const struct talk *talk, int from, enum side side, char move[BOTZONE_MOVE_SIZE])
{
    struct text plies = {0};
    int end = turns_gather(talk, from, side, &plies);
    write_move(talk, text_string(&plies), move);
    text_free(&plies);
    return end;
}

static bool put(struct talk *talk, bool is_fresh)
{
    const struct botzone_format *format = talk->dialect->variant;
    const struct botzone_memory *memory = talk->memory;
    struct text input = {0};
    (is_fresh ? format->write_history : format->write_request)(talk, &input);
    program_say(talk->program, text_string(&input));
    text_free(&input);
    if (!memory->has_open_input)
        program_close_input(talk->program);
    talk->asked_at = monotonic_now();
    return format->hear_response(talk);
}

/* Some programs read to the end of their input, and those that are kept need it open. Which kind this is
 * shows only in its output, so the first copy that asks to be kept cannot be. That is the trial's, and all
 * seats learn from it, since some programs that are kept can read no history. Without a trial, a second copy
 * is asked the same question. */
static bool ask_fresh_copy(struct talk *talk)
{
    static atomic_bool asks_to_be_kept;
    struct botzone_memory *memory = talk->memory;
    memory->has_open_input = asks_to_be_kept;
    memory->is_kept = false;
    if (!talk_launch(talk) || !put(talk, true))
        return false;
    if (memory->is_kept) {
        asks_to_be_kept = true;
        text_cut(&memory->data, 0);
        text_cut(&memory->global_data, 0);
    }
    if (!memory->is_kept || !memory->has_open_input)
        talk_end_program(talk, 0);
    return !memory->is_kept || talk->program || !talk->settings->skips_trial || ask_fresh_copy(talk);
}

/* A kept copy may exit after any response. */
static bool ask(struct talk *talk)
{
    if (talk->program) {
        talk_skip_output(talk);
        if (put(talk, false))
            return true;
        if (talk->fault != FAULT_GONE || !program_ended_well(talk->program))
            return false;
    }
    return ask_fresh_copy(talk);
}

/* A pass is only written into the history, unless the program remembers something from turn to turn. */
static bool must_hear_pass(const struct talk *talk)
{
    const struct botzone_memory *memory = talk->memory;
    return talk->program || memory->data.length > 0;
}

bool botzone_choose(struct talk *talk)
{
    struct botzone_memory *memory = talk->memory;
    struct turns *turns = &talk->turns;
    if (turns->known == 0)
        text_cut(&memory->data, 0);
    memory->count = 0;
    for (int ply = 0;;) {
        memory->exchanges =
            must_grow(memory->exchanges, &memory->capacity, memory->count + 1, sizeof *memory->exchanges);
        struct botzone_exchange *exchange = &memory->exchanges[memory->count++];
        ply = take_move(talk, ply, side_opposite(turns->side), exchange->request);
        exchange->is_opening = ply == 0;
        exchange->must_pass = ply < turns->asked && turns->plies[ply].mover != turns->side;
        if (ply == turns->asked)
            return ask(talk);
        if (exchange->must_pass && ply > turns->known && must_hear_pass(talk)) {
            if (!ask(talk))
                return false;
            turns->known = ply;
        }
        ply = take_move(talk, ply, turns->side, exchange->response);
    }
}

bool botzone_try_out(struct talk *talk)
{
    turns_begin_trial(talk);
    if (!botzone_choose(talk))
        return false;
    text_cut(&((struct botzone_memory *)talk->memory)->global_data, 0);
    talk->has_answered = turns_answer_is_legal(talk);
    return talk->has_answered ||
           talk_fail(talk, FAULT_SETUP,
                     "the program opens a game of %s with \"%s\", which is illegal; check --rules and --size",
                     talk->settings->rules->name, talk->answer.text);
}

/* No message tells a program that a game is over. */
void botzone_end(struct talk *talk)
{
    talk_end_program(talk, 0);
}

void botzone_free(void *memory)
{
    struct botzone_memory *own = memory;
    free(own->exchanges);
    text_free(&own->data);
    text_free(&own->global_data);
}
