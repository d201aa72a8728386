#include "server/views/ratings.h"

#include <assert.h>
#include <math.h>

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "server/views/strength.h"
#include "server/views/views.h"

static void write_version(struct text *out, const struct rated_team *row, int age)
{
    const struct rated_version *version = &row->versions[age];
    json_open(out, NULL);
    json_string(out, "agent", version->merged ? NULL : version->agent);
    view_rating(out, version->rating);
    view_tally(out, version->tally);
    json_number(out, "lost_on_time", version->late);
    view_date(out, "first_at", version->first_at);
    view_date(out, "last_at", version->last_at);
    json_bool(out, "provisional", version->provisional);
    json_bool(out, "ranked", version == row->ranked);
    json_close(out);
}

static void write_row(struct text *out, const struct event_view *view, const struct rated_team *row)
{
    const struct team_facts *team = &view->teams[row->entry];
    json_open(out, NULL);
    json_number(out, "rank", row->rank);
    json_string(out, "team", team->name);
    json_string(out, "school", team->school[0] ? team->school : NULL);
    json_string(out, "status", entrant_status(&view->stored.entrants[row->entry]));
    json_number(out, "points", 2 * row->tally.wins + row->tally.draws);
    view_rating(out, row->ranked ? row->ranked->rating : (struct rating){NAN, NAN, NAN});
    json_bool(out, "provisional", row->ranked && row->ranked->provisional);
    view_tally(out, row->tally);
    json_number(out, "lost_on_time", row->late);
    json_open(out, "tiebreaks");
    json_close(out);
    json_open_array(out, "history");
    for (int i = row->version_count; i-- > 0;)
        write_version(out, row, i);
    json_close_array(out);
    json_close(out);
}

void view_ratings(struct text *out, const struct event_view *view)
{
    const struct stored_event *stored = &view->stored;
    json_null(out, "estimate");
    if (stored->terms.kind->test_so_far) {
        struct sprt_run run = stored->terms.kind->test_so_far(stored);
        json_open(out, "sprt");
        view_sprt_run(out, &run);
        json_close(out);
    }
    struct ranking ranking = ranking_make(view);
    json_open_array(out, "standings");
    for (int i = 0; i < ranking.count; i++)
        write_row(out, view, &ranking.teams[i]);
    json_close_array(out);
    ranking_free(&ranking);
}

void view_version_cells(struct spreadsheet *sheet, const struct rated_version *version)
{
    const struct rating *rating = &version->rating;
    const int64_t numbers[] = {lround(rating->elo), lround(rating->low),  lround(rating->high),
                               version->tally.wins, version->tally.draws, version->tally.losses,
                               version->late,       version->provisional};
    static_assert(1 + COUNT_OF(numbers) == VERSION_CELLS, "the agent and the numbers");
    spreadsheet_text(sheet, version->merged ? "(earlier versions)" : version->agent);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        spreadsheet_number(sheet, numbers[i]);
}

static void write_version_row(struct spreadsheet *sheet, const struct event_view *view,
                              const struct rated_team *row, const struct rated_version *version)
{
    if (version == row->ranked)
        spreadsheet_number(sheet, row->rank);
    else
        spreadsheet_text(sheet, NULL);
    spreadsheet_text(sheet, view->teams[row->entry].name);
    spreadsheet_text(sheet, view->teams[row->entry].school);
    view_version_cells(sheet, version);
    spreadsheet_end_row(sheet);
}

void view_ratings_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    struct ranking ranking = ranking_make(view);
    spreadsheet_row(sheet, (const char *const[]){"rank", "team", "school", VERSION_HEADINGS, NULL});
    for (const struct rated_team *row = ranking.teams; row < ranking.teams + ranking.count; row++)
        for (int age = 0; age < row->version_count; age++)
            write_version_row(sheet, view, row, &row->versions[age]);
    ranking_free(&ranking);
}
