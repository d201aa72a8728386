#include "common/text/ascii.h"

#include <string.h>

/* Not tolower, which depends on the locale. */
static int lower(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool starts_ignoring_case(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (lower(*text) != lower(*start))
            return false;
    return true;
}

bool equals_ignoring_case(const char *one, const char *other)
{
    return starts_ignoring_case(one, other) && one[strlen(other)] == '\0';
}
