/* The standings of a ladder or a sequential test, from the store's running totals. The ratings are fitted
 * here, on the thread that asks. schema/openapi.yaml has the shapes, and docs/testing-a-bot.md the method. */
#ifndef VIEWS_RATINGS_H
#define VIEWS_RATINGS_H

#include "server/views/event_view.h"
#include "server/views/spreadsheet.h"

/* Adds "standings" and a null "estimate" to an open object, and for a test "sprt". */
void view_ratings(struct text *out, const struct event_view *view);

/* A row for each version of each team. */
void view_ratings_sheet(struct spreadsheet *sheet, const struct event_view *view);

#endif
