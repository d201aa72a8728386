#include "server/analyst/queue.h"

#include <stdlib.h>
#include <string.h>

#include "text/alloc.h"

void analysis_queue_free(struct analysis_queue *queue)
{
    for (size_t i = 0; i < queue->askers.count; i++) {
        ids_free(queue->askers.entries[i].item);
        free(queue->askers.entries[i].item);
    }
    roll_free(&queue->askers);
    roll_free(&queue->games);
}

static size_t count_games(const struct analysis_queue *queue, int64_t asker)
{
    const struct ids *asked = roll_find(&queue->askers, asker);
    return asked ? asked->count : 0;
}

static bool make_room(struct analysis_queue *queue, int64_t asker)
{
    struct ids *longest = queue->askers.entries[0].item;
    for (size_t i = 1; i < queue->askers.count; i++) {
        struct ids *asked = queue->askers.entries[i].item;
        if (asked->count > longest->count)
            longest = asked;
    }
    if (longest->count - 1 < count_games(queue, asker) + 1)
        return false;
    roll_remove(&queue->games, longest->items[--longest->count]);
    return true;
}

bool analysis_queue_add(struct analysis_queue *queue, int64_t game, int64_t asker)
{
    if (analysis_queue_has(queue, game))
        return true;
    if (queue->games.count == MOST_ANALYSES_WAITING && !make_room(queue, asker))
        return false;
    struct ids *asked = roll_find(&queue->askers, asker);
    if (!asked) {
        asked = must_alloc(1, sizeof *asked);
        roll_put(&queue->askers, asker, asked);
    }
    ids_add(asked, game);
    roll_put(&queue->games, game, asked);
    return true;
}

bool analysis_queue_has(const struct analysis_queue *queue, int64_t game)
{
    return roll_find(&queue->games, game) != NULL;
}

static struct roll_entry next_asker(const struct analysis_queue *queue)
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
    struct roll_entry asker = next_asker(queue);
    struct ids *asked = asker.item;
    size_t taken = asked->count < most ? asked->count : most;
    for (size_t i = 0; i < taken; i++) {
        ids_add(games, asked->items[i]);
        roll_remove(&queue->games, asked->items[i]);
    }
    asked->count -= taken;
    memmove(asked->items, asked->items + taken, asked->count * sizeof *asked->items);
    queue->served_last = asker.id;
    if (!asked->count) {
        roll_remove(&queue->askers, asker.id);
        ids_free(asked);
        free(asked);
    }
}
