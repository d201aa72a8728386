#include "server/store/checkpoint.h"

#include "server/sentences.h"

/* Every move waits while the WAL is folded into the database, so that is done in small steps. But a step
 * costs three syncs, so when commits are large it waits for more of them. */
enum { FEWEST_PAGES = 500, FEWEST_COMMITS = 32, MOST_PAGES = 3000 };

/* If a reader is in the way, the next commit tries again. Only one that stays there is a failure. */
enum { MOST_PAGES_HELD_BACK = 8000 };

static int count_commit(void *context, sqlite3 *connection, const char *name, int pages)
{
    (void)connection;
    (void)name;
    struct database *database = context;
    if (pages < database->wal.pages)
        database->wal.commits = 0;
    database->wal.pages = pages;
    database->wal.commits++;
    return SQLITE_OK;
}

void checkpoint_take_over(struct database *database)
{
    sqlite3_wal_hook(database->connection, count_commit, database);
}

void checkpoint_now(struct database *database)
{
    int pages = 0, folded = 0;
    int code =
        sqlite3_wal_checkpoint_v2(database->connection, "main", SQLITE_CHECKPOINT_PASSIVE, &pages, &folded);
    if (code == SQLITE_BUSY)
        return;
    struct problem *failure = &database->wal.failure;
    const char *path = sqlite3_db_filename(database->connection, "main");
    database->wal.failing = code != SQLITE_OK || pages - folded > MOST_PAGES_HELD_BACK;
    if (code != SQLITE_OK)
        problem_set(failure, PROBLEM_FAILURE, SAY(checkpoints_failing, path, sqlite3_errstr(code)));
    else if (database->wal.failing)
        problem_set(failure, PROBLEM_FAILURE, SAY(checkpoints_held_up, path));
}

void checkpoint_if_due(struct database *database)
{
    int pages = database->wal.pages;
    if ((database->wal.commits >= FEWEST_COMMITS && pages >= FEWEST_PAGES) || pages >= MOST_PAGES)
        checkpoint_now(database);
}

bool store_checkpoints_work(const struct database *database, struct problem *problem)
{
    if (database->wal.failing)
        *problem = database->wal.failure;
    return !database->wal.failing;
}
