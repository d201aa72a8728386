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

/* Notes which files the connection has open. The next two compare with that, and pass if nothing is noted. */
void files_note(struct database *database);

/* Whether nobody has written to them since. */
bool files_are_unchanged(const struct database *database);

/* For the writing connection: whether what it commits would be found by the next start. While the files are
 * not in their place, a copy of them is kept in a new directory, which the problem names. */
bool files_check_place(struct database *database, struct problem *problem);

#endif
