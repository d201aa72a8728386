#include "clients/bot/rehearsal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "clients/engines/engine.h"
#include "text/json_read.h"
#include "text/json_write.h"

enum { PIECE_SIZE = 37, PIECE_GAP = 3, BEST_OF = 7 };

static const char seed[] = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";

static struct text *open_message(struct rehearsal *rehearsal, struct text *message, const char *type)
{
    json_open(message, NULL);
    json_string(message, "type", type);
    if (rehearsal->from_the_future) {
        json_string(message, "motto", "a \"quoted\" word, {braces} and 中文");
        text_add(&rehearsal->unsent, "{\"type\":\"announcement\",\"text\":\"Lunch is at noon.\"}\n");
    }
    return message;
}

static void send_message(struct rehearsal *rehearsal, struct text *message)
{
    struct text *unsent = &rehearsal->unsent;
    if (rehearsal->from_the_future)
        json_raw(message, "hall", "{\"tables\":[1,2.5,null],\"open\":true}");
    json_close(message);
    text_format(unsent, "%s\n", text_string(message));
    text_free(message);
    if (rehearsal->held)
        return;
    for (size_t sent = 0; rehearsal->in_pieces && sent < unsent->length;) {
        /* Also in the middle of a character. */
        size_t length = 1;
        while (length < PIECE_SIZE && sent + length < unsent->length &&
               (unsent->data[sent + length - 1] & 0x80) == 0)
            length++;
        char piece[PIECE_SIZE + 1];
        snprintf(piece, sizeof piece, "%.*s", (int)length, unsent->data + sent);
        program_say(rehearsal->program, piece);
        program_wait(rehearsal->program, PIECE_GAP);
        sent += length;
    }
    if (!rehearsal->in_pieces)
        program_say(rehearsal->program, text_string(unsent));
    text_cut(unsent, 0);
}

static void add_pair(struct text *message, const char *key, int64_t yours, int64_t opponents)
{
    json_open(message, key);
    json_number(message, "you", yours);
    json_number(message, "opponent", opponents);
    json_close(message);
}

static void add_position(const struct rehearsal *rehearsal, struct text *message)
{
    char position[GAME_POSITION_SIZE];
    rehearsal->rules->write_position(rehearsal->state, position);
    json_string(message, "position", position);
}

static void add_moves(const struct game_rules *rules, struct text *message, const char *key,
                      const game_move moves[], int count)
{
    json_open_array(message, key);
    for (int i = 0; i < count; i++) {
        char move[GAME_MOVE_SIZE];
        rules->write_move(moves[i], move);
        json_string(message, NULL, move);
    }
    json_close_array(message);
}

static void add_last_move(const struct rehearsal *rehearsal, struct text *message)
{
    if (!rehearsal->last_move[0]) {
        json_null(message, "last");
        return;
    }
    json_open(message, "last");
    if (rehearsal->rules->has_dice)
        json_number(message, "die", rehearsal->last_die);
    json_string(message, "move", rehearsal->last_move);
    json_close(message);
}

static void add_nonces(const struct rehearsal *rehearsal, struct text *message)
{
    json_open(message, "nonces");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        json_string(message, rehearsal->rules->side_names[side],
                    side == rehearsal->side ? rehearsal->nonce : "");
    json_close(message);
}

void send_start(struct rehearsal *rehearsal, bool resumed)
{
    struct text message = {0};
    json_number(open_message(rehearsal, &message, "start"), "game", rehearsal->game);
    json_number(&message, "match", 1);
    json_number(&message, "number", 1);
    json_number(&message, "best_of", BEST_OF);
    json_string(&message, "rules", rehearsal->rules->name);
    json_string(&message, "side", rehearsal->rules->side_names[rehearsal->side]);
    json_string(&message, "opponent", "陪练 Sparring");
    json_number(&message, "increment", 0);
    if (rehearsal->rules->has_dice) {
        char commitment[DICE_HEX_SIZE];
        dice_commitment(rehearsal->game, seed, commitment);
        json_string(&message, "commitment", commitment);
    }
    if (rehearsal->set_position)
        json_string(&message, "position", rehearsal->set_position);
    if (resumed)
        json_bool(&message, "resumed", true);
    add_pair(&message, "score", 0, 0);
    add_pair(&message, "clock", rehearsal->clock, rehearsal->clock);
    send_message(rehearsal, &message);
}

void send_turn(struct rehearsal *rehearsal)
{
    const struct game_rules *rules = rehearsal->rules;
    game_move legal[GAME_MAX_MOVES];
    struct text message = {0};
    json_number(open_message(rehearsal, &message, "turn"), "game", rehearsal->game);
    json_number(&message, "ply", rehearsal->ply);
    add_position(rehearsal, &message);
    if (rules->has_dice)
        json_number(&message, "die", rehearsal->die);
    add_moves(rules, &message, "legal", legal, rules->legal_moves(rehearsal->state, rehearsal->die, legal));
    add_last_move(rehearsal, &message);
    add_pair(&message, "clock", rehearsal->clock, rehearsal->clock);
    if (rules->has_dice && (rehearsal->ply <= 2 || rehearsal->set_position))
        add_nonces(rehearsal, &message);
    if (rules->history) {
        struct game_history history;
        rules->history(rehearsal->state, &history);
        json_open(&message, "history");
        json_string(&message, "from", history.from);
        add_moves(rules, &message, "moves", history.moves, history.count);
        json_close(&message);
    }
    send_message(rehearsal, &message);
}

/* Unless the game is over on the board, the program loses it for `reason`. */
void send_end(struct rehearsal *rehearsal, const char *reason, bool match_over)
{
    struct game_outcome outcome = rehearsal->rules->outcome(rehearsal->state);
    bool drawn = outcome.over && outcome.winner == SIDE_NONE, won = outcome.winner == rehearsal->side;
    struct text message = {0};
    json_number(open_message(rehearsal, &message, "end"), "game", rehearsal->game);
    json_string(&message, "result", drawn ? "draw" : won ? "win" : "loss");
    json_string(&message, "reason", outcome.over ? outcome.reason : reason);
    add_position(rehearsal, &message);
    json_bool(&message, "match_over", match_over);
    if (rehearsal->rules->has_dice)
        json_string(&message, "seed", seed);
    add_last_move(rehearsal, &message);
    add_pair(&message, "score", won, !won && !drawn);
    if (rehearsal->rules->has_dice)
        add_nonces(rehearsal, &message);
    send_message(rehearsal, &message);
    rehearsal->over = true;
}

void send_error(struct rehearsal *rehearsal, const char *code, const char *sentence)
{
    struct text message = {0};
    json_string(open_message(rehearsal, &message, "error"), "code", code);
    json_string(&message, "message", sentence);
    send_message(rehearsal, &message);
}

static bool missed(struct rehearsal *rehearsal, const char *wanted)
{
    char waited[DURATION_SIZE];
    const char *gone = program_gone(rehearsal->program);
    write_duration(rehearsal->patience, waited);
    if (gone)
        return refuse(&rehearsal->problem, "the program %s when its %s was due", gone, wanted);
    if (*program_unfinished_line(rehearsal->program))
        return refuse(&rehearsal->problem, "its %s did not end with a newline", wanted);
    return refuse(&rehearsal->problem, "no %s came in %s", wanted, waited);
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
    millis deadline = engine_now() + rehearsal->patience;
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
            problem_set(&rehearsal->problem, PROBLEM_INVALID, "it sent \"%s\" when its %s was due", type,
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
           refuse(&rehearsal->problem, "its %s must have \"%s\":%" PRId64 ", as a number",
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
    millis deadline = engine_now() + rehearsal->patience;
    if (!program_accept(rehearsal->program, rehearsal->listener, '\n', deadline, rehearsal->stop))
        return missed(rehearsal, "connection");
    if (!await_and_check(rehearsal, "hello", check_hello))
        return false;
    struct text message = {0};
    json_number(open_message(rehearsal, &message, "welcome"), "protocol", 1);
    json_string(&message, "team", "Check");
    json_string(&message, "server", "arbiter-bot " ARBITER_VERSION);
    json_open_array(&message, "games");
    if (rehearsal->game > 0 && !rehearsal->over)
        json_number(&message, NULL, rehearsal->game);
    json_close_array(&message);
    send_message(rehearsal, &message);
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
    game_move legal[GAME_MAX_MOVES];
    int count = rehearsal->rules->legal_moves(rehearsal->state, rehearsal->die, legal);
    if (count > 0 && rehearsal->rules->to_move(rehearsal->state) != rehearsal->side)
        play(rehearsal, legal[chance_below(&rehearsal->chance, count)]);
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
        return refuse(&rehearsal->problem, "its nonce must be at most 64 of 0-9 and a-f, not \"%s\"", nonce);
    snprintf(rehearsal->nonce, sizeof rehearsal->nonce, "%s", nonce);
    if (rules->check_placement && !rehearsal->set_position) {
        if (!rules->check_placement(placements[rehearsal->side], &error))
            return refuse(&rehearsal->problem, "its placement would lose the game: %s", error.message);
        rules->start(rehearsal->state, placements[SIDE_RED], placements[SIDE_OTHER], NULL);
    }
    bool red = rehearsal->side == SIDE_RED;
    dice_init(&rehearsal->dice, rehearsal->game, seed, red ? nonce : "", red ? "" : nonce);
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
        return refuse(&rehearsal->problem, "its move would lose the game: %s", error.message);
    play(rehearsal, move);
    play_other_side(rehearsal);
    return true;
}

bool await_move(struct rehearsal *rehearsal)
{
    return await_and_check(rehearsal, "move", check_move);
}
