#include "common/json/write.h"

#include <math.h>

#include "common/text/utf8.h"

static void add_escaped(struct text *out, const char *string)
{
    size_t length = strlen(string);
    size_t copied = 0;
    text_add_char(out, '"');
    for (size_t at = 0; at < length;) {
        uint32_t character = (unsigned char)string[at];
        size_t size = character < 0x80 ? 1 : utf8_decode(string + at, length - at, &character);
        if (size && character >= 0x20 && character != '"' && character != '\\') {
            at += size;
            continue;
        }
        text_add_bytes(out, string + copied, at - copied);
        if (size == 0)
            text_add(out, "\\ufffd");
        else if (character == '\n')
            text_add(out, "\\n");
        else
            text_format(out, character < 0x20 ? "\\u%04x" : "\\%c", (int)character);
        copied = ++at;
    }
    text_add_bytes(out, string + copied, length - copied);
    text_add_char(out, '"');
}

static void add_quoted(struct text *out, const char *string)
{
    size_t length = 0;
    while ((signed char)string[length] >= ' ' && string[length] != '"' && string[length] != '\\')
        length++;
    if (string[length]) {
        add_escaped(out, string);
        return;
    }
    char *part = text_extend(out, length + 2);
    part[0] = part[length + 1] = '"';
    memcpy(part + 1, string, length);
}

static void begin_value(struct text *out, const char *key)
{
    int last = out->length ? out->data[out->length - 1] : '\n';
    if (last != '{' && last != '[' && last != '\n' && last != ' ')
        text_add_char(out, ',');
    if (key) {
        add_quoted(out, key);
        text_add_char(out, ':');
    }
}

void json_raw(struct text *out, const char *key, const char *json)
{
    begin_value(out, key);
    text_add(out, json);
}

void json_open(struct text *out, const char *key)
{
    json_raw(out, key, "{");
}

void json_close(struct text *out)
{
    text_add_char(out, '}');
}

void json_open_array(struct text *out, const char *key)
{
    json_raw(out, key, "[");
}

void json_close_array(struct text *out)
{
    text_add_char(out, ']');
}

void json_null(struct text *out, const char *key)
{
    json_raw(out, key, "null");
}

void json_bool(struct text *out, const char *key, bool value)
{
    json_raw(out, key, value ? "true" : "false");
}

void json_string(struct text *out, const char *key, const char *value)
{
    begin_value(out, key);
    if (value)
        add_quoted(out, value);
    else
        text_add(out, "null");
}

void json_number(struct text *out, const char *key, int64_t value)
{
    begin_value(out, key);
    text_add_number(out, value);
}

void json_id(struct text *out, const char *key, int64_t id)
{
    if (id)
        json_number(out, key, id);
    else
        json_null(out, key);
}

void json_real(struct text *out, const char *key, double value)
{
    begin_value(out, key);
    if (isfinite(value))
        text_format(out, "%.15g", value);
    else
        text_add(out, "null");
}

void json_id_and_args(struct text *out, const char *id_key, const char *args_key, const char *id,
                      const char *args)
{
    json_string(out, id_key, id[0] ? id : NULL);
    json_raw(out, args_key, id[0] && args[0] ? args : "null");
}

void json_sentence(struct text *out, const struct sentence *sentence)
{
    json_string(out, "message", sentence->text);
    json_id_and_args(out, "id", "args", sentence->id, sentence->args);
}
