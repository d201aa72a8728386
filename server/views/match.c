#include "server/views/views.h"

#include "common/json/write.h"
#include "server/store/attachments.h"
#include "server/store/events.h"
#include "server/store/settings_json.h"

void view_team_name(struct text *out, const char *key, struct database *database, int64_t id)
{
    struct team_facts team = {0};
    json_string(out, key, id && read_team(database, id, &team) ? team.name : NULL);
}

void view_date(struct text *out, const char *key, millis date)
{
    char text[DATE_SIZE];
    json_string(out, key, date ? write_date(date, text) : NULL);
}

void view_title(struct text *out, struct title title)
{
    struct text words = {0};
    title_write(&words, &title);
    json_open(out, "title");
    json_string(out, "text", text_string(&words));
    json_id(out, "stage", title.stage);
    json_id(out, "group", title.group);
    json_string(out, "kind", title_kind_name(title.kind));
    json_id(out, "number", title.number);
    json_close(out);
    text_free(&words);
}

/* `key` is NULL for a match that has no place in a tournament. */
static void write_title(struct text *out, struct database *database, int64_t event,
                        const struct match_key *key)
{
    struct event_terms terms = {0};
    const struct definition *definition = &terms.definition;
    if (!key || !read_event(database, event, &terms) || key->stage >= definition->stage_count) {
        json_null(out, "title");
        return;
    }
    int field_size = definition->stages[0].format->knockout ? read_field_size(database, event) : 0;
    view_title(out, title_of(definition, field_size, key));
}

static void open_match(struct text *out, struct database *database, const struct match_facts *match)
{
    json_open(out, NULL);
    json_number(out, "id", match->id);
    json_id(out, "event", match->event);
    if (match->casual)
        json_bool(out, "casual", true);
    json_id(out, "round", match->round);
    struct match_key key;
    bool placed = read_place(match->place, &key);
    json_id(out, "stage", placed ? key.stage + 1 : 0);
    json_id(out, "group", placed ? key.group + 1 : 0);
    json_string(out, "bracket", placed ? bracket_names[key.bracket] : NULL);
    json_string(out, "key", placed ? match->place : NULL);
    write_title(out, database, match->event, placed ? &key : NULL);
    json_string(out, "rules", match->settings.rules->name);
    view_team_name(out, "a", database, match->teams[PARTY_A]);
    view_team_name(out, "b", database, match->teams[PARTY_B]);
    json_number(out, "best_of", match->settings.best_of);
    json_string(out, "state", match_state_names[match->state]);
    settings_write(out, "settings", &match->settings);
    json_open_array(out, "score");
    json_number(out, NULL, match->score.wins[PARTY_A]);
    json_number(out, NULL, match->score.wins[PARTY_B]);
    json_close_array(out);
    json_number(out, "draws", match->score.draws);
    view_team_name(out, "winner", database, match->winner == PARTY_NONE ? 0 : match->teams[match->winner]);
    json_string(out, "reason", match->reason ? match_reason_names[match->reason] : NULL);
    view_date(out, "created_at", match->created_at);
    view_date(out, "ended_at", match->ended_at);
}

void view_match_state(struct text *out, struct database *database, const struct match_facts *match)
{
    open_match(out, database, match);
    json_close(out);
}

bool view_match(struct text *out, struct database *database, int64_t id)
{
    struct match_facts match = {0};
    if (!read_match(database, id, &match))
        return false;
    open_match(out, database, &match);
    struct ids games = {0};
    list_games_of_match(database, id, &games);
    json_open_array(out, "games");
    for (size_t i = 0; i < games.count; i++)
        json_number(out, NULL, games.items[i]);
    json_close_array(out);
    ids_free(&games);
    json_close(out);
    return true;
}

bool view_book(struct text *out, struct database *database, int64_t id)
{
    struct opening_facts opening = {0};
    if (!read_opening(database, id, 0, &opening))
        return false;
    json_open(out, NULL);
    json_number(out, "id", id);
    json_string(out, "rules", opening.rules->name);
    json_open_array(out, "positions");
    do
        json_string(out, NULL, opening.position);
    while (read_opening(database, id, opening.number, &opening) && opening.number > 1);
    json_close_array(out);
    json_close(out);
    return true;
}

bool view_ruling(struct text *out, struct database *database, int64_t id)
{
    struct ruling_facts ruling = {0};
    millis date;
    if (!read_ruling(database, id, &ruling, &date))
        return false;
    json_open(out, NULL);
    json_number(out, "id", id);
    view_date(out, "at", date);
    json_id(out, "event", ruling.event);
    json_id(out, "match", ruling.match);
    json_id(out, "game", ruling.game);
    view_team_name(out, "team", database, ruling.team);
    json_string(out, "action", ruling.action);
    json_string(out, "detail", ruling.detail.text);
    json_id_and_args(out, "detail_id", "detail_args", ruling.detail.id, ruling.detail.args);
    json_string(out, "why", ruling.why);
    json_id_and_args(out, "why_id", "why_args", ruling.why_id, ruling.why_args);
    json_string(out, "by", ruling.by);
    json_close(out);
    return true;
}

bool view_attachment(struct text *out, struct database *database, int64_t id)
{
    struct attachment_facts attachment = {0};
    struct match_facts match = {0};
    millis date;
    if (!read_attachment(database, id, &attachment, &date, NULL) ||
        !read_match(database, attachment.match, &match))
        return false;
    json_open(out, NULL);
    json_number(out, "id", id);
    view_date(out, "at", date);
    json_id(out, "event", match.event);
    json_number(out, "match", match.id);
    json_string(out, "rules", match.settings.rules->name);
    json_number(out, "games", attachment.games);
    json_close(out);
    return true;
}
