/* An event's definition as JSON, in the database and in the API alike. What is written can be read back. */
#ifndef STORE_EVENT_JSON_H
#define STORE_EVENT_JSON_H

#include "common/json/read.h"
#include "server/event/running/stored_event.h"

/* Adds members to an open object: the draw, the event's own options, and every stage in full. */
void definition_write(struct text *out, const struct event_terms *terms);

/* Reads a request to create an event: all of it but `name` and `teams`. It fills in presets, shorthands and
 * the defaults that depend on the number of teams, and checks the settings. `terms` has the draw seed to use
 * if a random draw names none. */
bool definition_read(const cJSON *request, int teams, struct event_terms *terms, struct problem *problem);

/* Lays a preset's settings for a match over `settings`. */
bool preset_settings(const char *name, struct settings *settings, struct problem *problem);

#endif
