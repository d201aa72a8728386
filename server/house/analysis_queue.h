/* The games that people have asked to have analysed. Those who ask take turns, and when the queue is full the
 * visitor with most games in it gives way. An asker is known by its origin. A game that
 * several ask for waits in the list of each, and so is as early as the earliest. Not locked. */
#ifndef HOUSE_ANALYSIS_QUEUE_H
#define HOUSE_ANALYSIS_QUEUE_H

#include "server/referee/id_map.h"
#include "server/runtime/origin.h"
#include "server/store/read.h"

enum { MOST_ANALYSES_WAITING = 1000 };

/* Start with `= {0}`. */
struct analysis_queue {
    struct id_map askers; /* of struct ids, oldest first and never empty */
    int64_t served_last;
};

void analysis_queue_free(struct analysis_queue *queue);

/* False if the queue is full, and nobody could give way without then having fewer games than this asker. */
bool analysis_queue_add(struct analysis_queue *queue, int64_t game, int64_t asker);

bool analysis_queue_has(const struct analysis_queue *queue, int64_t game);

/* Takes these games out of everybody's list. */
void analysis_queue_remove(struct analysis_queue *queue, const struct ids *games);

/* Moves up to `most` of the next asker's games, the oldest, to the empty list `games`. */
void analysis_queue_take(struct analysis_queue *queue, size_t most, struct ids *games);

#endif
