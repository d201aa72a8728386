#include "server/views/event.h"

#include "common/json/write.h"
#include "server/store/event_json.h"
#include "server/store/settings_json.h"
#include "server/views/ratings.h"
#include "server/views/views.h"

static void write_terms(struct text *out, const struct event_terms *terms)
{
    json_number(out, "id", terms->id);
    json_string(out, "name", terms->name);
    json_string(out, "format", event_format_name(terms));
    json_string(out, "state", event_state_names[terms->state]);
    json_string(out, "rules", terms->settings[0].rules->name);
    settings_write(out, "settings", &terms->settings[0]);
    view_date(out, "created_at", terms->created_at);
    view_date(out, "started_at", terms->started_at);
    view_date(out, "ended_at", terms->ended_at);
    definition_write_public(out, terms);
}

static bool had_play_off(const struct plan *plan, const struct standing *row)
{
    const struct group_table *table = plan->tables;
    while (table->stage != row->stage || table->group != row->group)
        table++;
    for (int i = 0; i < table->row_count; i++)
        if (table->rows[i].play_off)
            return true;
    return false;
}

static void write_row(struct text *out, const struct event_view *view, const struct standing *row, int rank)
{
    const struct tiebreak_order *order = &view->stored.terms.definition.stages[row->stage].tiebreaks;
    json_open(out, NULL);
    json_number(out, "rank", rank);
    json_string(out, "team", view->teams[row->team].name);
    json_string(out, "school", view->teams[row->team].school[0] ? view->teams[row->team].school : NULL);
    json_string(out, "status", entrant_status(&view->stored.entrants[row->team]));
    json_number(out, "stage", row->stage + 1);
    json_number(out, "group", row->group + 1);
    json_number(out, "points", row->points);
    json_number(out, "won", row->won);
    json_number(out, "drawn", row->drawn);
    json_number(out, "lost", row->lost);
    json_number(out, "games_won", row->games_won);
    json_number(out, "games_lost", row->games_lost);
    json_bool(out, "advances", row->advances);
    json_open(out, "tiebreaks");
    for (int i = 0; i < order->count; i++)
        json_number(out, tiebreak_names[order->list[i]], (int64_t)row->tiebreaks[order->list[i]]);
    if (had_play_off(&view->plan, row))
        json_number(out, "play_off", row->play_off);
    json_close(out);
    json_close(out);
}

/* All that the plan knows of the teams, so that anyone can make it again. */
static void write_entries(struct text *out, const struct event_view *view)
{
    json_open_array(out, "entries");
    for (int i = 0; i < view->stored.entry_count; i++) {
        const struct entrant *entrant = &view->stored.entrants[i];
        json_open(out, NULL);
        json_string(out, "team", view->teams[i].name);
        json_string(out, "status", entrant_status(entrant));
        json_id(out, "school_number", entrant->school);
        json_bool(out, "late", entrant->late);
        if (entrant->left_in == NEVER_LEFT)
            json_null(out, "left_in");
        else
            json_number(out, "left_in", entrant->left_in + 1);
        json_bool(out, "annulled", entrant->annulled);
        json_id(out, "final_rank", view->stored.entries[i].final_rank);
        json_close(out);
    }
    json_close_array(out);
}

static void write_next_round(struct text *out, const struct event_view *view)
{
    const struct event_terms *terms = &view->stored.terms;
    const struct fixture *next = event_is_under_way(terms) && terms->manual_release
                                     ? fixture_to_release(&view->stored, &view->plan)
                                     : NULL;
    json_bool(out, "awaiting_release", next != NULL);
    if (!next) {
        json_null(out, "next_round");
        return;
    }
    json_open(out, "next_round");
    json_number(out, "stage", next->key.stage + 1);
    json_number(out, "round", next->wave);
    json_close(out);
}

static void write_progress(struct text *out, const struct event_view *view)
{
    const struct stored_event *stored = &view->stored;
    json_open_array(out, "teams");
    for (int i = 0; i < stored->entry_count; i++)
        if (stored->entrants[i].left_in != LEFT_BEFORE_START)
            json_string(out, NULL, view->teams[i].name);
    json_close_array(out);
    write_next_round(out, view);
    json_open_array(out, "suspended");
    for (int i = 0; event_is_under_way(&stored->terms) && i < view->plan.suspended_count; i++)
        json_number(out, NULL, view->plan.suspended[i]->id);
    json_close_array(out);
}

static void write_estimate_and_standings(struct text *out, const struct event_view *view)
{
    const struct stored_event *stored = &view->stored;
    struct estimate estimate = {0};
    if (stored->terms.state != EVENT_CANCELLED)
        estimate = stored_event_estimate(stored, &view->plan);
    json_open(out, "estimate");
    json_number(out, "typical_ms", estimate.typical);
    json_number(out, "worst_ms", estimate.worst);
    json_close(out);

    json_open_array(out, "standings");
    for (const struct placing *placing = view->plan.placings;
         placing < view->plan.placings + stored->entry_count; placing++)
        if (placing->standing)
            write_row(out, view, placing->standing, placing->rank);
    json_close_array(out);
}

bool view_event_summary(struct text *out, struct database *database, int64_t id)
{
    struct event_terms terms = {0};
    if (!read_event(database, id, &terms))
        return false;
    json_open(out, NULL);
    write_terms(out, &terms);
    json_close(out);
    return true;
}

bool view_event(struct text *out, struct database *database, int64_t id)
{
    struct event_view view;
    if (!event_view_open(&view, database, id))
        return false;
    struct ids latest = {0};
    list_latest_matches(database, &(struct filter){.event = id, .limit = LATEST_MATCHES}, &latest);
    json_open(out, NULL);
    write_terms(out, &view.stored.terms);
    write_entries(out, &view);
    write_progress(out, &view);
    if (view.stored.terms.kind->has_stages)
        write_estimate_and_standings(out, &view);
    else
        view_ratings(out, &view);
    json_open_array(out, "matches");
    for (size_t i = 0; i < latest.count; i++)
        view_match(out, database, latest.items[i]);
    ids_free(&latest);
    json_close_array(out);
    json_close(out);
    event_view_close(&view);
    return true;
}

/* `first` is the index of the table's first fixture. */
static void write_origin(struct text *out, const struct plan *plan, const struct slot *slot, int first)
{
    static const char *const kinds[] = {
        [FROM_DRAW] = "draw", [FROM_GROUP] = "group", [FROM_WINNER] = "winner", [FROM_LOSER] = "loser"};
    json_open(out, NULL);
    json_string(out, "kind", kinds[slot->origin]);
    if (slot->origin == FROM_GROUP) {
        json_number(out, "group", slot->group + 1);
        json_number(out, "place", slot->place);
    } else if (slot->origin != FROM_DRAW) {
        const struct match_key *key = &plan->fixtures[slot->fixture].key;
        json_number(out, "fixture", slot->fixture - first);
        json_string(out, "bracket", bracket_names[key->bracket]);
        json_number(out, "round", key->round);
        json_number(out, "number", key->number);
    }
    json_bool(out, "empty", slot->team == NO_TEAM);
    json_close(out);
}

static void write_fixture(struct text *out, const struct event_view *view, const struct fixture *fixture,
                          int first)
{
    const struct stored_match *match = fixture->match;
    json_open(out, NULL);
    json_string(out, "bracket", bracket_names[fixture->key.bracket]);
    json_number(out, "round", fixture->key.round);
    json_number(out, "number", fixture->key.number);
    json_id(out, "place", fixture->key.place);
    json_bool(out, "if_needed", fixture->if_needed);
    json_string(out, "state", fixture_state(fixture));
    json_string(out, "a", entrant_name(view, fixture->slots[0].team));
    json_string(out, "b", entrant_name(view, fixture->slots[1].team));
    json_open_array(out, "from");
    for (int side = 0; side < 2; side++)
        write_origin(out, &view->plan, &fixture->slots[side], first);
    json_close_array(out);
    json_id(out, "match", match ? match->id : 0);
    if (match && match->teams[1] != NO_TEAM) {
        json_open_array(out, "score");
        json_number(out, NULL, match->score[0]);
        json_number(out, NULL, match->score[1]);
        json_close_array(out);
    } else {
        json_null(out, "score");
    }
    json_number(out, "draws", match ? match->draws : 0);
    json_bool(out, "forfeit", match && match->forfeit);
    json_string(out, "winner", entrant_name(view, fixture->winner));
    json_close(out);
}

void view_event_tables(struct text *out, const struct event_view *view)
{
    const struct plan *plan = &view->plan;
    json_open(out, NULL);
    json_open_array(out, "items");
    for (const struct group_table *table = plan->tables; table < plan->tables + plan->table_count; table++) {
        const struct format *format = view->stored.terms.definition.stages[table->stage].format;
        json_open(out, NULL);
        json_number(out, "stage", table->stage + 1);
        json_number(out, "group", table->group + 1);
        json_string(out, "format", format->name);
        json_bool(out, "knockout", format->knockout);
        json_bool(out, "finished", table->finished);
        json_open_array(out, "standings");
        for (int i = 0; i < table->row_count; i++)
            write_row(out, view, &table->rows[i], table->rows[i].rank);
        json_close_array(out);
        json_open_array(out, "fixtures");
        for (int i = 0; i < table->fixture_count; i++)
            write_fixture(out, view, &plan->fixtures[table->first_fixture + i], table->first_fixture);
        json_close_array(out);
        json_close(out);
    }
    json_close_array(out);
    json_null(out, "next");
    json_close(out);
}
