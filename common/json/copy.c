#include "common/json/copy.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/json/write.h"

static void copy_real(struct text *out, const char *key, double real)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", real);
    if (strtod(digits, NULL) != real)
        snprintf(digits, sizeof digits, "%.17g", real);
    json_raw(out, key, isfinite(real) ? digits : real < 0 ? "-1e999" : "1e999");
}

void json_copy(struct text *out, const char *key, const cJSON *value)
{
    int64_t whole;
    if (cJSON_IsObject(value) || cJSON_IsArray(value)) {
        (cJSON_IsObject(value) ? json_open : json_open_array)(out, key);
        for (const cJSON *item = value->child; item; item = item->next)
            json_copy(out, cJSON_IsObject(value) ? item->string : NULL, item);
        (cJSON_IsObject(value) ? json_close : json_close_array)(out);
    } else if (json_is_whole(value, -JSON_MAX_WHOLE, JSON_MAX_WHOLE, &whole)) {
        json_number(out, key, whole);
    } else if (cJSON_IsNumber(value)) {
        copy_real(out, key, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        json_bool(out, key, cJSON_IsTrue(value));
    } else {
        json_string(out, key, cJSON_GetStringValue(value));
    }
}
