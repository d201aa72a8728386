/* The endgame tables that one thread has in memory, and their cache on disk.
 *
 * The cache is $ARBITER_TABLES, or arbiter/tables under $XDG_CACHE_HOME or ~/.cache. A file that is not
 * whole, or not this version's, counts as absent. Only tablebase_make ever works a table out. */
#ifndef XIANGQI_TABLEBASE_H
#define XIANGQI_TABLEBASE_H

#include "clients/engines/xiangqi/ending.h"
#include "common/text/buffer.h"
#include "common/text/problem.h"
#include "common/text/units.h"

enum { TABLEBASE_MOST_SIZE = 64 << 20, TABLEBASE_UNKNOWN = -2, TABLEBASE_DRAW = -1 };

/* Start with zeros. */
struct tablebase {
    struct text files[ENDING_COUNT];
    bool absent[ENDING_COUNT];
};

void tablebase_free(struct tablebase *tablebase);

/* Gets the table, and all that it leads to, from the cache or by working it out. Its size must be at most
 * TABLEBASE_MOST_SIZE. False if something could not be cached; it is in memory all the same. */
bool tablebase_make(struct tablebase *tablebase, struct ending ending, struct problem *problem);

/* As retrograde.h describes it, or NULL if it is not in memory. */
const uint8_t *tablebase_table(const struct tablebase *tablebase, struct ending ending);

/* The plies to mate, which are odd if the side to move wins and even if it loses; or TABLEBASE_DRAW or
 * TABLEBASE_UNKNOWN. A cached table is read if there is ample time before `deadline`. */
int tablebase_probe(struct tablebase *tablebase, const struct xiangqi_board *board, millis deadline);

#endif
