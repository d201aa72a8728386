/* Folding the WAL into the database. A commit is safe in the WAL, so a failure here stops nothing. But the
 * WAL then grows until the disk is full, so it is kept for store_checkpoints_work. For this folder. */
#ifndef STORE_CHECKPOINT_H
#define STORE_CHECKPOINT_H

#include "server/store/sql.h"

/* Takes checkpoints out of SQLite's hands, for the writing connection. */
void checkpoint_take_over(struct database *database);

/* After each commit. */
void checkpoint_if_due(struct database *database);
void checkpoint_now(struct database *database);

#endif
