/* The standings of a ladder or a sequential test, from the store's running totals. The ratings are fitted
 * here, on the thread that asks. schema/openapi.yaml has the shapes, and docs/testing-a-bot.md the method. */
#ifndef VIEWS_SERIES_H
#define VIEWS_SERIES_H

#include "server/views/event.h"

/* Adds "standings" to an open object, and for a test "sprt". */
void view_series(struct text *out, const struct event_view *view);

/* A row for each version of each team. */
void view_series_csv(struct text *out, const struct event_view *view);

#endif
