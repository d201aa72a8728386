#include "server/house/analysis_queue.h"

#include <stdlib.h>

#include "common/text/alloc.h"

void analysis_queue_free(struct analysis_queue *queue)
{
    for (size_t i = 0; i < queue->askers.count; i++) {
        ids_free(queue->askers.entries[i].item);
        free(queue->askers.entries[i].item);
    }
    id_map_free(&queue->askers);
}

/* For one more game of a visitor who has `own` already. */
static bool make_room(struct analysis_queue *queue, size_t own)
{
    struct ids *longest = NULL;
    size_t waiting = 0;
    for (size_t i = 0; i < queue->askers.count; i++) {
        struct ids *asked = queue->askers.entries[i].item;
        if (queue->askers.entries[i].id == ORIGIN_OF_ORGANISERS)
            continue;
        waiting += asked->count;
        if (!longest || asked->count > longest->count)
            longest = asked;
    }
    if (waiting < MOST_ANALYSES_WAITING)
        return true;
    if (longest->count - 1 < own + 1)
        return false;
    longest->count--;
    return true;
}

bool analysis_queue_add(struct analysis_queue *queue, int64_t game, int64_t asker)
{
    struct ids *asked = id_map_find(&queue->askers, asker);
    if (asked && ids_has(asked, game))
        return true;
    if (asker != ORIGIN_OF_ORGANISERS && !make_room(queue, asked ? asked->count : 0))
        return analysis_queue_has(queue, game);
    if (!asked) {
        asked = must_alloc(1, sizeof *asked);
        id_map_put(&queue->askers, asker, asked);
    }
    ids_add(asked, game);
    return true;
}

bool analysis_queue_has(const struct analysis_queue *queue, int64_t game)
{
    for (size_t i = 0; i < queue->askers.count; i++)
        if (ids_has(queue->askers.entries[i].item, game))
            return true;
    return false;
}

void analysis_queue_remove(struct analysis_queue *queue, const struct ids *games)
{
    for (size_t i = queue->askers.count; i-- > 0;) {
        struct ids *asked = queue->askers.entries[i].item;
        size_t kept = 0;
        for (size_t j = 0; j < asked->count; j++)
            if (!ids_has(games, asked->items[j]))
                asked->items[kept++] = asked->items[j];
        asked->count = kept;
        if (!kept) {
            id_map_remove(&queue->askers, queue->askers.entries[i].id);
            ids_free(asked);
            free(asked);
        }
    }
}

static struct id_map_entry next_asker(const struct analysis_queue *queue)
{
    for (size_t i = 0; i < queue->askers.count; i++)
        if (queue->askers.entries[i].id > queue->served_last)
            return queue->askers.entries[i];
    return queue->askers.entries[0];
}

void analysis_queue_take(struct analysis_queue *queue, size_t most, struct ids *games)
{
    if (!queue->askers.count)
        return;
    struct id_map_entry asker = next_asker(queue);
    const struct ids *asked = asker.item;
    for (size_t i = 0; i < asked->count && i < most; i++)
        ids_add(games, asked->items[i]);
    queue->served_last = asker.id;
    analysis_queue_remove(queue, games);
}
