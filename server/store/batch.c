#include "server/store/batch.h"

#include <string.h>

/* Each part starts at a multiple of this, so that facts can be read where they lie. */
enum { ALIGNMENT = 8 };

static size_t padding(size_t size)
{
    return (ALIGNMENT - size % ALIGNMENT) % ALIGNMENT;
}

static void add_part(struct batch *batch, const void *part, size_t size)
{
    static const char zeros[ALIGNMENT];
    text_add_bytes(&batch->bytes, part, size);
    text_add_bytes(&batch->bytes, zeros, padding(size));
}

static const void *next_part(const struct batch *batch, size_t *at, size_t size)
{
    const void *part = batch->bytes.data + *at;
    *at += size + padding(size);
    return part;
}

void batch_add(struct batch *batch, const struct change *change)
{
    add_part(batch, change, sizeof *change);
    add_part(batch, change->facts, change->facts_size);
    add_part(batch, change->bytes, change->bytes_size);
    batch->count++;
}

bool batch_next(const struct batch *batch, size_t *at, struct change *change)
{
    if (*at >= batch->bytes.length)
        return false;
    memcpy(change, next_part(batch, at, sizeof *change), sizeof *change);
    change->facts = next_part(batch, at, change->facts_size);
    change->bytes = next_part(batch, at, change->bytes_size);
    return true;
}

void batch_clear(struct batch *batch)
{
    text_cut(&batch->bytes, 0);
    batch->count = 0;
}

void batch_free(struct batch *batch)
{
    text_free(&batch->bytes);
    batch->count = 0;
}
