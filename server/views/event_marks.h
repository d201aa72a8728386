/* What must be said beside a result that is not simply as it was played. */
#ifndef VIEWS_EVENT_MARKS_H
#define VIEWS_EVENT_MARKS_H

#include "server/views/event_view.h"

enum { MOST_MARKS = 6 };

/* Fills in the API's words, and a NULL after them. */
void fixture_marks(const struct event_view *view, const struct fixture *fixture,
                   const char *marks[MOST_MARKS + 1]);

/* A fixture's members "marks" and "corrected_from". */
void view_fixture_marks(struct text *out, const struct event_view *view, const struct fixture *fixture);

#endif
