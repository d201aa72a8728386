#include "server/event/formats/format.h"

#include <string.h>

#define FORMATS(ROW)                                                                                         \
    ROW(round_robin_format)                                                                                  \
    ROW(single_elimination_format)                                                                           \
    ROW(double_elimination_format)                                                                           \
    ROW(swiss_format)

#define DECLARE(name) extern const struct format name;
#define LIST(name) &(name),

FORMATS(DECLARE)

const struct format *const event_formats[] = {FORMATS(LIST) NULL};

const struct format *format_find(const char *name)
{
    for (const struct format *const *format = event_formats; *format; format++)
        if (strcmp((*format)->name, name) == 0)
            return *format;
    return NULL;
}
