#include "clients/bot/last_answer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/dialect.h"
#include "common/text/alloc.h"

void last_answer_keep(struct talk *talk, const char *line)
{
    struct last_answer *last = &talk->last;
    last_answer_forget(last);
    last->given = true;
    last->game = *talk->game;
    last->ply = talk->turn->ply;
    text_add(&last->position, talk->turn->position);
    for (int i = 0; i < talk->turn->legal_count; i++)
        text_format(&last->legal, " %s ", talk->turn->legal[i]);
    text_add(&last->line, line);
}

void last_answer_forget(struct last_answer *last)
{
    text_free(&last->position);
    text_free(&last->legal);
    text_free(&last->line);
    *last = (struct last_answer){0};
}

static bool is_repeat(const struct last_answer *last, const char *line)
{
    return last->given && strcmp(line, text_string(&last->line)) == 0;
}

void last_answer_note_stray(struct talk *talk, const char *line)
{
    if (is_repeat(&talk->last, line)) {
        talk->last.repeated = true;
        talk->repeats_answers = true;
    }
}

static bool is_legal_now(const struct talk *talk)
{
    for (int i = 0; i < talk->turn->legal_count; i++)
        if (strcmp(talk->turn->legal[i], talk->answer.text) == 0)
            return true;
    return false;
}

/* The line is read afresh, since what it means may depend on the turn. */
static bool was_legal_before(const struct talk *talk, const char *line)
{
    const struct last_answer *last = &talk->last;
    struct arbiter_turn turn = {.ply = last->ply, .position = text_string(&last->position)};
    struct talk before = {
        .settings = talk->settings, .game = &last->game, .turn = &turn, .first_rank = talk->first_rank};
    char *copy = must_copy(line), move[ANSWER_SIZE + 2];
    bool is_answer = talk->dialect->read(&before, copy) == LINE_ANSWER;
    free(copy);
    snprintf(move, sizeof move, " %s ", before.answer.text);
    return is_answer && *before.answer.text && strstr(text_string(&last->legal), move);
}

bool last_answer_casts_doubt(struct talk *talk, const char *line)
{
    const struct last_answer *last = &talk->last;
    if (!last->given)
        return false;
    if (is_legal_now(talk))
        return talk->repeats_answers && is_repeat(last, line) && !last->repeated;
    if (!was_legal_before(talk, line))
        return false;
    last_answer_note_stray(talk, line);
    return true;
}
