/* The member "warnings" of a draft, and of the defaults of an event. */
#ifndef VIEWS_EVENT_WARNINGS_H
#define VIEWS_EVENT_WARNINGS_H

#include "common/text/buffer.h"
#include "server/event/event.h"

/* For an event that would start with that many teams. */
void view_event_warnings(struct text *out, const struct definition *definition, int teams);

#endif
