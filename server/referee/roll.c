#include "server/referee/roll.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "text/alloc.h"

/* Sets `place` to where the id is, or would go. */
static bool locate(const struct roll *roll, int64_t id, size_t *place)
{
    size_t low = 0;
    for (size_t high = roll->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (roll->entries[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return low < roll->count && roll->entries[low].id == id;
}

void *roll_find(const struct roll *roll, int64_t id)
{
    size_t place;
    return locate(roll, id, &place) ? roll->entries[place].item : NULL;
}

void roll_put(struct roll *roll, int64_t id, void *item)
{
    size_t place;
    if (!locate(roll, id, &place)) {
        roll->entries = must_grow(roll->entries, &roll->capacity, roll->count + 1, sizeof *roll->entries);
        memmove(roll->entries + place + 1, roll->entries + place,
                (roll->count++ - place) * sizeof *roll->entries);
    }
    roll->entries[place] = (struct roll_entry){id, item};
}

void roll_remove(struct roll *roll, int64_t id)
{
    size_t place;
    if (locate(roll, id, &place))
        memmove(roll->entries + place, roll->entries + place + 1,
                (--roll->count - place) * sizeof *roll->entries);
}

void roll_free(struct roll *roll)
{
    free(roll->entries);
    *roll = (struct roll){0};
}
