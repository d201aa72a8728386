/* The member "standings" of an event, and of one of its groups. */
#ifndef VIEWS_EVENT_STANDINGS_H
#define VIEWS_EVENT_STANDINGS_H

#include "server/views/event_view.h"

void view_event_standings(struct text *out, const struct event_view *view);
void view_table_standings(struct text *out, const struct event_view *view, const struct group_table *table);

#endif
