/* Compact JSON, written straight into a text buffer. Commas come by themselves.
 *
 * Each function takes the member's key, or NULL for an array's element or the outermost value. */
#ifndef JSON_WRITE_H
#define JSON_WRITE_H

#include <stdbool.h>

#include "common/text/buffer.h"
#include "common/text/problem.h"

void json_open(struct text *out, const char *key);
void json_close(struct text *out);
void json_open_array(struct text *out, const char *key);
void json_close_array(struct text *out);

/* NULL gives null. Bytes that are not UTF-8 become U+FFFD. */
void json_string(struct text *out, const char *key, const char *value);
void json_number(struct text *out, const char *key, int64_t value);
/* An id, where 0 means none and gives null. */
void json_id(struct text *out, const char *key, int64_t id);
/* What is not finite gives null. */
void json_real(struct text *out, const char *key, double value);
void json_bool(struct text *out, const char *key, bool value);
void json_null(struct text *out, const char *key);
/* A value that is JSON already. */
void json_raw(struct text *out, const char *key, const char *json);

/* A sentence's id and its values, as two members. Both are null if it has no id. */
void json_id_and_args(struct text *out, const char *id_key, const char *args_key, const char *id,
                      const char *args);

/* The three members "message", "id" and "args". */
void json_sentence(struct text *out, const struct sentence *sentence) __attribute__((nonnull));

#endif
