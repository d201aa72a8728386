#include "common/text/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void text_add_number(struct text *text, int64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        text_add_char(text, '-');
    text_add_bytes(text, digits + first, sizeof digits - first);
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    assert(length >= 0);

    va_start(arguments, format);
    vsnprintf(text_extend(text, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

const char *text_string(const struct text *text)
{
    return text->data ? text->data : "";
}

void text_cut(struct text *text, size_t length)
{
    assert(length <= text->length);
    text->length = length;
    if (text->data)
        text->data[length] = '\0';
}

void text_drop(struct text *text, size_t length)
{
    assert(length <= text->length);
    if (length) {
        memmove(text->data, text->data + length, text->length - length);
        text_cut(text, text->length - length);
    }
}

void text_free(struct text *text)
{
    free(text->data);
    *text = (struct text){0};
}

bool text_read_line(struct text *text, FILE *file)
{
    text_cut(text, 0);
    for (int byte = 0; byte != '\n' && (byte = getc(file)) != EOF;)
        text_add_char(text, (char)byte);
    return text->length > 0;
}
