/* A database's files as the system sees them, which SQLite takes on trust: it writes on into a deleted file,
 * lays a WAL over whatever has the database's name, and does not miss a WAL that is gone. For this folder. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "server/store/sql.h"

/* Of the file named `path` and `suffix`. 0 if there is none. */
int64_t file_size(const char *path, const char *suffix);

/* Whether the database and its WAL belong together. This must come before the process has any connection to
 * them: it opens and closes the files, which would drop that connection's locks. */
bool files_check_pair(const char *path, struct problem *problem);

/* Notes which files the connection has open. The rest compare with that. */
void files_note(struct database *database);

/* Whether nobody has written to them since, or nothing is noted. */
bool files_are_unchanged(const struct database *database);

/* Whether its name still leads to the file that is open. */
bool files_main_is_in_place(const struct database *database);
bool files_wal_is_in_place(const struct database *database);

/* Emptying a file, or copying a backup onto it, leaves it the same file to the system. This notices. */
bool files_are_overwritten(struct database *database);

#endif
