#include "server/files/roster/one_line.h"

#include <stdio.h>
#include <utf8proc.h>

#include "common/text/name.h"
#include "common/text/utf8.h"

/* Whether it is a character of a script, such as Chinese, that has no spaces between words. */
static bool is_wide(const char *at)
{
    uint32_t character;
    return utf8_decode(at, strnlen(at, 4), &character) &&
           utf8proc_charwidth((utf8proc_int32_t)character) == 2;
}

const char *one_line(const struct cell *cell, char line[CELL_MAX_BYTES + 1])
{
    static const char breaks[] = "\n\r\t\v";
    char *end = line;
    const char *last = NULL; /* the last character so far */
    for (const char *rest = cell->text; *rest; rest += strspn(rest, breaks)) {
        char piece[CELL_MAX_BYTES + 1];
        size_t length = strcspn(rest, breaks);
        snprintf(piece, sizeof piece, "%.*s", (int)length, rest);
        rest += length;
        const char *start = name_trim(piece, &length);
        if (length == 0)
            continue;
        if (last && !is_wide(last) && !is_wide(start))
            *end++ = ' ';
        memcpy(end, start, length);
        end += length;
        for (last = end - 1; last > line && (*last & 0xC0) == 0x80;)
            last--;
        *end = '\0';
    }
    *end = '\0';
    return line;
}
