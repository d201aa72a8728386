#include "server/store/copy.h"

#include <stdio.h>

#include "common/os/folder.h"
#include "server/sentences.h"
#include "server/store/files.h"

/* One step copies everything under one read transaction, so the copy is of one moment. */
void copy_pages(struct database *source, struct database *copy)
{
    sqlite3_backup *backup = sqlite3_backup_init(copy->connection, "main", source->connection, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy->connection);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE) {
        copy->failure = code & 0xFF;
        problem_set(&copy->problem, PROBLEM_FAILURE, SAY(database_error, sqlite3_errstr(code)));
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

static bool put_in_place(const char *draft, const char *target, struct problem *problem)
{
    char folder[PATH_SIZE];
    if (!os_check(file_rename(draft, target), problem))
        return false;
    if (os_check(folder_sync(path_folder(target, folder)), problem))
        return true;
    file_remove(target);
    return false;
}

enum copy_outcome copy_to_file(struct database *source, const char *target, millis backup_at,
                               struct problem *problem)
{
    char draft[PATH_SIZE];
    snprintf(draft, sizeof draft, "%s.XXXXXX", target);
    if (!os_check(file_make_unique(draft), problem))
        return COPY_NOT_WRITTEN;
    struct database *copy = sql_open(draft, SQLITE_OPEN_READWRITE, NULL, problem);
    enum copy_outcome outcome = copy ? fill(source, copy, backup_at, problem) : COPY_NOT_WRITTEN;
    sql_close(copy);
    if (outcome == COPY_MADE && !put_in_place(draft, target, problem))
        outcome = COPY_NOT_WRITTEN;
    if (outcome != COPY_MADE)
        file_remove(draft);
    return outcome;
}

bool copy_as_backup(struct database *source, const char *path, const char *target, millis date,
                    struct problem *problem)
{
    if (file_exists(target))
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(backup_exists, target));
    switch (copy_to_file(source, target, date, problem)) {
    case COPY_MADE:
        return true;
    case COPY_SOURCE_DAMAGED:
        return refuse_as(problem, PROBLEM_FAILURE, SAY(damaged_so_no_backup, path, &problem->sentence));
    case COPY_SOURCE_CHANGED:
        return store_check_undisturbed(source, problem);
    default:
        return refuse_as(problem, PROBLEM_FAILURE, SAY(backup_failed, path, target, &problem->sentence));
    }
}
