/* bot.conf: lines of `key = value`, and comments that begin with #. */
#ifndef BOT_HAND_IN_BOT_CONF_H
#define BOT_HAND_IN_BOT_CONF_H

#include "clients/bot/hand_in/recipe.h"

/* Sets `build`, `run` and `dialect` of a zeroed recipe, where the file gives them a value. It does not check
 * that there is such a dialect. The caller frees the recipe, even after a refusal. */
bool bot_conf_parse(const char *bytes, size_t length, struct recipe *recipe, char *problem);

#endif
