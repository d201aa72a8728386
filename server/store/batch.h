/* Changes that are stored together, in one transaction. A batch owns copies of them, so it can go to another
 * thread. Start with `struct batch batch = {0}`. */
#ifndef STORE_BATCH_H
#define STORE_BATCH_H

#include "server/referee/facts.h"

struct batch {
    struct text bytes;
    size_t count;
    struct counters counters; /* as they stand after its last change */
};

void batch_add(struct batch *batch, const struct change *change);

/* Steps through the changes, from `*at` = 0. They point into the batch. */
bool batch_next(const struct batch *batch, size_t *at, struct change *change);

/* Empties it, and keeps its memory. */
void batch_clear(struct batch *batch);
void batch_free(struct batch *batch);

#endif
