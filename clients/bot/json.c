/* The json dialect: the protocol's own lines on standard input and output, less the logging in. */
#include <stdio.h>
#include <string.h>

#include "clients/bot/dialect.h"
#include "common/json/bot_line.h"
#include "common/json/read.h"
#include "common/json/write.h"

static void say_object(struct talk *talk, struct text *object)
{
    json_close(object);
    talk_say(talk, "%s", text_string(object));
    text_free(object);
}

/* Unasked, so that it does not matter whether the program says hello. */
static bool launch(struct talk *talk)
{
    if (!talk_launch(talk))
        return false;
    struct text welcome = {0};
    json_open(&welcome, NULL);
    json_string(&welcome, "type", "welcome");
    json_number(&welcome, "protocol", 1);
    json_string(&welcome, "team", flag_text(talk->settings->arguments, "team", ""));
    json_string(&welcome, "server", "arbiter-bot " ARBITER_VERSION);
    json_raw(&welcome, "games", "[]");
    say_object(talk, &welcome);
    return true;
}

static void pass_on_refusal(struct talk *talk)
{
    if (!*talk->task->event->text)
        return;
    struct text error = {0};
    json_open(&error, NULL);
    json_string(&error, "type", "error");
    json_string(&error, "code", "illegal_move");
    json_string(&error, "message", talk->task->event->text);
    json_number(&error, "game", talk->game->id);
    say_object(talk, &error);
}

static bool start(struct talk *talk)
{
    const char *line = text_string(&talk->start_line);
    const char *after_type = strchr(line, ',');
    if (!talk->task->event->turn)
        pass_on_refusal(talk);
    if (talk->task->event->turn && !talk->game->resumed && after_type)
        talk_say(talk, "%.*s,\"resumed\":true%s", (int)(after_type - line), line, after_type);
    else
        talk_say(talk, "%s", line);
    return talk_await_answer(talk, talk_answer_deadline(talk));
}

static bool choose(struct talk *talk)
{
    pass_on_refusal(talk);
    talk_say(talk, "%s", talk->task->event->line);
    return talk_await_answer(talk, talk_answer_deadline(talk));
}

static void end(struct talk *talk)
{
    if (*talk->task->event->line)
        talk_say(talk, "%s", talk->task->event->line);
}

static void read_info(const cJSON *object, struct arbiter_info *info)
{
    const cJSON *score = json_member(object, "score"), *pv = json_member(object, "pv"), *move;
    int64_t depth;
    info->has_score = cJSON_IsNumber(score);
    info->score = info->has_score ? score->valuedouble : 0;
    info->depth = json_is_whole(json_member(object, "depth"), 0, INT16_MAX, &depth) ? (int)depth : 0;
    info->nodes = json_get_whole(object, "nodes");
    info_add_move(info, json_get_string(object, "pv"));
    cJSON_ArrayForEach(move, pv)
    {
        if (cJSON_IsString(move))
            info_add_move(info, move->valuestring);
    }
}

static enum line_kind read_message(struct talk *talk, const cJSON *message)
{
    struct answer *answer = &talk->answer;
    const char *type = json_get_string(message, "type");
    int64_t game = json_get_whole(message, "game"), ply = json_get_whole(message, "ply");
    bool is_ready = strcmp(type, "ready") == 0, is_move = strcmp(type, "move") == 0;
    bool is_resign = strcmp(type, "resign") == 0;

    if (strcmp(type, "ping") == 0 && talk->program)
        program_say(talk->program, "{\"type\":\"pong\"}\n");
    if (!is_ready && !is_move && !is_resign)
        return strcmp(type, "hello") == 0 || strcmp(type, "ping") == 0 ? LINE_UNDERSTOOD : LINE_NOISE;
    if (game == 0 || (is_move && ply == 0))
        return LINE_NOISE;
    if (game != talk->game->id || (is_ready && talk->turn) ||
        (is_move && (!talk->turn || ply != talk->turn->ply)))
        return LINE_UNDERSTOOD;

    snprintf(answer->text, sizeof answer->text, "%s",
             is_resign ? ARBITER_RESIGN : json_get_string(message, is_move ? "move" : "placement"));
    snprintf(answer->nonce, sizeof answer->nonce, "%s", json_get_string(message, "nonce"));
    read_info(json_member(message, "info"), &answer->info);
    return LINE_ANSWER;
}

static enum line_kind read_line(struct talk *talk, char *line)
{
    struct problem ignored;
    cJSON *message = json_parse_bot_line(line, strlen(line), &ignored);
    enum line_kind kind = message ? read_message(talk, message) : LINE_NOISE;
    cJSON_Delete(message);
    return kind;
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
