/* An event's definition as JSON, as the database holds it and the API shows it. It follows the table of
 * server/event/options.h.
 *
 * What was once accepted must load for ever, so reading here applies none of a request's checks (for those,
 * see server/requests/event.h). It refuses only values that could not be computed with. */
#ifndef STORE_EVENT_JSON_H
#define STORE_EVENT_JSON_H

#include "common/json/read.h"
#include "server/event/running/stored_event.h"

/* For the API. Adds members to an open object: the event's own options, and "stages" with each in full. */
void definition_write_public(struct text *out, const struct event_terms *terms);

/* For the database: a whole object. */
void definition_write_stored(struct text *out, const struct event_terms *terms);

/* Sets the kind, the options, the stages and the settings from the stored object, or from an event as the API
 * shows it. A missing option gets its default, and an unknown one is passed over. Before the event is used,
 * it must pass stored_event_check with its entries. */
bool definition_read_stored(const cJSON *object, struct event_terms *terms, struct problem *problem);

/* Sets one option of `holder` (see option_set), if the object has it. Whole numbers must be from `least` to
 * `most`. */
bool option_read(const cJSON *object, const struct event_option *option, int64_t least, int64_t most,
                 void *holder, struct problem *problem);

/* Finds `value`, the member `key` of some object, among `words`, a list ended by NULL. */
bool read_word(const char *key, const cJSON *value, const char *const words[], int *index,
               struct problem *problem);

/* A required member: a time with its zone, or null, which gives 0. */
bool read_date(const cJSON *object, const char *key, millis *date, struct problem *problem);

#endif
