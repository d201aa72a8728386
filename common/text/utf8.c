#include "common/text/utf8.h"

#include <stdio.h>
#include <utf8proc.h>

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    utf8proc_int32_t found;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)length, &found);
    if (size <= 0)
        return 0;
    *character = (uint32_t)found;
    return (size_t)size;
}

bool utf8_valid(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        /* Bots' lines are nearly all ASCII, which is not worth a call. */
        size_t size = (unsigned char)bytes[at] < 0x80 ? 1 : utf8_decode(bytes + at, length - at, &character);
        if (size == 0)
            return false;
        at += size;
    }
    return true;
}

static bool continues_a_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

size_t utf8_fitting_length(const char *text, size_t length, size_t most)
{
    if (length <= most)
        return length;
    while (most > 0 && continues_a_character(text[most]))
        most--;
    return most;
}

bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

bool utf8_has_control(const char *string)
{
    for (size_t at = 0, length = strlen(string); at < length;) {
        uint32_t character;
        size_t size = utf8_decode(string + at, length - at, &character);
        if (size == 0 || utf8_is_control(character))
            return true;
        at += size;
    }
    return false;
}

void utf8_copy_printable(char *target, size_t size, const char *bytes, size_t length)
{
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character;
        size_t taken = utf8_decode(bytes + at, length - at, &character);
        bool plain = taken && !utf8_is_control(character);
        size_t needed = plain ? taken : 4;
        if (used + needed >= size)
            break;
        if (plain)
            memcpy(target + used, bytes + at, taken);
        else
            snprintf(target + used, 5, "\\x%02x", (unsigned char)bytes[at]);
        used += needed;
        at += plain ? taken : 1;
    }
    target[used] = '\0';
}
