/* What the stand-in server says, and the awkward ways in which it can send it. */
#include "clients/bot/rehearsal.h"

#include <stdio.h>

#include "common/json/write.h"

enum { PIECE_SIZE = 37, PIECE_GAP = 3, BEST_OF = 7 };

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

static void add_last_move(const struct rehearsal *rehearsal, struct text *message, bool present)
{
    if (!present) {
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

void send_welcome(struct rehearsal *rehearsal)
{
    struct text message = {0};
    json_number(open_message(rehearsal, &message, "welcome"), "protocol", 1);
    json_string(&message, "team", "Check");
    json_string(&message, "server", "arbiter-bot " ARBITER_VERSION);
    json_open_array(&message, "games");
    if (rehearsal->game > 0 && !rehearsal->over)
        json_number(&message, NULL, rehearsal->game);
    json_close_array(&message);
    send_message(rehearsal, &message);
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
        dice_commitment(rehearsal->game, REHEARSAL_SEED, commitment);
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
    if (rules->has_long_turns)
        add_moves(rules, &message, "since", rehearsal->since, rehearsal->since_count);
    add_last_move(rehearsal, &message, rehearsal->since_count > 0);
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
        json_string(&message, "seed", REHEARSAL_SEED);
    add_last_move(rehearsal, &message, rehearsal->last_move[0] != '\0');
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
