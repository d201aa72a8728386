/* A growing run of bytes. Start with `struct text text = {0}` and end with text_free. Once anything has been
 * added, `data` ends with a NUL that `length` does not count. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/printf_like.h"

struct text {
    char *data;
    size_t length;
    size_t capacity;
};

/* Lengthens the text and returns the new part, for the caller to fill. These four are inline because a
 * message to a bot is a hundred such calls. */
static inline char *text_extend(struct text *text, size_t length)
{
    if (!text->data || text->length + length >= text->capacity)
        text->data = must_grow(text->data, &text->capacity, text->length + length + 1, 1);
    char *part = text->data + text->length;
    text->length += length;
    part[length] = '\0';
    return part;
}

static inline void text_add_bytes(struct text *text, const void *bytes, size_t length)
{
    char *part = text_extend(text, length);
    if (length)
        memcpy(part, bytes, length);
}

static inline void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

static inline void text_add_char(struct text *text, char character)
{
    *text_extend(text, 1) = character;
}

void text_add_number(struct text *text, int64_t number);
void text_format(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Replaces the text by the file's next line, with its ending. False if there is no more. */
bool text_read_line(struct text *text, FILE *file);

/* Never NULL. */
const char *text_string(const struct text *text);

/* Shortens the text to `length` bytes and keeps its memory. */
void text_cut(struct text *text, size_t length);

/* Removes the first `length` bytes. */
void text_drop(struct text *text, size_t length);

void text_free(struct text *text);

#endif
