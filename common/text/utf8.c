#include "common/text/utf8.h"

#include <stdio.h>

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0)
        return 0;
    uint32_t value = (unsigned char)bytes[0];
    if (value < 0x80) {
        *character = value;
        return 1;
    }
    size_t size = value >= 0xF0 ? 4 : value >= 0xE0 ? 3 : 2;
    if (value < 0xC0 || value > 0xF4 || size > length)
        return 0;
    value &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < least[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return size;
}

bool utf8_valid(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        size_t size = utf8_decode(bytes + at, length - at, &character);
        if (size == 0)
            return false;
        at += size;
    }
    return true;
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
