/* Things kept in the order of their ids. Start with `struct roll roll = {0}`. The roll owns none of them. */
#ifndef REFEREE_ROLL_H
#define REFEREE_ROLL_H

#include <stddef.h>
#include <stdint.h>

struct roll_entry {
    int64_t id;
    void *item;
};

struct roll {
    struct roll_entry *entries;
    size_t count;
    size_t capacity;
};

/* NULL if absent. */
void *roll_find(const struct roll *roll, int64_t id);

/* Replaces what has that id. */
void roll_put(struct roll *roll, int64_t id, void *item);

/* Does nothing if absent. */
void roll_remove(struct roll *roll, int64_t id);

void roll_free(struct roll *roll);

#endif
