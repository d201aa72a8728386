#include "server/store/rescue.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "server/store/copy.h"

#define REST_NANOSECONDS UINT64_C(3000000000)

/* Returns `path`. */
static const char *rescued_file(const struct open_files *files, const char *name, char path[PATH_MAX])
{
    snprintf(path, PATH_MAX, "%s/%s", files->rescue, name);
    return path;
}

static bool save_beside(struct database *database, const char *folder, const char *name,
                        struct problem *problem)
{
    struct open_files *files = &database->files;
    char path[PATH_MAX];
    snprintf(files->rescue, sizeof files->rescue, "%s%s" STORE_RESCUE_INFIX "XXXXXX", folder, name);
    if (!mkdtemp(files->rescue)) {
        problem_set(problem, PROBLEM_FAILURE, "%s", strerror(errno));
    } else if (copy_to_file(database, rescued_file(files, "arbiter.db", path), 0, problem) == COPY_MADE &&
               sync_folder_of(files->rescue, problem)) {
        return true;
    } else {
        rescue_discard(database);
    }
    files->rescue[0] = '\0';
    return refuse_as(problem, PROBLEM_FAILURE, "%s: %s", folder, problem->message);
}

bool rescue_save(struct database *database, struct problem *problem)
{
    struct open_files *files = &database->files;
    char path[PATH_MAX];
    if (files->rescue[0] && access(rescued_file(files, "arbiter.db", path), F_OK) == 0)
        return true;
    if (uv_hrtime() < files->rescue_again_at) {
        *problem = files->rescue_failure;
        return false;
    }
    /* The database is then whole without its WAL, and the WAL has nothing to lay over another database. */
    sqlite3_wal_checkpoint_v2(database->connection, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);

    const char *temporary = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s", sqlite3_db_filename(database->connection, "main"));
    if (save_beside(database, dirname(path), "", problem) ||
        save_beside(database, temporary && temporary[0] ? temporary : "/var/tmp", "/arbiter", problem))
        return true;
    files->rescue_failure = *problem;
    files->rescue_again_at = uv_hrtime() + REST_NANOSECONDS;
    return false;
}

void rescue_discard(struct database *database)
{
    struct open_files *files = &database->files;
    char path[PATH_MAX];
    /* Once a server has been started on it, it is no longer ours. */
    if (files->rescue[0] && access(rescued_file(files, "server.lock", path), F_OK) != 0) {
        unlink(rescued_file(files, "arbiter.db", path));
        rmdir(files->rescue);
    }
    files->rescue[0] = '\0';
    files->rescue_again_at = 0;
}
