#include "rules/say.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz_"

struct sentence_value value_of_number(int64_t number)
{
    return (struct sentence_value){.kind = VALUE_NUMBER, .number = number};
}

struct sentence_value value_of_string(const char *string)
{
    return (struct sentence_value){.kind = VALUE_STRING, .string = string};
}

struct sentence_value value_of_sentence(const struct sentence *sentence)
{
    /* To a translator, a text that is in no list is a string like any other. */
    if (!sentence->id[0])
        return value_of_string(sentence->text);
    return (struct sentence_value){.kind = VALUE_SENTENCE, .sentence = sentence};
}

/* A string that is being written into an array. */
struct room {
    char *bytes;
    size_t size;
    size_t length;
    bool full; /* something did not fit, and nothing more is taken */
};

/* The length of as many whole characters of UTF-8 as fit in `most` bytes. */
static size_t fitting_length(const char *text, size_t length, size_t most)
{
    if (length <= most)
        return length;
    while (most > 0 && (text[most] & 0xC0) == 0x80)
        most--;
    return most;
}

static void add_bytes(struct room *room, const char *bytes, size_t length)
{
    if (room->full)
        return;
    size_t fitting = fitting_length(bytes, length, room->size - 1 - room->length);
    memcpy(room->bytes + room->length, bytes, fitting);
    room->length += fitting;
    room->bytes[room->length] = '\0';
    room->full = fitting < length;
}

static void add(struct room *room, const char *string)
{
    add_bytes(room, string, strlen(string));
}

static void add_json_string(struct room *json, const char *bytes, size_t length)
{
    add(json, "\"");
    size_t plain_from = 0;
    for (size_t i = 0; i < length; i++) {
        bool is_control = (unsigned char)bytes[i] < ' ';
        if (!is_control && bytes[i] != '"' && bytes[i] != '\\')
            continue;
        char escape[8];
        snprintf(escape, sizeof escape, is_control ? "\\\\x%02x" : "\\%c", bytes[i]);
        add_bytes(json, bytes + plain_from, i - plain_from);
        add(json, escape);
        plain_from = i + 1;
    }
    add_bytes(json, bytes + plain_from, length - plain_from);
    add(json, "\"");
}

/* Where a value goes: "{name}" or "{name:40}". */
struct place {
    const char *name;
    size_t name_length;
    size_t most;
    const char *end;
};

/* False if no place begins there. Any other brace is plain text. */
static bool read_place(const char *at, struct place *place)
{
    if (*at != '{')
        return false;
    *place = (struct place){.name = at + 1, .name_length = strspn(at + 1, NAME_LETTERS), .most = SIZE_MAX};
    char *after = (char *)place->name + place->name_length;
    if (*after == ':')
        place->most = strtoul(after + 1, &after, 10);
    place->end = after + 1;
    return place->name_length > 0 && *after == '}';
}

static void add_value(struct room *text, struct room *json, size_t most, const struct sentence_value *value)
{
    if (value->kind == VALUE_NUMBER) {
        char digits[24];
        snprintf(digits, sizeof digits, "%" PRId64, value->number);
        add(text, digits);
        add(json, digits);
    } else if (value->kind == VALUE_STRING) {
        size_t length = fitting_length(value->string, strlen(value->string), most);
        add_bytes(text, value->string, length);
        add_json_string(json, value->string, length);
    } else {
        add(text, value->sentence->text);
        add(json, "{\"id\":\"");
        add(json, value->sentence->id);
        add(json, "\",\"args\":");
        add(json, value->sentence->args);
        add(json, "}");
    }
}

static void fill_place(struct room *text, struct room *json, const struct place *place,
                       const struct sentence_value *value)
{
    struct room before = *json;
    if (json->length > strlen("{"))
        add(json, ",");
    add_json_string(json, place->name, place->name_length);
    add(json, ":");
    add_value(text, json, place->most, value);
    if (json->full)
        *json = before; /* what comes next is written over the part that did fit */
}

const struct sentence *sentence_fill(struct sentence *sentence, const struct wording *wording,
                                     const struct sentence_value values[])
{
    struct room text = {.bytes = sentence->text, .size = sizeof sentence->text};
    struct room json = {.bytes = sentence->args, .size = sizeof sentence->args - strlen("}")};
    snprintf(sentence->id, sizeof sentence->id, "%s", wording->id);
    add(&json, "{");
    for (const char *english = wording->english; *english;) {
        struct place place;
        if (values->kind != VALUE_MISSING && read_place(english, &place)) {
            fill_place(&text, &json, &place, values++);
            english = place.end;
        } else {
            size_t plain = 1 + strcspn(english + 1, "{");
            add_bytes(&text, english, plain);
            english += plain;
        }
    }
    json.size = sizeof sentence->args;
    add(&json, "}");
    return sentence;
}
