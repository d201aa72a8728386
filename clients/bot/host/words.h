#ifndef BOT_HOST_WORDS_H
#define BOT_HOST_WORDS_H

#include <stddef.h>

#include "common/text/printf_like.h"

/* A command line that grows. Zero it first, and end with words_free. It holds copies, and ends with NULL. */
struct words {
    char **items;
    size_t count, capacity;
};

void words_add(struct words *words, const char *const more[]);
void words_add_format(struct words *words, const char *format, ...) PRINTF_LIKE(2, 3);
void words_free(struct words *words);

#define ADD_WORDS(words, ...) words_add(words, (const char *const[]){__VA_ARGS__, NULL})

#endif
