#include "server/bots/wire.h"

#include <math.h>
#include <stdlib.h>

#include "common/json/bot_line.h"
#include "common/json/copy.h"
#include "common/json/write.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/sentences.h"

/* Any whole number is well formed. Whether it is the right one is the referee's to say. */
static bool take_number(const struct bot_message *message, const char *key, int64_t *number,
                        struct problem *problem)
{
    if (json_take_whole(message->json, key, JSON_REQUIRED, -JSON_MAX_WHOLE, JSON_MAX_WHOLE, number, problem))
        return true;
    /* The problem would name the range, which does not help. */
    if (json_member(message->json, key))
        return refuse(problem, SAY(field_not_a_whole_number, key));
    return false;
}

static bool take_games(struct bot_message *message, struct problem *problem)
{
    const cJSON *games = NULL;
    if (!json_take_array(message->json, "games", JSON_OPTIONAL, &games, problem))
        return false;
    if (!games)
        return true;
    if (cJSON_GetArraySize(games) > MOST_GAMES_IN_HELLO)
        return refuse(problem, SAY(too_many_games_in_hello, MOST_GAMES_IN_HELLO));
    message->games = must_alloc((size_t)cJSON_GetArraySize(games), sizeof *message->games);
    message->login.games = message->games;
    for (const cJSON *game = games->child; game; game = game->next)
        if (!json_is_whole(game, -JSON_MAX_WHOLE, JSON_MAX_WHOLE,
                           &message->games[message->login.game_count++]))
            return refuse(problem, SAY(games_form));
    return true;
}

/* One name may stand for a list of one. A bot may know games that this server does not. */
static bool take_rules(struct bot_message *message, struct problem *problem)
{
    const cJSON *names = json_member(message->json, "rules");
    if (!names)
        return true;
    bool is_list = cJSON_IsArray(names);
    for (const cJSON *name = is_list ? names->child : names; name; name = is_list ? name->next : NULL) {
        if (!cJSON_IsString(name))
            return refuse(problem, SAY(rules_form));
        const struct game_rules *rules = game_find(name->valuestring);
        if (rules)
            message->login.rules |= rules_set_of(rules);
    }
    message->names_no_known_rules = !message->login.rules;
    return true;
}

static bool read_hello(struct bot_message *message, struct problem *problem)
{
    const cJSON *json = message->json;
    struct login *login = &message->login;
    int64_t slots = 1;
    login->worker = login->agent = "";
    if (!take_number(message, "protocol", &message->protocol, problem) ||
        !json_take_string(json, "token", JSON_REQUIRED, &message->token, problem) ||
        !json_take_string(json, "team", JSON_OPTIONAL, &message->team, problem) ||
        !json_take_string(json, "agent", JSON_OPTIONAL, &login->agent, problem) ||
        !json_take_string(json, "worker", JSON_OPTIONAL, &login->worker, problem) ||
        !json_take_whole(json, "slots", JSON_OPTIONAL, 1, MOST_SLOTS, &slots, problem) ||
        !json_take_whole(json, "machine", JSON_OPTIONAL, 1, JSON_MAX_WHOLE, &login->machine, problem))
        return false;
    login->slots = (int)slots;
    if (strlen(login->worker) >= WORKER_SIZE || utf8_has_control(login->worker))
        return refuse(problem, SAY(worker_form, WORKER_SIZE - 1));
    if (utf8_has_control(login->agent))
        return refuse(problem, SAY(agent_holds_control));
    return take_rules(message, problem) && take_games(message, problem);
}

static bool read_cores(struct bot_message *message, struct problem *problem)
{
    return json_take_whole(message->json, "cores", JSON_REQUIRED, 0, MOST_CORES, &message->cores, problem);
}

static bool read_resign(struct bot_message *message, struct problem *problem)
{
    return take_number(message, "game", &message->action.game, problem) &&
           json_take_bool(message->json, "crashed", JSON_OPTIONAL, &message->action.crashed, problem);
}

static bool read_ready(struct bot_message *message, struct problem *problem)
{
    struct action *action = &message->action;
    action->nonce = "";
    return take_number(message, "game", &action->game, problem) &&
           json_take_string(message->json, "placement", JSON_OPTIONAL, &action->placement, problem) &&
           json_take_string(message->json, "nonce", JSON_OPTIONAL, &action->nonce, problem) &&
           (dice_nonce_valid(action->nonce) || refuse(problem, SAY(nonce_form)));
}

static bool is_line_of_play(const cJSON *pv)
{
    for (const cJSON *move = cJSON_IsArray(pv) ? pv->child : NULL; move; move = move->next)
        if (!cJSON_IsString(move))
            return false;
    return cJSON_IsArray(pv) || cJSON_IsString(pv);
}

static bool is_well_formed_info(const cJSON *info)
{
    struct problem problem;
    int64_t count;
    const cJSON *score = json_member(info, "score");
    const cJSON *pv = json_member(info, "pv");
    return cJSON_IsObject(info) && json_check_unique(info, &problem) &&
           (!score || (cJSON_IsNumber(score) && isfinite(score->valuedouble))) &&
           (!pv || is_line_of_play(pv)) &&
           json_take_whole(info, "depth", JSON_OPTIONAL, 0, JSON_MAX_WHOLE, &count, &problem) &&
           json_take_whole(info, "nodes", JSON_OPTIONAL, 0, JSON_MAX_WHOLE, &count, &problem);
}

/* Keeps the known members alone, so that nothing unchecked is ever shown. NULL if the info is dropped. */
static char *clean_info(const cJSON *info)
{
    static const char *const known[] = {"score", "depth", "nodes", "pv"};
    char *whole = is_well_formed_info(info) ? cJSON_PrintUnformatted(info) : NULL;
    bool fits = whole && strlen(whole) <= INFO_LIMIT;
    cJSON_free(whole);
    if (!fits)
        return NULL;
    struct text kept = {0};
    json_open(&kept, NULL);
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (json_member(info, known[i]))
            json_copy(&kept, known[i], json_member(info, known[i]));
    json_close(&kept);
    if (kept.length == strlen("{}") || kept.length > INFO_LIMIT)
        text_free(&kept);
    return kept.data;
}

static bool read_move(struct bot_message *message, struct problem *problem)
{
    struct action *action = &message->action;
    if (!take_number(message, "game", &action->game, problem) ||
        !take_number(message, "ply", &action->ply, problem) ||
        !json_take_string(message->json, "move", JSON_REQUIRED, &action->move, problem))
        return false;
    const cJSON *info = json_member(message->json, "info");
    action->info = message->info = info ? clean_info(info) : NULL;
    return true;
}

static const struct {
    const char *type;
    bool (*read)(struct bot_message *message, struct problem *problem);
} types[] = {
    [SAYS_HELLO] = {"hello", read_hello}, [SAYS_READY] = {"ready", read_ready},
    [SAYS_MOVE] = {"move", read_move},    [SAYS_RESIGN] = {"resign", read_resign},
    [SAYS_PING] = {"ping", NULL},         [SAYS_CORES] = {"cores", read_cores},
};

bool wire_read(const char *line, size_t length, struct bot_message *message, struct problem *problem)
{
    *message = (struct bot_message){.action = {.line = line, .line_length = length}};
    if (wire_read_plain_move(line, length, message))
        return true;
    message->json = json_parse_bot_line(line, length, problem);
    const char *type = "";
    if (!message->json || !json_take_string(message->json, "type", JSON_REQUIRED, &type, problem))
        return false;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strcmp(types[i].type, type) == 0) {
            message->kind = (enum bot_message_kind)i;
            return !types[i].read || types[i].read(message, problem);
        }
    }
    return refuse(problem, SAY(unknown_message_type, type));
}

void bot_message_free(struct bot_message *message)
{
    cJSON_Delete(message->json);
    free(message->info);
    free(message->games);
}
