/* Settings as JSON, in the database and in the API alike. */
#ifndef STORE_SETTINGS_JSON_H
#define STORE_SETTINGS_JSON_H

#include "common/json/read.h"
#include "common/text/buffer.h"
#include "server/referee/settings.h"

/* An object with every setting. */
void settings_write(struct text *out, const char *key, const struct settings *settings);

/* Lays the object's settings over `settings`. Any other member must be in `others`, a list ended by NULL. For
 * a user's settings, follow this with settings_check. */
bool settings_read(const cJSON *object, const char *const others[], struct settings *settings,
                   struct problem *problem);

/* Reads what settings_write wrote. */
bool settings_parse(const char *json, struct settings *settings, struct problem *problem);

/* Like settings_read, and then reads the member "settings" too, if there is one. */
bool settings_read_with_nested(const cJSON *object, const char *const others[], struct settings *settings,
                               struct problem *problem);

#endif
