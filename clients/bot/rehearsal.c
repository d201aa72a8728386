/* The stand-in's game, and its checks of what the program sends. */
#include "clients/bot/rehearsal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "clients/engines/engine.h"
#include "common/json/read.h"
#include "common/os/clock.h"

static bool missed(struct rehearsal *rehearsal, const char *wanted)
{
    char waited[DURATION_SIZE];
    const char *gone = program_gone(rehearsal->program);
    write_duration(rehearsal->patience, waited);
    if (gone)
        return refuse_in_english(&rehearsal->problem, "the program %s when its %s was due", gone, wanted);
    if (*program_unfinished_line(rehearsal->program))
        return refuse_in_english(&rehearsal->problem, "its %s did not end with a newline", wanted);
    return refuse_in_english(&rehearsal->problem, "no %s came in %s", wanted, waited);
}

/* The server passes over these too, at worst with an error that changes nothing. */
static bool is_harmless(const struct rehearsal *rehearsal, const cJSON *message, const char *wanted)
{
    const char *type = json_get_string(message, "type");
    int64_t game = json_get_whole(message, "game"), ply = json_get_whole(message, "ply");
    return (game > 0 && game < rehearsal->game) ||
           (strcmp(type, "ready") == 0 && strcmp(wanted, "move") == 0) ||
           (strcmp(type, "move") == 0 && ply > 0 && ply < rehearsal->ply);
}

/* The caller deletes it. */
static cJSON *await_message(struct rehearsal *rehearsal, const char *wanted)
{
    millis deadline = monotonic_now() + rehearsal->patience;
    for (const char *line; (line = program_hear(rehearsal->program, deadline, rehearsal->stop)) != NULL;) {
        if (!line[strspn(line, " \t")])
            continue;
        cJSON *message = json_parse(line, strlen(line), &rehearsal->problem);
        if (!message)
            return NULL;
        const char *type = json_get_string(message, "type");
        if (strcmp(type, "ping") == 0) {
            program_say(rehearsal->program, "{\"type\":\"pong\"}\n");
        } else if (!is_harmless(rehearsal, message, wanted)) {
            if (strcmp(type, wanted) == 0)
                return message;
            problem_format(&rehearsal->problem, PROBLEM_INVALID, "it sent \"%s\" when its %s was due", type,
                           wanted);
            cJSON_Delete(message);
            return NULL;
        }
        cJSON_Delete(message);
    }
    missed(rehearsal, wanted);
    return NULL;
}

static bool await_and_check(struct rehearsal *rehearsal, const char *wanted,
                            bool (*check)(struct rehearsal *rehearsal, const cJSON *message))
{
    cJSON *message = await_message(rehearsal, wanted);
    bool good = message && check(rehearsal, message);
    cJSON_Delete(message);
    return good;
}

static bool has_number(struct rehearsal *rehearsal, const cJSON *message, const char *key, int64_t right)
{
    int64_t value;
    return json_is_whole(json_member(message, key), right, right, &value) ||
           refuse_in_english(&rehearsal->problem, "its %s must have \"%s\":%" PRId64 ", as a number",
                             json_get_string(message, "type"), key, right);
}

static bool check_hello(struct rehearsal *rehearsal, const cJSON *message)
{
    const char *token;
    return has_number(rehearsal, message, "protocol", 1) &&
           json_take_string(message, "token", JSON_REQUIRED, &token, &rehearsal->problem);
}

bool rehearse_login(struct rehearsal *rehearsal)
{
    millis deadline = monotonic_now() + rehearsal->patience;
    if (!program_accept(rehearsal->program, rehearsal->listener, '\n', deadline, rehearsal->stop))
        return missed(rehearsal, "connection");
    if (!await_and_check(rehearsal, "hello", check_hello))
        return false;
    send_welcome(rehearsal);
    return true;
}

static void roll(struct rehearsal *rehearsal)
{
    rehearsal->die = rehearsal->rules->has_dice ? dice_roll(&rehearsal->dice, rehearsal->ply) : 0;
}

void skip_to_die(struct rehearsal *rehearsal, int die)
{
    while (rehearsal->die != die) {
        rehearsal->ply += 2;
        roll(rehearsal);
    }
}

static void play(struct rehearsal *rehearsal, game_move move)
{
    rehearsal->rules->write_move(move, rehearsal->last_move);
    rehearsal->rules->play(rehearsal->state, move);
    rehearsal->last_die = rehearsal->die;
    rehearsal->over = rehearsal->rules->outcome(rehearsal->state).over;
    rehearsal->ply++;
    roll(rehearsal);
}

static void play_other_side(struct rehearsal *rehearsal)
{
    const struct game_rules *rules = rehearsal->rules;
    rehearsal->since_count = 0;
    while (rules->to_move(rehearsal->state) != rehearsal->side && rehearsal->since_count < GAME_MAX_HISTORY) {
        game_move legal[GAME_MAX_MOVES];
        int count = rules->legal_moves(rehearsal->state, rehearsal->die, legal);
        if (count == 0)
            return;
        game_move move = legal[chance_below(&rehearsal->chance, count)];
        rehearsal->since[rehearsal->since_count++] = move;
        play(rehearsal, move);
    }
}

void new_game(struct rehearsal *rehearsal, enum side side, const char *position)
{
    const struct game_rules *rules = rehearsal->rules;
    if (!position || !rules->set_up(rehearsal->state, position, NULL, NULL))
        rules->start(rehearsal->state, rules->default_placement, rules->default_placement, NULL);
    rehearsal->side = position ? rules->to_move(rehearsal->state) : side;
    rehearsal->set_position = position;
    rehearsal->game++;
    rehearsal->ply = 1;
    rehearsal->last_move[0] = '\0';
    rehearsal->over = false;
}

static bool check_ready(struct rehearsal *rehearsal, const cJSON *message)
{
    const struct game_rules *rules = rehearsal->rules;
    const char *placements[] = {rules->default_placement, rules->default_placement}, *nonce = "";
    struct game_error error;
    if (!has_number(rehearsal, message, "game", rehearsal->game) ||
        !json_take_string(message, "placement", JSON_OPTIONAL, &placements[rehearsal->side],
                          &rehearsal->problem) ||
        !json_take_string(message, "nonce", JSON_OPTIONAL, &nonce, &rehearsal->problem))
        return false;
    if (!dice_nonce_valid(nonce))
        return refuse_in_english(&rehearsal->problem,
                                 "its nonce must be at most 64 of 0-9 and a-f, not \"%s\"", nonce);
    snprintf(rehearsal->nonce, sizeof rehearsal->nonce, "%s", nonce);
    if (rules->check_placement && !rehearsal->set_position) {
        if (!rules->check_placement(placements[rehearsal->side], &error))
            return refuse_in_english(&rehearsal->problem, "its placement would lose the game: %s",
                                     error.message);
        rules->start(rehearsal->state, placements[SIDE_RED], placements[SIDE_OTHER], NULL);
    }
    bool red = rehearsal->side == SIDE_RED;
    dice_init(&rehearsal->dice, rehearsal->game, REHEARSAL_SEED, red ? nonce : "", red ? "" : nonce);
    roll(rehearsal);
    play_other_side(rehearsal);
    return true;
}

bool await_ready(struct rehearsal *rehearsal)
{
    return await_and_check(rehearsal, "ready", check_ready);
}

static bool check_move(struct rehearsal *rehearsal, const cJSON *message)
{
    const char *text;
    game_move move;
    struct game_error error;
    if (!has_number(rehearsal, message, "game", rehearsal->game) ||
        !has_number(rehearsal, message, "ply", rehearsal->ply) ||
        !json_take_string(message, "move", JSON_REQUIRED, &text, &rehearsal->problem))
        return false;
    if (!rehearsal->rules->read_move(rehearsal->state, rehearsal->die, text, &move, &error))
        return refuse_in_english(&rehearsal->problem, "its move would lose the game: %s", error.message);
    play(rehearsal, move);
    play_other_side(rehearsal);
    return true;
}

bool await_move(struct rehearsal *rehearsal)
{
    return await_and_check(rehearsal, "move", check_move);
}
