/* A file built into the program by packaging/embed.py. A table of them ends with an entry without a name. */
#ifndef TEXT_EMBEDDED_H
#define TEXT_EMBEDDED_H

#include <stddef.h>
#include <string.h>

struct embedded_file {
    const char *name;
    const char *content; /* followed by a NUL */
    size_t length;
};

/* NULL if the table has none of that name. */
static inline const struct embedded_file *embedded_find(const struct embedded_file *table, const char *name)
{
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0)
            return table;
    return NULL;
}

#endif
