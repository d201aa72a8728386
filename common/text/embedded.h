/* A file built into the program by packaging/embed.py. A table of them ends with an entry without a name. */
#ifndef TEXT_EMBEDDED_H
#define TEXT_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
    const char *name;
    const char *content; /* followed by a NUL */
    size_t length;
};

#endif
