/* When a database's files are deleted under the server, its open connection holds the last copy, until the
 * process ends. So that is written out at once, as a new data directory: DIR.rescued-XXXXXX beside the old
 * one, or failing that in $TMPDIR or /var/tmp. Nothing is committed meanwhile, so the copy lacks nothing that
 * anyone was told. It is therefore not marked as a backup, and its live games go on. */
#ifndef STORE_RESCUE_H
#define STORE_RESCUE_H

#include "server/store/sql.h"

/* For the writing connection: whether what it commits would be found by the next start. While the files are
 * not in their place, a copy of them is kept in a new directory, which the problem names. */
bool rescue_check_files(struct database *database, struct problem *problem);

#endif
