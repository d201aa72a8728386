/* The one way that JSON is read: cJSON, behind the checks that it leaves out.
 *
 * cJSON passes invalid UTF-8, raw control characters, `01`, `1.`, trailing text and repeated keys, cuts a
 * string at \u0000, looks keys up in any case, and rounds or saturates numbers. Nothing here does. */
#ifndef JSON_READ_H
#define JSON_READ_H

#include <cJSON.h>
#include <stddef.h>
#include <stdint.h>

#include "common/text/problem.h"
#include "common/text/units.h"

enum { JSON_MAX_DEPTH = 16 };

/* Reads exactly one object, none of whose own keys is repeated. The caller frees it with cJSON_Delete. */
cJSON *json_parse(const char *bytes, size_t length, struct problem *problem);

/* Refuses an object with a repeated key. For objects inside the one that json_parse checked. */
bool json_check_unique(const cJSON *object, struct problem *problem);

/* Refuses an object with a key that is not in `known`, a list ended by NULL, or with a repeated one. */
bool json_check_keys(const cJSON *object, const char *const known[], struct problem *problem);

/* The member with exactly that key. NULL if it is absent or null, or if `object` is no object. */
const cJSON *json_member(const cJSON *object, const char *key);

/* Whatever the bounds, a number beyond JSON_MAX_WHOLE is not: it may have been rounded. */
bool json_is_whole(const cJSON *value, int64_t least, int64_t most, int64_t *number);

/* Checked reading of a member. An optional one that is absent or null leaves `value` as it was. Strings
 * belong to the object. */
enum json_need { JSON_OPTIONAL, JSON_REQUIRED };
bool json_take_string(const cJSON *object, const char *key, enum json_need need, const char **value,
                      struct problem *problem);
bool json_take_whole(const cJSON *object, const char *key, enum json_need need, int64_t least, int64_t most,
                     int64_t *value, struct problem *problem);
bool json_take_bool(const cJSON *object, const char *key, enum json_need need, bool *value,
                    struct problem *problem);
bool json_take_array(const cJSON *object, const char *key, enum json_need need, const cJSON **value,
                     struct problem *problem);

/* Lenient reading, for showing a reply: "" or 0 unless the member is there and of that type. */
const char *json_get_string(const cJSON *object, const char *key);
int64_t json_get_whole(const cJSON *object, const char *key);

#endif
