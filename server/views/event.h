/* An event as the API shows it. A view is made from the store for one request; schema/openapi.yaml
 * has the shapes. */
#ifndef VIEWS_EVENT_H
#define VIEWS_EVENT_H

#include "server/store/events.h"

enum { LATEST_MATCHES = 1000 }; /* that an event shows */

struct event_view {
    struct database *database;
    struct stored_event stored;
    struct plan plan;
    struct team_facts *teams; /* by entry */
};

/* Returns false, with nothing to close, if there is no such event. */
bool event_view_open(struct event_view *view, struct database *database, int64_t id);
void event_view_close(struct event_view *view);

/* With and without its standings and matches. These are as those of views.h. */
bool view_event(struct text *out, struct database *database, int64_t id);
bool view_event_summary(struct text *out, struct database *database, int64_t id);

void view_event_tables(struct text *out, const struct event_view *view);
void view_standings_csv(struct text *out, const struct event_view *view);
void view_results_csv(struct text *out, const struct event_view *view);

/* Shared by the JSON and the CSV. */
const char *entrant_status(const struct entrant *entrant);
/* NULL for NO_TEAM and UNKNOWN_TEAM. */
const char *entrant_name(const struct event_view *view, int team);
const char *fixture_state(const struct fixture *fixture);

#endif
