/* Whether a database is Arbiter's, in which format, and the way to the latest. For this folder. */
#ifndef STORE_FORMAT_H
#define STORE_FORMAT_H

#include "server/store/sql.h"

/* A format is the number of migrations that a database has been through, so an empty one has 0. */
int64_t format_latest(void);

/* Refuses a database that is unreadable, damaged in what has been read of it, foreign or newer. */
bool format_read(struct database *database, const char *path, int64_t *format, struct problem *problem);

/* In one transaction. */
bool format_migrate(struct database *database, int64_t format, struct problem *problem);

#endif
