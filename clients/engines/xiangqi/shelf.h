/* The endgame tables that one thread has in memory, and their cache on disk.
 *
 * The cache is $ARBITER_TABLES, or arbiter/tables under $XDG_CACHE_HOME or ~/.cache. A file that is not
 * whole, or not this version's, counts as absent. Only shelf_make ever works a table out. */
#ifndef CLIENTS_ENGINES_XIANGQI_SHELF_H
#define CLIENTS_ENGINES_XIANGQI_SHELF_H

#include "clients/engines/xiangqi/ending.h"
#include "text/buffer.h"
#include "text/problem.h"
#include "text/units.h"

enum { SHELF_MOST_SIZE = 64 << 20, SHELF_UNKNOWN = -2, SHELF_DRAW = -1 };

/* Start with zeros. */
struct shelf {
    struct text files[ENDING_COUNT];
    bool absent[ENDING_COUNT];
};

void shelf_free(struct shelf *shelf);

/* Gets the table, and all that it leads to, from the cache or by working it out. Its size must be at most
 * SHELF_MOST_SIZE. False if something could not be cached; it is on the shelf all the same. */
bool shelf_make(struct shelf *shelf, struct ending ending, struct problem *problem);

/* As retrograde.h describes it, or NULL if it is not on the shelf. */
const uint8_t *shelf_table(const struct shelf *shelf, struct ending ending);

/* The plies to mate, which are odd if the side to move wins and even if it loses; or SHELF_DRAW or
 * SHELF_UNKNOWN. A cached table is read if there is ample time before `deadline`. */
int shelf_probe(struct shelf *shelf, const struct xiangqi_board *board, millis deadline);

#endif
