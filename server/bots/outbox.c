#include "server/bots/outbox.h"

#include <string.h>

/* Stands before each held line. */
struct label {
    int64_t after;
    size_t length;
};

void outbox_add(struct outbox *outbox, const struct text *line, int64_t after, int64_t stored)
{
    if (after <= stored) {
        text_add_bytes(&outbox->ready, line->data, line->length);
        return;
    }
    struct label label = {.after = after, .length = line->length};
    text_add_bytes(&outbox->held, &label, sizeof label);
    text_add_bytes(&outbox->held, line->data, line->length);
}

void outbox_release(struct outbox *outbox, int64_t stored)
{
    struct text *held = &outbox->held;
    size_t kept = 0;
    for (size_t at = 0, size; at < held->length; at += size) {
        struct label label;
        memcpy(&label, held->data + at, sizeof label);
        size = sizeof label + label.length;
        if (label.after <= stored) {
            text_add_bytes(&outbox->ready, held->data + at + sizeof label, label.length);
        } else {
            memmove(held->data + kept, held->data + at, size);
            kept += size;
        }
    }
    text_cut(held, kept);
    if (!kept && held->capacity > KEPT_CAPACITY)
        text_free(held);
}

void outbox_free(struct outbox *outbox)
{
    text_free(&outbox->ready);
    text_free(&outbox->held);
}
