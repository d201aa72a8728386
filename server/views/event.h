/* An event as the API shows it, in JSON and for a spreadsheet. schema/openapi.yaml has the shapes. */
#ifndef VIEWS_EVENT_H
#define VIEWS_EVENT_H

#include "server/views/event_view.h"
#include "server/views/spreadsheet.h"

enum { LATEST_MATCHES = 1000 }; /* that an event shows */

/* With and without its standings and matches. These are as those of views.h. */
bool view_event(struct text *out, struct database *database, int64_t id);
bool view_event_summary(struct text *out, struct database *database, int64_t id);

void view_event_tables(struct text *out, const struct event_view *view);
void view_standings_sheet(struct spreadsheet *sheet, const struct event_view *view);
void view_results_sheet(struct spreadsheet *sheet, const struct event_view *view);

#endif
