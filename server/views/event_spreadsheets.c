/* An event for a spreadsheet. A score takes two columns, since Excel would read 4-2 as a date. */
#include "server/views/event.h"

#include "common/text/alloc.h"
#include "server/event/placings.h"
#include "server/views/event_marks.h"
#include "server/views/event_words.h"
#include "server/views/ratings.h"

/* Writes the words as one cell, and frees them. */
static void write_words(struct spreadsheet *sheet, struct text *words)
{
    spreadsheet_text(sheet, text_string(words));
    text_free(words);
}

static void write_explanation(struct spreadsheet *sheet, const struct event_view *view,
                              const struct placing *placing, const struct placing *next)
{
    struct text reached = {0}, why = {0};
    write_reached(&reached, view, placing->standing);
    write_words(sheet, &reached);
    if (next) {
        struct lead lead = placing_lead(&view->plan, placing, next);
        write_lead(&why, &lead);
    }
    write_words(sheet, &why);
}

static const char *const stage_headings[] = {"group", "rank", "points", "won", "drawn", "lost"};

/* `row` is NULL if the team did not reach the stage. */
static void write_stage(struct spreadsheet *sheet, const struct standing *row)
{
    if (!row) {
        for (size_t i = 0; i < COUNT_OF(stage_headings); i++)
            spreadsheet_text(sheet, NULL);
        return;
    }
    const int counts[] = {row->group + 1, row->rank, row->points, row->won, row->drawn, row->lost};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        spreadsheet_number(sheet, counts[i]);
}

static void write_standing(struct spreadsheet *sheet, const struct event_view *view,
                           const struct placing *placing, const struct placing *next)
{
    const struct standing *row = placing->standing;
    const struct tiebreak_order *order = &view->stored.terms.definition.stages[row->stage].tiebreaks;
    const int counts[] = {row->stage + 1, row->group + 1, row->points,     row->won,     row->drawn,
                          row->lost,      row->games_won, row->games_lost, row->play_off};
    bool used[TIEBREAK_COUNT] = {0};
    for (int i = 0; i < order->count; i++)
        used[order->list[i]] = true;

    spreadsheet_number(sheet, placing->rank);
    spreadsheet_text(sheet, view->teams[row->team].name);
    spreadsheet_text(sheet, view->teams[row->team].school);
    spreadsheet_text(sheet, entrant_status(&view->stored.entrants[row->team]));
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        spreadsheet_number(sheet, counts[i]);
    for (int tiebreak = 0; tiebreak < TIEBREAK_COUNT; tiebreak++)
        if (used[tiebreak])
            spreadsheet_number(sheet, (int64_t)row->tiebreaks[tiebreak]);
        else
            spreadsheet_text(sheet, NULL);
    write_explanation(sheet, view, placing, next);
    for (int stage = 0; stage < view->stored.terms.definition.stage_count; stage++)
        write_stage(sheet, row_in_stage(&view->plan, row->team, stage));
    spreadsheet_end_row(sheet);
}

static void write_standings(struct spreadsheet *sheet, const struct event_view *view)
{
    static const char *const headings[] = {"rank",      "team",       "school",   "status", "stage",
                                           "group",     "points",     "won",      "drawn",  "lost",
                                           "games_won", "games_lost", "play_off", NULL};
    for (int i = 0; headings[i]; i++)
        spreadsheet_text(sheet, headings[i]);
    for (int i = 0; i < TIEBREAK_COUNT; i++)
        spreadsheet_text(sheet, tiebreak_names[i]);
    spreadsheet_text(sheet, "reached");
    spreadsheet_text(sheet, "against_next");
    for (int stage = 1; stage <= view->stored.terms.definition.stage_count; stage++)
        for (size_t i = 0; i < COUNT_OF(stage_headings); i++) {
            struct text heading = {0};
            text_format(&heading, "stage_%d_%s", stage, stage_headings[i]);
            write_words(sheet, &heading);
        }
    spreadsheet_end_row(sheet);
    const struct placing *placings = view->plan.placings;
    int count = count_placed(&view->plan);
    for (int i = 0; i < count; i++)
        write_standing(sheet, view, &placings[i], i + 1 < count ? &placings[i + 1] : NULL);
}

void view_standings_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    if (view->stored.terms.kind->has_stages)
        write_standings(sheet, view);
    else
        view_ratings_sheet(sheet, view);
}

static void write_marks(struct spreadsheet *sheet, const struct event_view *view,
                        const struct fixture *fixture)
{
    const char *marks[MOST_MARKS + 1];
    struct text words = {0};
    fixture_marks(view, fixture, marks);
    for (int i = 0; marks[i]; i++)
        text_format(&words, i > 0 ? " %s" : "%s", marks[i]);
    write_words(sheet, &words);
}

void view_results_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    spreadsheet_row(sheet,
                    (const char *const[]){"match", "stage", "group", "bracket", "round", "a", "b", "state",
                                          "score_a", "score_b", "draws", "forfeit", "winner", "marks", NULL});
    for (int i = 0; i < view->plan.fixture_count; i++) {
        const struct fixture *fixture = &view->plan.fixtures[i];
        const struct stored_match *match = fixture->match;
        if (!match)
            continue;
        spreadsheet_number(sheet, match->id);
        spreadsheet_number(sheet, fixture->key.stage + 1);
        spreadsheet_number(sheet, fixture->key.group + 1);
        spreadsheet_text(sheet, bracket_names[fixture->key.bracket]);
        spreadsheet_number(sheet, fixture->key.round);
        spreadsheet_text(sheet, entrant_name(view, match->teams[0]));
        spreadsheet_text(sheet, entrant_name(view, match->teams[1]));
        spreadsheet_text(sheet, match->teams[1] == NO_TEAM ? "bye" : fixture_state(fixture));
        spreadsheet_number(sheet, match->score[0]);
        spreadsheet_number(sheet, match->score[1]);
        spreadsheet_number(sheet, match->draws);
        spreadsheet_number(sheet, match->forfeit && match->teams[1] != NO_TEAM);
        spreadsheet_text(sheet, entrant_name(view, fixture->winner));
        write_marks(sheet, view, fixture);
        spreadsheet_end_row(sheet);
    }
}
