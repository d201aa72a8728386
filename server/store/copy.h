/* Copies of an open database, each as of one moment. For this folder. */
#ifndef STORE_COPY_H
#define STORE_COPY_H

#include "server/store/sql.h"

/* Into an open, empty database. A failure is left in `copy`, for sql_succeeded. */
void copy_pages(struct database *source, struct database *copy);

enum copy_outcome { COPY_MADE, COPY_NOT_WRITTEN, COPY_SOURCE_DAMAGED, COPY_SOURCE_CHANGED };

/* Writes one file, which only its owner can read, and which gets its name once it is whole and synced. With a
 * date, it is a backup: checked in full, and marked. With 0 it is kept as it comes. The problem gives the
 * bare cause. */
enum copy_outcome copy_to_file(struct database *source, const char *target, millis backup_at,
                               struct problem *problem);

/* A backup by copy_to_file, whose problem also names the files and the way out. It replaces no file. */
bool copy_as_backup(struct database *source, const char *path, const char *target, millis date,
                    struct problem *problem);

#endif
