/* Things kept in the order of their ids. Start with `struct id_map map = {0}`. The map owns none of them. */
#ifndef REFEREE_ID_MAP_H
#define REFEREE_ID_MAP_H

#include <stddef.h>
#include <stdint.h>

struct id_map_entry {
    int64_t id;
    void *item;
};

struct id_map {
    struct id_map_entry *entries;
    size_t count;
    size_t capacity;
};

/* NULL if absent. */
void *id_map_find(const struct id_map *map, int64_t id);

/* Replaces what has that id. */
void id_map_put(struct id_map *map, int64_t id, void *item);

/* Does nothing if absent. */
void id_map_remove(struct id_map *map, int64_t id);

void id_map_free(struct id_map *map);
/* The same, after calling free on each item. */
void id_map_free_with_items(struct id_map *map);

#endif
