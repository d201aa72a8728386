/* When a database's files are deleted under the server, its open connection holds the last copy, until the
 * process ends. So that is written out at once, as a new data directory: DIR.rescued-XXXXXX beside the old
 * one, or failing that in $TMPDIR or /var/tmp. Nothing is committed meanwhile, so the copy lacks nothing that
 * anyone was told. It is therefore not marked as a backup, and its live games go on. For files.c. */
#ifndef STORE_RESCUE_H
#define STORE_RESCUE_H

#include "server/store/sql.h"

/* Sees that there is a copy, in the directory `files.rescue`. After a failure it rests for a few seconds. */
bool rescue_save(struct database *database, struct problem *problem);

/* For when the files are back: play goes on, so the copy would deal known dice again. */
void rescue_discard(struct database *database);

#endif
