#include "server/referee/id_map.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

/* Sets `place` to where the id is, or would go. */
static bool locate(const struct id_map *map, int64_t id, size_t *place)
{
    size_t low = 0;
    for (size_t high = map->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (map->entries[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return low < map->count && map->entries[low].id == id;
}

void *id_map_find(const struct id_map *map, int64_t id)
{
    size_t place;
    return locate(map, id, &place) ? map->entries[place].item : NULL;
}

void id_map_put(struct id_map *map, int64_t id, void *item)
{
    size_t place;
    if (!locate(map, id, &place)) {
        map->entries = must_grow(map->entries, &map->capacity, map->count + 1, sizeof *map->entries);
        memmove(map->entries + place + 1, map->entries + place,
                (map->count++ - place) * sizeof *map->entries);
    }
    map->entries[place] = (struct id_map_entry){id, item};
}

void id_map_remove(struct id_map *map, int64_t id)
{
    size_t place;
    if (locate(map, id, &place))
        memmove(map->entries + place, map->entries + place + 1,
                (--map->count - place) * sizeof *map->entries);
}

void id_map_free(struct id_map *map)
{
    free(map->entries);
    *map = (struct id_map){0};
}

void id_map_free_with_items(struct id_map *map)
{
    for (size_t i = 0; i < map->count; i++)
        free(map->entries[i].item);
    id_map_free(map);
}
