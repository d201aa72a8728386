/* Allocation that cannot fail. Out of memory, the process ends: everything told is stored, so a restart
 * recovers better than a half-made step could. */
#ifndef TEXT_ALLOC_H
#define TEXT_ALLOC_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed, and never NULL, even for a count of zero. */
void *must_alloc(size_t count, size_t size) __attribute__((returns_nonnull));

char *must_copy(const char *string) __attribute__((returns_nonnull));

/* Returns `items` with room for at least `needed` of them, and updates `capacity`. New room is not zeroed. */
void *must_grow(void *items, size_t *capacity, size_t needed, size_t size) __attribute__((returns_nonnull));

#endif
