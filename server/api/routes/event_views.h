#ifndef ROUTES_EVENT_VIEWS_H
#define ROUTES_EVENT_VIEWS_H

#include "server/api/request.h"
#include "server/views/event.h"

/* The `reply` stage of whatever answers with the whole event that the request's id names. */
bool show_event(struct request *request);

/* Writes a table of that event, in the format that the route ends with. */
bool write_event_sheet(struct request *request, const char *name,
                       void (*fill)(struct spreadsheet *, const struct event_view *));
/* Replies with what `write` gives, through the cache, as a file to save. */
bool reply_with_event_sheet(struct request *request, bool (*write)(struct request *));
/* The same for a table with kept columns, whose changes the cache does not see. */
bool reply_with_uncached_sheet(struct request *request, const char *name,
                               void (*fill)(struct spreadsheet *, const struct event_view *));
/* Leaves the language of a spreadsheet as the request's subject. */
enum { ENGLISH, CHINESE };
bool take_language(struct request *request);
/* Names the file after the event and the route. */
void attach_event_file(struct request *request);

bool check_event_finished(struct request *request, const struct event_terms *terms);

#endif
