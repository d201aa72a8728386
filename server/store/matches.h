/* Writing the rows of matches and of their log, for store_commit. */
#ifndef STORE_MATCHES_H
#define STORE_MATCHES_H

#include "server/store/batch.h"
#include "server/store/store.h"

void write_new_match(struct database *database, const struct change *change);

/* Writes `first`, and with it the changes from `*at` on that do the same to the matches that follow it, as
 * pausing an event does to thousands. Leaves `*at` after the last of them. */
void write_match_changes(struct database *database, const struct change *first, const struct batch *batch,
                         size_t *at);

#endif
