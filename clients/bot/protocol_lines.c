#include "clients/bot/protocol_lines.h"

#include <stdio.h>
#include <string.h>

#include "common/json/bot_line.h"
#include "common/json/write.h"

static void say_object(struct program *program, struct text *object)
{
    json_close(object);
    text_add_char(object, '\n');
    program_say(program, text_string(object));
    text_free(object);
}

void say_welcome(struct program *program, const char *team)
{
    struct text welcome = {0};
    json_open(&welcome, NULL);
    json_string(&welcome, "type", "welcome");
    json_number(&welcome, "protocol", 1);
    json_string(&welcome, "team", team);
    json_string(&welcome, "server", "arbiter-bot " ARBITER_VERSION);
    json_raw(&welcome, "games", "[]");
    say_object(program, &welcome);
}

void say_refusal(struct program *program, const struct arbiter_event *question)
{
    if (!*question->text)
        return;
    struct text error = {0};
    json_open(&error, NULL);
    json_string(&error, "type", "error");
    json_string(&error, "code", "illegal_move");
    json_string(&error, "message", question->text);
    json_number(&error, "game", question->game->id);
    say_object(program, &error);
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

static enum line_kind read_message(const cJSON *message, const struct arbiter_game *asked_in,
                                   const struct arbiter_turn *turn, struct answer *answer)
{
    const char *type = json_get_string(message, "type");
    int64_t game = json_get_whole(message, "game"), ply = json_get_whole(message, "ply");
    bool is_ready = strcmp(type, "ready") == 0, is_move = strcmp(type, "move") == 0;
    bool is_resign = strcmp(type, "resign") == 0;

    if (!is_ready && !is_move && !is_resign)
        return strcmp(type, "hello") == 0 || strcmp(type, "ping") == 0 ? LINE_UNDERSTOOD : LINE_NOISE;
    if (game == 0 || (is_move && ply == 0))
        return LINE_NOISE;
    if (game != asked_in->id || (is_ready && turn) || (is_move && (!turn || ply != turn->ply)))
        return LINE_UNDERSTOOD;

    snprintf(answer->text, sizeof answer->text, "%s",
             is_resign ? ARBITER_RESIGN : json_get_string(message, is_move ? "move" : "placement"));
    snprintf(answer->nonce, sizeof answer->nonce, "%s", json_get_string(message, "nonce"));
    answer->crashed = is_resign && cJSON_IsTrue(json_member(message, "crashed"));
    read_info(json_member(message, "info"), &answer->info);
    return LINE_ANSWER;
}

enum line_kind read_protocol_line(struct program *program, const char *line, const struct arbiter_game *game,
                                  const struct arbiter_turn *turn, struct answer *answer)
{
    struct problem ignored;
    cJSON *message = json_parse_bot_line(line, strlen(line), &ignored);
    if (program && strcmp(json_get_string(message, "type"), "ping") == 0)
        program_say(program, "{\"type\":\"pong\"}\n");
    enum line_kind kind = message ? read_message(message, game, turn, answer) : LINE_NOISE;
    cJSON_Delete(message);
    return kind;
}
