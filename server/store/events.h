/* Events in the database. Reading follows the rules of read.h. */
#ifndef STORE_EVENTS_H
#define STORE_EVENTS_H

#include "server/event/running/stored_event.h"
#include "server/store/read.h"

bool read_event(struct database *database, int64_t id, struct event_terms *terms);

/* As stored_event_field_size, without reading the whole event. */
int read_field_size(struct database *database, int64_t event);

/* The whole event, checked so that a plan can be made from it. Free it whatever the result. */
bool read_stored_event(struct database *database, int64_t id, struct stored_event *stored);

/* For store_commit. */
void write_event(struct database *database, const struct change *change);
void write_entry(struct database *database, const struct change *change);

#endif
