#include "server/views/event_standings.h"

#include "common/json/write.h"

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

void view_event_standings(struct text *out, const struct event_view *view)
{
    json_open_array(out, "standings");
    for (const struct placing *placing = view->plan.placings;
         placing < view->plan.placings + view->stored.entry_count; placing++)
        if (placing->standing)
            write_row(out, view, placing->standing, placing->rank);
    json_close_array(out);
}

void view_table_standings(struct text *out, const struct event_view *view, const struct group_table *table)
{
    json_open_array(out, "standings");
    for (int i = 0; i < table->row_count; i++)
        write_row(out, view, &table->rows[i], table->rows[i].rank);
    json_close_array(out);
}
