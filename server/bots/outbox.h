/* One connection's lines on their way out. Each waits until the change that it depends on is stored. Lines
 * that wait for the same change, or for later and later ones, keep their order; so do a game's. Start with
 * `struct outbox outbox = {0}`. */
#ifndef BOTS_OUTBOX_H
#define BOTS_OUTBOX_H

#include "common/text/buffer.h"

/* A text that has grown beyond this is freed once it is empty, rather than kept for the next line. */
enum { KEPT_CAPACITY = 16 * 1024 };

struct outbox {
    struct text ready; /* the sender drops what it has sent */
    struct text held;
    size_t sending; /* what the sender has taken from `ready` and not yet sent */
};

/* `stored` is the seq up to which everything is stored. */
void outbox_add(struct outbox *outbox, const struct text *line, int64_t after, int64_t stored);
void outbox_release(struct outbox *outbox, int64_t stored);
void outbox_free(struct outbox *outbox);

#endif
