/* The json dialect: the protocol's own lines on standard input and output, less the logging in. */
#include <string.h>

#include "clients/bot/dialect.h"

static bool launch(struct talk *talk)
{
    if (!talk_launch(talk))
        return false;
    say_welcome(talk->program, flag_text(talk->settings->arguments, "team", ""));
    return true;
}

static bool start(struct talk *talk)
{
    const char *line = text_string(&talk->start_line);
    const char *after_type = strchr(line, ',');
    if (!talk->task->event->turn)
        say_refusal(talk->program, talk->task->event);
    if (talk->task->event->turn && !talk->game->resumed && after_type)
        talk_say(talk, "%.*s,\"resumed\":true%s", (int)(after_type - line), line, after_type);
    else
        talk_say(talk, "%s", line);
    return talk_await_answer(talk, talk_answer_deadline(talk));
}

static bool choose(struct talk *talk)
{
    say_refusal(talk->program, talk->task->event);
    talk_say(talk, "%s", talk->task->event->line);
    return talk_await_answer(talk, talk_answer_deadline(talk));
}

static void end(struct talk *talk)
{
    if (*talk->task->event->line)
        talk_say(talk, "%s", talk->task->event->line);
}

static enum line_kind read_line(struct talk *talk, char *line)
{
    return read_protocol_line(talk->program, line, talk->game, talk->turn, &talk->answer);
}

const struct dialect json_dialect = {
    .name = "json",
    .labels_answers = true,
    .launch = launch,
    .start = start,
    .choose = choose,
    .end = end,
    .read = read_line,
};
