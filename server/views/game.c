#include "server/views/views.h"

#include <stdio.h>

#include "server/store/settings_json.h"
#include "text/json_write.h"

struct game_view {
    struct text *out;
    struct database *database;
    struct game_facts game;
    struct match_facts match;
    const struct game_rules *rules;
};

static const char *or_null(const char *text)
{
    return text[0] ? text : NULL;
}

static const char *side_name(const struct game_view *view, enum side side)
{
    return side == SIDE_NONE ? NULL : view->rules->side_names[side];
}

static void write_seats(const struct game_view *view)
{
    struct text *out = view->out;
    const struct seat_facts *seats = view->game.seats;
    json_open(out, "agents");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        json_string(out, side_name(view, side), seats[side].agent);
    json_close(out);
    json_open(out, "players");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        view_team_name(out, side_name(view, side), view->database, seats[side].team);
    json_close(out);
    json_open(out, "ready_ms");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        if (seats[side].ready)
            json_number(out, side_name(view, side), seats[side].ready_ms);
        else
            json_null(out, side_name(view, side));
    }
    json_close(out);
}

/* Null until play begins. */
static void write_placements(const struct game_view *view)
{
    if (!view->game.play_seq) {
        json_null(view->out, "placements");
        return;
    }
    json_open(view->out, "placements");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        json_string(view->out, side_name(view, side), or_null(view->game.seats[side].placement));
    json_close(view->out);
}

static void write_result(const struct game_view *view)
{
    struct text *out = view->out;
    const struct game_facts *game = &view->game;
    json_string(out, "winner", side_name(view, game_winner(game)));
    json_string(out, "reason", or_null(game_reason(game)));
    json_string(out, "detail", or_null(game->detail));
    json_string(out, "position", or_null(game->position));
    if (game->void_seq) {
        json_open(out, "as_played");
        json_string(out, "winner", side_name(view, game->winner));
        json_string(out, "reason", game->reason);
        json_close(out);
    }
}

static void write_dice(const struct game_view *view)
{
    struct text *out = view->out;
    const struct game_facts *game = &view->game;
    if (!view->rules->has_dice) {
        json_null(out, "dice");
        return;
    }
    char commitment[DICE_HEX_SIZE];
    dice_commitment(game->id, game->seed, commitment);
    json_open(out, "dice");
    json_string(out, "commitment", commitment);
    json_open(out, "nonces");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        json_string(out, side_name(view, side), game->state == GAME_SETUP ? "" : game->seats[side].nonce);
    json_close(out);
    json_string(out, "seed", game_is_over(game) ? game->seed : NULL);
    json_close(out);
}

static void write_move(const struct game_view *view, const struct played_move *move)
{
    struct text *out = view->out;
    char text[INFO_LIMIT + 1];
    view->rules->write_move(move->move, text);
    json_open(out, NULL);
    json_number(out, "ply", move->ply);
    json_id(out, "die", move->die);
    json_string(out, "move", text);
    json_number(out, "spent_ms", move->charge.spent);
    json_number(out, "left_ms", move->left);
    if (move->charge.refund)
        json_number(out, "refund_ms", move->charge.refund);
    if (move->info_length && game_is_over(&view->game)) {
        snprintf(text, sizeof text, "%.*s", (int)move->info_length, move->info);
        json_raw(out, "info", text);
    }
    json_close(out);
}

static void write_note(void *context, const struct note_facts *note, millis date)
{
    const struct game_view *view = context;
    json_open(view->out, NULL);
    view_date(view->out, "at", date);
    json_number(view->out, "after_ply", note->ply);
    json_string(view->out, "kind", note->kind);
    json_string(view->out, "side", side_name(view, note->side));
    json_number(view->out, "ms", note->amount);
    json_close(view->out);
}

static void write_course(struct game_view *view)
{
    read_moves(view->database, &view->game);
    json_open_array(view->out, "moves");
    for (struct move_cursor cursor = {&view->game.moves}; moves_next(&cursor);)
        write_move(view, &cursor.move);
    json_close_array(view->out);
    text_free(&view->game.moves);

    json_open_array(view->out, "clock_notes");
    read_notes(view->database, view->game.id, write_note, view);
    json_close_array(view->out);
}

const char *view_game_state(const struct game_facts *game, const struct match_facts *match)
{
    return !game_is_over(game) && match->state == MATCH_PAUSED ? "paused" : game_state_names[game->state];
}

static bool write_game(struct text *out, struct database *database, int64_t id, bool whole)
{
    struct game_view view = {out, database};
    const struct game_facts *game = &view.game;
    if (!read_game(database, id, &view.game) || !read_match(database, game->match, &view.match))
        return false;
    view.rules = view.match.settings.rules;

    json_open(out, NULL);
    json_number(out, "id", id);
    json_number(out, "match", game->match);
    json_id(out, "event", view.match.event);
    json_number(out, "number", game->number);
    json_string(out, "rules", view.rules->name);
    json_string(out, "state", view_game_state(game, &view.match));
    settings_write(out, "settings", &view.match.settings);
    view_date(out, "started_at", game->started_at);
    view_date(out, "ended_at", game->ended_at);
    write_seats(&view);
    write_placements(&view);
    json_string(out, "start", or_null(game->start));
    if (whole)
        write_course(&view);
    write_result(&view);
    write_dice(&view);
    json_close(out);
    return true;
}

bool view_game(struct text *out, struct database *database, int64_t id)
{
    return write_game(out, database, id, true);
}

bool view_game_summary(struct text *out, struct database *database, int64_t id)
{
    return write_game(out, database, id, false);
}
