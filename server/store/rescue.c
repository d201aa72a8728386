#include "server/store/rescue.h"

#include <stdio.h>
#include <uv.h>

#include "common/os/folder.h"
#include "server/sentences.h"
#include "server/store/copy.h"

#define REST_NANOSECONDS UINT64_C(3000000000)

static bool save_beside(struct database *database, const char *folder, const char *name,
                        struct problem *problem)
{
    struct open_files *files = &database->files;
    char path[PATH_SIZE];
    snprintf(files->rescue, sizeof files->rescue, "%s%s" STORE_RESCUE_INFIX "XXXXXX", folder, name);
    if (os_check(folder_make_unique(files->rescue), problem)) {
        char above[PATH_SIZE];
        if (copy_to_file(database, path_join(files->rescue, "arbiter.db", path), 0, problem) == COPY_MADE &&
            os_check(folder_sync(path_folder(files->rescue, above)), problem))
            return true;
        rescue_discard(database);
    }
    files->rescue[0] = '\0';
    return refuse_as(problem, PROBLEM_FAILURE, SAY(in_folder, folder, &problem->sentence));
}

bool rescue_save(struct database *database, struct problem *problem)
{
    struct open_files *files = &database->files;
    char path[PATH_SIZE];
    if (files->rescue[0] && file_exists(path_join(files->rescue, "arbiter.db", path)))
        return true;
    if (uv_hrtime() < files->rescue_again_at) {
        *problem = files->rescue_failure;
        return false;
    }
    /* The database is then whole without its WAL, and the WAL has nothing to lay over another database. */
    sqlite3_wal_checkpoint_v2(database->connection, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);

    path_folder(sqlite3_db_filename(database->connection, "main"), path);
    if (save_beside(database, path, "", problem) ||
        save_beside(database, temporary_folder(true), "/arbiter", problem))
        return true;
    files->rescue_failure = *problem;
    files->rescue_again_at = uv_hrtime() + REST_NANOSECONDS;
    return false;
}

void rescue_discard(struct database *database)
{
    struct open_files *files = &database->files;
    char path[PATH_SIZE];
    /* Once a server has been started on it, it is no longer ours. */
    if (files->rescue[0] && !file_exists(path_join(files->rescue, "server.lock", path))) {
        file_remove(path_join(files->rescue, "arbiter.db", path));
        folder_remove(files->rescue);
    }
    files->rescue[0] = '\0';
    files->rescue_again_at = 0;
}
