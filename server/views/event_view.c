#include "server/views/event_view.h"

#include <stdlib.h>

#include "common/text/alloc.h"

/* Anyone may ask for a view, so it pairs only what takes a few milliseconds. */
enum { MOST_TO_PREVIEW = 128 };

bool event_view_open(struct event_view *view, struct database *database, int64_t id)
{
    *view = (struct event_view){.database = database};
    const struct stored_event *stored = &view->stored;
    if (!read_stored_event(database, id, &view->stored)) {
        stored_event_free(&view->stored);
        return false;
    }
    view->teams = must_alloc((size_t)stored->entry_count, sizeof *view->teams);
    for (int i = 0; i < stored->entry_count; i++)
        read_team(database, stored->entries[i].team, &view->teams[i]);
    if (stored->terms.kind->has_stages)
        read_ruled_matches(database, id, &view->ruled);
    view->field_size = stored_event_field_size(stored);
    stored_event_plan(stored, &view->plan);
    struct pairing *pairing = view->plan.pairing;
    if (pairing && pairing->count <= MOST_TO_PREVIEW &&
        (stored->terms.manual_release || stored->terms.state == EVENT_DRAFT) &&
        pairing_solve_quickly(pairing))
        plan_take_pairing(&view->plan, pairing);
    return true;
}

void event_view_close(struct event_view *view)
{
    plan_free(&view->plan);
    stored_event_free(&view->stored);
    free(view->teams);
    free(view->ruled.items);
}

const struct status_words api_status_words = {"active", "withdrawn", "disqualified"};

const char *entrant_status_in(const struct status_words *words, const struct entrant *entrant)
{
    if (entrant->disqualified)
        return words->disqualified;
    return entrant->left_in == NEVER_LEFT ? words->active : words->withdrawn;
}

const char *entrant_status(const struct entrant *entrant)
{
    return entrant_status_in(&api_status_words, entrant);
}

const char *entrant_name(const struct event_view *view, int team)
{
    return team < 0 ? NULL : view->teams[team].name;
}

const char *fixture_state(const struct fixture *fixture)
{
    if (fixture->match)
        return fixture_is_over(fixture) ? "finished" : "open";
    if (fixture_is_over(fixture))
        return "empty";
    return fixture_is_due(fixture) ? "ready" : "pending";
}

struct title fixture_title(const struct event_view *view, const struct fixture *fixture)
{
    return title_of(&view->stored.terms.definition, view->field_size, &fixture->key);
}
