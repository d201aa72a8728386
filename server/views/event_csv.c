/* An event for a spreadsheet. A score takes two columns, since Excel would read 4-2 as a date. */
#include "server/views/event.h"

#include "common/text/alloc.h"
#include "common/text/csv_write.h"
#include "server/event/placings.h"
#include "server/views/event_marks.h"
#include "server/views/event_words.h"
#include "server/views/ratings.h"

/* Writes the words as one cell, and frees them. */
static void write_words(struct csv_writer *csv, struct text *words)
{
    csv_text(csv, text_string(words));
    text_free(words);
}

static void write_explanation(struct csv_writer *csv, const struct event_view *view,
                              const struct placing *placing, const struct placing *next)
{
    struct text reached = {0}, why = {0};
    write_reached(&reached, view, placing->standing);
    write_words(csv, &reached);
    if (next) {
        struct lead lead = placing_lead(&view->plan, placing, next);
        write_lead(&why, &lead);
    }
    write_words(csv, &why);
}

static const char *const stage_headings[] = {"group", "rank", "points", "won", "drawn", "lost"};

/* `row` is NULL if the team did not reach the stage. */
static void write_stage(struct csv_writer *csv, const struct standing *row)
{
    if (!row) {
        for (size_t i = 0; i < COUNT_OF(stage_headings); i++)
            csv_text(csv, NULL);
        return;
    }
    const int counts[] = {row->group + 1, row->rank, row->points, row->won, row->drawn, row->lost};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        csv_number(csv, counts[i]);
}

static void write_standing(struct csv_writer *csv, const struct event_view *view,
                           const struct placing *placing, const struct placing *next)
{
    const struct standing *row = placing->standing;
    const struct tiebreak_order *order = &view->stored.terms.definition.stages[row->stage].tiebreaks;
    const int counts[] = {row->stage + 1, row->group + 1, row->points,     row->won,     row->drawn,
                          row->lost,      row->games_won, row->games_lost, row->play_off};
    bool used[TIEBREAK_COUNT] = {0};
    for (int i = 0; i < order->count; i++)
        used[order->list[i]] = true;

    csv_number(csv, placing->rank);
    csv_text(csv, view->teams[row->team].name);
    csv_text(csv, view->teams[row->team].school);
    csv_text(csv, entrant_status(&view->stored.entrants[row->team]));
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        csv_number(csv, counts[i]);
    for (int tiebreak = 0; tiebreak < TIEBREAK_COUNT; tiebreak++)
        if (used[tiebreak])
            csv_number(csv, (int64_t)row->tiebreaks[tiebreak]);
        else
            csv_text(csv, NULL);
    write_explanation(csv, view, placing, next);
    for (int stage = 0; stage < view->stored.terms.definition.stage_count; stage++)
        write_stage(csv, row_in_stage(&view->plan, row->team, stage));
    csv_end_row(csv);
}

static void write_standings(struct text *out, const struct event_view *view)
{
    static const char *const headings[] = {"rank",      "team",       "school",   "status", "stage",
                                           "group",     "points",     "won",      "drawn",  "lost",
                                           "games_won", "games_lost", "play_off", NULL};
    struct csv_writer csv = {.out = out};
    csv_begin(&csv, NULL);
    for (int i = 0; headings[i]; i++)
        csv_text(&csv, headings[i]);
    for (int i = 0; i < TIEBREAK_COUNT; i++)
        csv_text(&csv, tiebreak_names[i]);
    csv_text(&csv, "reached");
    csv_text(&csv, "against_next");
    for (int stage = 1; stage <= view->stored.terms.definition.stage_count; stage++)
        for (size_t i = 0; i < COUNT_OF(stage_headings); i++) {
            struct text heading = {0};
            text_format(&heading, "stage_%d_%s", stage, stage_headings[i]);
            write_words(&csv, &heading);
        }
    csv_end_row(&csv);
    const struct placing *placings = view->plan.placings;
    int count = count_placed(&view->plan);
    for (int i = 0; i < count; i++)
        write_standing(&csv, view, &placings[i], i + 1 < count ? &placings[i + 1] : NULL);
}

void view_standings_csv(struct text *out, const struct event_view *view)
{
    if (view->stored.terms.kind->has_stages)
        write_standings(out, view);
    else
        view_ratings_csv(out, view);
}

static void write_marks(struct csv_writer *csv, const struct event_view *view, const struct fixture *fixture)
{
    const char *marks[MOST_MARKS + 1];
    struct text words = {0};
    fixture_marks(view, fixture, marks);
    for (int i = 0; marks[i]; i++)
        text_format(&words, i > 0 ? " %s" : "%s", marks[i]);
    write_words(csv, &words);
}

void view_results_csv(struct text *out, const struct event_view *view)
{
    struct csv_writer csv = {.out = out};
    csv_begin(&csv, (const char *const[]){"match", "stage", "group", "bracket", "round", "a", "b", "state",
                                          "score_a", "score_b", "draws", "forfeit", "winner", "marks", NULL});
    for (int i = 0; i < view->plan.fixture_count; i++) {
        const struct fixture *fixture = &view->plan.fixtures[i];
        const struct stored_match *match = fixture->match;
        if (!match)
            continue;
        csv_number(&csv, match->id);
        csv_number(&csv, fixture->key.stage + 1);
        csv_number(&csv, fixture->key.group + 1);
        csv_text(&csv, bracket_names[fixture->key.bracket]);
        csv_number(&csv, fixture->key.round);
        csv_text(&csv, entrant_name(view, match->teams[0]));
        csv_text(&csv, entrant_name(view, match->teams[1]));
        csv_text(&csv, match->teams[1] == NO_TEAM ? "bye" : fixture_state(fixture));
        csv_number(&csv, match->score[0]);
        csv_number(&csv, match->score[1]);
        csv_number(&csv, match->draws);
        csv_number(&csv, match->forfeit && match->teams[1] != NO_TEAM);
        csv_text(&csv, entrant_name(view, fixture->winner));
        write_marks(&csv, view, fixture);
        csv_end_row(&csv);
    }
}
