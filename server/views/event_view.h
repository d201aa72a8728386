/* One event, read from the store for one request: what its JSON and its CSV are both made from. */
#ifndef VIEWS_EVENT_VIEW_H
#define VIEWS_EVENT_VIEW_H

#include "server/event/title.h"
#include "server/store/events.h"
#include "server/store/ruled_matches.h"

struct event_view {
    struct database *database;
    struct stored_event stored;
    struct plan plan;
    struct team_facts *teams; /* by entry */
    struct ruled_matches ruled;
    int field_size;
};

/* Returns false, with nothing to close, if there is no such event. */
bool event_view_open(struct event_view *view, struct database *database, int64_t id);
void event_view_close(struct event_view *view);

struct status_words {
    const char *active, *withdrawn, *disqualified;
};
extern const struct status_words api_status_words;

/* The first is in the API's words. */
const char *entrant_status(const struct entrant *entrant);
const char *entrant_status_in(const struct status_words *words, const struct entrant *entrant);
/* NULL for NO_TEAM and UNKNOWN_TEAM. */
const char *entrant_name(const struct event_view *view, int team);
const char *fixture_state(const struct fixture *fixture);
struct title fixture_title(const struct event_view *view, const struct fixture *fixture);

#endif
