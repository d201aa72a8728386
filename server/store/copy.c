#include "server/store/copy.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/text/alloc.h"
#include "server/store/files.h"

/* One step copies everything under one read transaction, so the copy is of one moment. */
void copy_pages(struct database *source, struct database *copy)
{
    sqlite3_backup *backup = sqlite3_backup_init(copy->connection, "main", source->connection, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy->connection);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE) {
        copy->failure = code & 0xFF;
        problem_set(&copy->problem, PROBLEM_FAILURE, "%s", sqlite3_errstr(code));
    }
}

static enum copy_outcome fill(struct database *source, struct database *copy, millis backup_at,
                              struct problem *problem)
{
    copy_pages(source, copy);
    if (source->files.unlocked && !files_are_unchanged(source))
        return COPY_SOURCE_CHANGED;
    /* A copy is one file, with no WAL beside it. */
    sql_script(copy, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL");
    if (backup_at) {
        /* SQLite copies damaged pages as they are. A backup of a backup keeps the older date. */
        sql_check_whole(copy);
        sql_run(copy, "UPDATE counters SET backup_at = coalesce(backup_at, ?)", VALUES(INTEGER(backup_at)));
    }
    bool damaged = sql_found_damage(copy);
    if (sql_succeeded(copy, problem))
        return COPY_MADE;
    return damaged ? COPY_SOURCE_DAMAGED : COPY_NOT_WRITTEN;
}

/* Some file systems cannot sync a folder, and a folder may be closed to reading. Neither is a failure. */
bool sync_folder_of(const char *path, struct problem *problem)
{
    char *name = must_copy(path);
    int folder = open(dirname(name), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool synced = folder < 0 || fsync(folder) == 0 || errno == EINVAL ||
                  refuse_as(problem, PROBLEM_FAILURE, "%s", strerror(errno));
    if (folder >= 0)
        close(folder);
    free(name);
    return synced;
}

static bool put_in_place(const char *draft, const char *target, struct problem *problem)
{
    if (rename(draft, target) != 0)
        return refuse_as(problem, PROBLEM_FAILURE, "%s", strerror(errno));
    if (sync_folder_of(target, problem))
        return true;
    unlink(target);
    return false;
}

enum copy_outcome copy_to_file(struct database *source, const char *target, millis backup_at,
                               struct problem *problem)
{
    struct text draft = {0};
    text_format(&draft, "%s.XXXXXX", target);
    enum copy_outcome outcome = COPY_NOT_WRITTEN;
    int file = mkstemp(draft.data);
    if (file < 0) {
        problem_set(problem, PROBLEM_FAILURE, "%s", strerror(errno));
    } else {
        close(file);
        struct database *copy = sql_open(draft.data, SQLITE_OPEN_READWRITE, NULL, problem);
        if (copy)
            outcome = fill(source, copy, backup_at, problem);
        store_close(copy);
        if (outcome == COPY_MADE && !put_in_place(draft.data, target, problem))
            outcome = COPY_NOT_WRITTEN;
        if (outcome != COPY_MADE)
            unlink(draft.data);
    }
    text_free(&draft);
    return outcome;
}

bool copy_as_backup(struct database *source, const char *path, const char *target, millis date,
                    struct problem *problem)
{
    if (access(target, F_OK) == 0)
        return refuse_as(problem, PROBLEM_CONFLICT, "%s exists already; choose another name, or remove it",
                         target);
    switch (copy_to_file(source, target, date, problem)) {
    case COPY_MADE:
        return true;
    case COPY_SOURCE_DAMAGED:
        return refuse_as(problem, PROBLEM_FAILURE,
                         "%s is damaged (%s), so no backup was made and it was left as it is; restore an "
                         "earlier backup into another directory",
                         path, problem->message);
    case COPY_SOURCE_CHANGED:
        return store_check_undisturbed(source, problem);
    default:
        return refuse_as(
            problem, PROBLEM_FAILURE,
            "cannot back up %s to %s (%s); check that the folder exists, can be written and has room", path,
            target, problem->message);
    }
}
