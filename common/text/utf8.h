/* Checking UTF-8, and making any bytes fit to print. */
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Reads one character and returns its length, or 0 if the bytes are not one: cut short, overlong, a surrogate
 * or beyond U+10FFFF. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *character);

bool utf8_valid(const char *bytes, size_t length);

/* The length of as many whole characters as fit in `most` bytes. The text must be valid. */
size_t utf8_fitting_length(const char *text, size_t length, size_t most);

/* True for what can break a line or steer a terminal: C0, C1, line separators and bidirectional overrides. */
bool utf8_is_control(uint32_t character);

bool utf8_has_control(const char *string);

/* Copies as many whole characters as fit, and a NUL. Control characters and stray bytes become \xNN. */
void utf8_copy_printable(char *target, size_t size, const char *bytes, size_t length);

/* The same, from a string into an array. */
#define UTF8_COPY(array, string) utf8_copy_printable(array, sizeof(array), string, strlen(string))

#endif
