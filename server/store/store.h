/* The database: one SQLite file in WAL mode. One connection writes, and it alone checkpoints; every other is
 * opened for reading. A connection belongs to one thread at a time. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "server/store/batch.h"

struct database;

struct store_options {
    bool sync_normal; /* survives a crash of the process, but not a power cut */
    const char *vfs;  /* SQLite's name for it, or NULL for the default */
    millis date;      /* now, for the backup that a migration makes first */
};

/* Opens the writing connection, creating or migrating the database as needed. One that is damaged, foreign or
 * from a newer version is refused untouched. */
struct database *store_open(const char *path, const struct store_options *options, struct problem *problem);

/* Opens a reading connection to a database of this version. */
struct database *store_open_reader(const char *path, const char *vfs, struct problem *problem);

/* Takes NULL too. Close readers first, so that the writer can fold the WAL away. */
void store_close(struct database *database);

/* Closes the writing connection and leaves the files as they are, as a crash would. */
void store_abandon(struct database *database);

/* Stores the whole batch or none of it. After a failure the same batch can be tried again. */
bool store_commit(struct database *database, const struct batch *batch, struct problem *problem);

/* Writes a consistent copy, marked as a backup made at `date`, whether or not a server is running. It refuses
 * to replace a file. */
bool store_backup(const char *path, const char *vfs, const char *target, millis date,
                  struct problem *problem);

/* Reads every page and checks every index and reference. */
bool store_check_integrity(struct database *database, struct problem *problem);

#endif
