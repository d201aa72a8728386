/* From what cJSON has read back to JSON text. cJSON_Print is no substitute: it keeps 15 digits of a number,
 * so 9007199254740991 comes out as 9.00719925474099e+15. */
#ifndef JSON_COPY_H
#define JSON_COPY_H

#include "common/json/read.h"
#include "common/text/buffer.h"

/* Writes the value as the functions of write.h do. Reading it again gives the same value. */
void json_copy(struct text *out, const char *key, const cJSON *value);

#endif
