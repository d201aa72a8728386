#include "server/views/flat.h"

#include <stdio.h>

#include "common/text/csv_write.h"
#include "server/views/record.h"
#include "server/views/views.h"

const char *const flat_match_columns[] = {"match",      "event",    "round",   "rules",    "state",
                                          "a",          "b",        "best_of", "score_a",  "score_b",
                                          "draws",      "winner",   "reason",  "clock_ms", "increment_ms",
                                          "created_at", "ended_at", NULL};
const char *const flat_game_columns[] = {
    "game",     "match",     "event",        "rules",       "round",    "number", "state", "red",
    "other",    "red_agent", "other_agent",  "winner_side", "winner",   "reason", "plies", "start",
    "position", "clock_ms",  "increment_ms", "started_at",  "ended_at", NULL};
const char *const flat_move_columns[] = {"game",     "match",   "event",     "rules", "ply",
                                         "side",     "team",    "position",  "die",   "move",
                                         "spent_ms", "left_ms", "refund_ms", "info",  NULL};

/* Empty for 0. */
static void add_id(struct csv_writer *csv, int64_t id)
{
    if (id)
        csv_number(csv, id);
    else
        csv_text(csv, NULL);
}

static void add_period(struct csv_writer *csv, const struct settings *settings, millis from, millis to)
{
    char text[DATE_SIZE];
    csv_number(csv, settings->clock_ms);
    csv_number(csv, settings->increment_ms);
    csv_text(csv, write_date(from, text));
    csv_text(csv, to ? write_date(to, text) : NULL);
}

bool flat_match(struct text *out, struct database *database, int64_t id)
{
    struct match_facts match = {0};
    struct team_facts teams[2] = {{0}};
    if (!read_match(database, id, &match))
        return false;
    struct csv_writer csv = {out};
    csv_number(&csv, id);
    add_id(&csv, match.event);
    add_id(&csv, match.round);
    csv_text(&csv, match.settings.rules->name);
    csv_text(&csv, match_state_names[match.state]);
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        read_team(database, match.teams[party], &teams[party]);
        csv_text(&csv, teams[party].name);
    }
    csv_number(&csv, match.settings.best_of);
    csv_number(&csv, match.score.wins[PARTY_A]);
    csv_number(&csv, match.score.wins[PARTY_B]);
    csv_number(&csv, match.score.draws);
    csv_text(&csv, match.winner == PARTY_NONE ? NULL : teams[match.winner].name);
    csv_text(&csv, match_reason_names[match.reason]);
    add_period(&csv, &match.settings, match.created_at, match.ended_at);
    csv_end_row(&csv);
    return true;
}

static void begin_row(struct csv_writer *csv, const struct whole_game *whole)
{
    csv_number(csv, whole->game.id);
    csv_number(csv, whole->match.id);
    add_id(csv, whole->match.event);
    csv_text(csv, whole->match.settings.rules->name);
}

bool flat_game(struct text *out, struct database *database, int64_t id)
{
    struct whole_game whole;
    if (!whole_game_read(database, id, &whole))
        return false;
    struct game_facts *game = &whole.game;
    enum side winner = game_winner(game);
    struct csv_writer csv = {out};
    begin_row(&csv, &whole);
    add_id(&csv, whole.match.round);
    csv_number(&csv, game->number);
    csv_text(&csv, view_game_state(game, &whole.match));
    csv_text(&csv, whole.teams[SIDE_RED].name);
    csv_text(&csv, whole.teams[SIDE_OTHER].name);
    csv_text(&csv, game->seats[SIDE_RED].agent);
    csv_text(&csv, game->seats[SIDE_OTHER].agent);
    csv_text(&csv, winner == SIDE_NONE ? NULL : whole.match.settings.rules->side_names[winner]);
    csv_text(&csv, winner == SIDE_NONE ? NULL : whole.teams[winner].name);
    csv_text(&csv, game_reason(game));
    csv_number(&csv, moves_find(&game->moves, 0).ply);
    csv_text(&csv, game->start);
    struct game_ending ending = {0};
    read_game_ending(database, game, &ending);
    csv_text(&csv, ending.position);
    add_period(&csv, &whole.match.settings, game->started_at, game->ended_at);
    csv_end_row(&csv);
    text_free(&game->moves);
    return true;
}

/* `position` is the one before the move. */
static void add_move(struct text *out, const struct whole_game *whole, const char *position, enum side side,
                     const struct played_move *move)
{
    const struct game_rules *rules = whole->match.settings.rules;
    char text[INFO_LIMIT + 1];
    struct csv_writer csv = {out};
    begin_row(&csv, whole);
    csv_number(&csv, move->ply);
    csv_text(&csv, rules->side_names[side]);
    csv_text(&csv, whole->teams[side].name);
    csv_text(&csv, position);
    add_id(&csv, move->die);
    rules->write_move(move->move, text);
    csv_text(&csv, text);
    csv_number(&csv, move->charge.spent);
    csv_number(&csv, move->left);
    csv_number(&csv, move->charge.refund);
    bool shown = move->info_length && game_is_over(&whole->game);
    if (shown)
        snprintf(text, sizeof text, "%.*s", (int)move->info_length, move->info);
    csv_text(&csv, shown ? text : NULL);
    csv_end_row(&csv);
}

bool flat_moves(struct text *out, struct database *database, int64_t game)
{
    struct whole_game whole;
    if (!whole_game_read(database, game, &whole))
        return false;
    struct replay replay;
    replay_open(&replay, database, &whole.game, &whole.match.settings, &whole.game.moves);
    while (replay.game.state) {
        char position[GAME_POSITION_SIZE];
        replay.game.rules->write_position(replay.game.state, position);
        if (!replay_next(&replay))
            break;
        add_move(out, &whole, position, replay.game.mover, &replay.cursor.move);
    }
    replay_close(&replay);
    text_free(&whole.game.moves);
    return true;
}
