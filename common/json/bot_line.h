/* A line of the bot protocol, as a bot wrote it. */
#ifndef JSON_BOT_LINE_H
#define JSON_BOT_LINE_H

#include "common/json/read.h"

/* As json_parse, except that in a move NaN and the infinities count as null. JSON has no such numbers, but
 * Python's json.dumps and C's printf write them, and a bot must not lose a game over its score. */
cJSON *json_parse_bot_line(const char *line, size_t length, struct problem *problem);

#endif
