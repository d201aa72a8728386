#include "server/store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "text/alloc.h"

/* One step copies everything under one read transaction, so the copy is of one moment. */
static bool copy_and_mark(struct database *source, struct database *copy, millis date,
                          struct problem *problem)
{
    sqlite3_backup *backup = sqlite3_backup_init(copy->connection, "main", source->connection, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy->connection);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE)
        return refuse_as(problem, PROBLEM_FAILURE, "%s", sqlite3_errstr(code));
    /* A backup is one file, with no WAL beside it. A backup of a backup keeps the older date. */
    sql_script(copy, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL");
    sql_run(copy, "UPDATE counters SET backup_at = coalesce(backup_at, ?)", VALUES(INTEGER(date)));
    return sql_succeeded(copy, problem);
}

static bool put_in_place(const char *draft, const char *target, struct problem *problem)
{
    if (rename(draft, target) != 0)
        return refuse_as(problem, PROBLEM_FAILURE, "%s", strerror(errno));
    char *path = must_copy(target);
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(path);
    return true;
}

/* The copy gets its name only once it is whole and marked. mkstemp lets only the owner read it. */
static bool write_backup(struct database *source, char *draft, const char *target, millis date,
                         struct problem *problem)
{
    int file = mkstemp(draft);
    if (file < 0)
        return refuse_as(problem, PROBLEM_FAILURE, "%s", strerror(errno));
    close(file);
    struct database *copy = sql_open(draft, SQLITE_OPEN_READWRITE, NULL, problem);
    bool done = copy && copy_and_mark(source, copy, date, problem);
    store_close(copy);
    done = done && put_in_place(draft, target, problem);
    if (!done)
        unlink(draft);
    return done;
}

bool store_backup(const char *path, const char *vfs, const char *target, millis date, struct problem *problem)
{
    if (access(target, F_OK) == 0)
        return refuse_as(problem, PROBLEM_CONFLICT, "%s exists already; choose another name, or remove it",
                         target);
    struct database *source = sql_open(path, SQLITE_OPEN_READONLY, vfs, problem);
    if (!source)
        return false;
    struct text draft = {0};
    text_format(&draft, "%s.XXXXXX", target);
    bool done = write_backup(source, draft.data, target, date, problem);
    if (!done)
        problem_set(problem, PROBLEM_FAILURE,
                    "cannot back up %s to %s (%s); check that the folder exists, can be written and has room",
                    path, target, problem->message);
    text_free(&draft);
    store_close(source);
    return done;
}
