#include "server/views/event_marks.h"

#include "common/json/write.h"
#include "server/event/standings.h"

static struct ruled_match rulings_on(const struct event_view *view, const struct fixture *fixture)
{
    return ruled_match_find(&view->ruled, fixture->match ? fixture->match->id : 0);
}

void fixture_marks(const struct event_view *view, const struct fixture *fixture,
                   const char *marks[MOST_MARKS + 1])
{
    const struct stored_match *match = fixture->match;
    struct ruled_match ruled = rulings_on(view, fixture);
    int count = 0;
    if (match && match->teams[1] != NO_TEAM && fixture_is_over(fixture)) {
        if (match->forfeit)
            marks[count++] = "forfeit";
        if (ruled.awarded)
            marks[count++] = "awarded";
        if (ruled.corrected)
            marks[count++] = "corrected";
        if (match->verdict == VERDICT_DRAWN && fixture->winner >= 0)
            marks[count++] = "seed";
        if (match_is_annulled(&view->plan, match)) {
            marks[count++] = "annulled";
            if (view->stored.terms.definition.stages[fixture->key.stage].format->paired)
                marks[count++] = "counts_as_forfeit";
        }
    }
    marks[count] = NULL;
}

void view_fixture_marks(struct text *out, const struct event_view *view, const struct fixture *fixture)
{
    const char *marks[MOST_MARKS + 1];
    fixture_marks(view, fixture, marks);
    json_open_array(out, "marks");
    for (int i = 0; marks[i]; i++)
        json_string(out, NULL, marks[i]);
    json_close_array(out);

    struct ruled_match ruled = rulings_on(view, fixture);
    if (!ruled.corrected) {
        json_null(out, "corrected_from");
        return;
    }
    json_open_array(out, "corrected_from");
    json_number(out, NULL, ruled.was[0]);
    json_number(out, NULL, ruled.was[1]);
    json_close_array(out);
}
