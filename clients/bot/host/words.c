#include "clients/bot/host/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/text/alloc.h"

static void add_own(struct words *words, char *word)
{
    words->items = (char **)must_grow((void *)words->items, &words->capacity, words->count + 2, sizeof word);
    words->items[words->count++] = word;
    words->items[words->count] = NULL;
}

void words_add(struct words *words, const char *const more[])
{
    for (; *more; more++)
        add_own(words, must_copy(*more));
}

void words_add_format(struct words *words, const char *format, ...)
{
    char *word;
    va_list values;
    va_start(values, format);
    if (vasprintf(&word, format, values) < 0)
        abort();
    va_end(values);
    add_own(words, word);
}

void words_free(struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free((void *)words->items);
    *words = (struct words){0};
}
