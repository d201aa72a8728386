/* A match's settings as JSON, as the database holds them and the API shows them.
 *
 * What was once accepted must load for ever, so reading here applies none of a request's checks (for those,
 * see server/requests/settings.h). It refuses only what the referee could not compute with. That includes
 * a game's option outside the range that the game states, so a game must never narrow one. */
#ifndef STORE_SETTINGS_JSON_H
#define STORE_SETTINGS_JSON_H

#include "common/json/read.h"
#include "common/text/buffer.h"
#include "server/referee/settings.h"

/* An object with every setting. */
void settings_write(struct text *out, const char *key, const struct settings *settings);

/* Each reads what settings_write wrote, in any release. A missing setting gets its default, and an unknown
 * one is passed over. */
bool settings_read_stored(const cJSON *object, struct settings *settings, struct problem *problem);
bool settings_parse_stored(const char *json, struct settings *settings, struct problem *problem);

/* Reads one setting, which the object must have. A number must be from `least` to `most`. */
bool setting_read(const cJSON *object, const struct setting *setting, int64_t least, int64_t most,
                  struct settings *settings, struct problem *problem);

#endif
