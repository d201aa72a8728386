#include "server/views/event_standings.h"

#include "common/json/write.h"
#include "server/event/placings.h"
#include "server/views/event_words.h"
#include "server/views/views.h"

static bool had_play_off(const struct plan *plan, const struct standing *row)
{
    const struct group_table *table = table_of(plan, row);
    for (int i = 0; i < table->row_count; i++)
        if (table->rows[i].play_off)
            return true;
    return false;
}

static void write_record(struct text *out, const struct standing *row)
{
    json_number(out, "stage", row->stage + 1);
    json_number(out, "group", row->group + 1);
    json_number(out, "points", row->points);
    json_number(out, "won", row->won);
    json_number(out, "drawn", row->drawn);
    json_number(out, "lost", row->lost);
    json_number(out, "games_won", row->games_won);
    json_number(out, "games_lost", row->games_lost);
}

static void write_reached_member(struct text *out, const struct event_view *view, const struct standing *row)
{
    const struct fixture *fixture = last_fixture(&view->plan, row);
    if (!fixture) {
        json_null(out, "reached");
        return;
    }
    struct text words = {0};
    write_reached(&words, view, row);
    json_open(out, "reached");
    json_string(out, "text", text_string(&words));
    view_title(out, fixture_title(view, fixture));
    json_string(out, "outcome", outcome_name(fixture, row->team));
    json_close(out);
    text_free(&words);
}

static void write_lead_member(struct text *out, struct lead lead)
{
    struct text words = {0};
    write_lead(&words, &lead);
    json_open(out, "lead");
    json_string(out, "text", text_string(&words));
    json_string(out, "by", lead_name(&lead));
    if (lead_has_figures(&lead)) {
        json_open_array(out, "figures");
        json_number(out, NULL, (int64_t)lead.merits[0]);
        json_number(out, NULL, (int64_t)lead.merits[1]);
        json_close_array(out);
    } else {
        json_null(out, "figures");
    }
    json_id(out, "among", lead.cause == LEAD_TIEBREAK || lead.try ? lead.count : 0);
    json_id(out, "play_off_round", lead.try);
    json_close(out);
    text_free(&words);
}

/* All but "lead", and the end. */
static void open_row(struct text *out, const struct event_view *view, const struct standing *row, int rank)
{
    const struct tiebreak_order *order = &view->stored.terms.definition.stages[row->stage].tiebreaks;
    json_open(out, NULL);
    json_number(out, "rank", rank);
    json_string(out, "team", view->teams[row->team].name);
    json_string(out, "school", view->teams[row->team].school[0] ? view->teams[row->team].school : NULL);
    json_string(out, "status", entrant_status(&view->stored.entrants[row->team]));
    write_record(out, row);
    json_bool(out, "advances", row->advances);
    json_open(out, "tiebreaks");
    for (int i = 0; i < order->count; i++)
        json_number(out, tiebreak_names[order->list[i]], (int64_t)row->tiebreaks[order->list[i]]);
    if (had_play_off(&view->plan, row))
        json_number(out, "play_off", row->play_off);
    json_close(out);
    write_reached_member(out, view, row);
}

static void write_stages(struct text *out, const struct plan *plan, const struct standing *last)
{
    json_open_array(out, "stages");
    for (int stage = 0; stage <= last->stage; stage++) {
        const struct standing *row = row_in_stage(plan, last->team, stage);
        json_open(out, NULL);
        json_number(out, "rank", row->rank);
        write_record(out, row);
        json_close(out);
    }
    json_close_array(out);
}

void view_event_standings(struct text *out, const struct event_view *view)
{
    const struct plan *plan = &view->plan;
    int count = count_placed(plan);
    json_open_array(out, "standings");
    for (int i = 0; i < count; i++) {
        const struct placing *placing = &plan->placings[i];
        open_row(out, view, placing->standing, placing->rank);
        write_stages(out, plan, placing->standing);
        if (i + 1 < count)
            write_lead_member(out, placing_lead(plan, placing, placing + 1));
        else
            json_null(out, "lead");
        json_close(out);
    }
    json_close_array(out);
}

void view_table_standings(struct text *out, const struct event_view *view, const struct group_table *table)
{
    json_open_array(out, "standings");
    for (int i = 0; i < table->row_count; i++) {
        const struct standing *row = &table->rows[i];
        open_row(out, view, row, row->rank);
        if (i + 1 < table->row_count)
            write_lead_member(out, row_lead(&view->plan, row, row + 1));
        else
            json_null(out, "lead");
        json_close(out);
    }
    json_close_array(out);
}
