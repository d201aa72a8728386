/* The standings of a ladder or a sequential test, as the public sees them. schema/openapi.yaml has the
 * shapes, and docs/testing-a-bot.md the method. */
#ifndef VIEWS_RATINGS_H
#define VIEWS_RATINGS_H

#include "server/views/ranking.h"
#include "server/views/spreadsheet.h"

/* Adds "standings" and a null "estimate" to an open object, and for a test "sprt". */
void view_ratings(struct text *out, const struct event_view *view);

/* A row for each version of each team. */
void view_ratings_sheet(struct spreadsheet *sheet, const struct event_view *view);

/* One version's part of such a row, and the headings of those cells. */
enum { VERSION_CELLS = 9 };
#define VERSION_HEADINGS                                                                                     \
    "agent", "elo", "elo_low", "elo_high", "wins", "draws", "losses", "lost_on_time", "provisional"
void view_version_cells(struct spreadsheet *sheet, const struct rated_version *version);

#endif
