#include "rules/game.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const struct game_rules *game_find(const char *name)
{
    for (const struct game_rules *const *rules = game_list; *rules; rules++)
        if (strcmp((*rules)->name, name) == 0)
            return *rules;
    return NULL;
}

bool game_refuse(struct game_error *error, const char *format, ...)
{
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return false;
}
