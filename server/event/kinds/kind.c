#include "server/event/kinds/kind.h"

#include <string.h>

const struct event_kind *const event_kinds[] = {&tournament_kind, &ladder_kind, &sprt_kind, NULL};

const struct event_kind *event_kind_of_format(const char *format)
{
    for (const struct event_kind *const *kind = event_kinds; *kind; kind++)
        if (strcmp((*kind)->name, format) == 0)
            return *kind;
    return &tournament_kind;
}
