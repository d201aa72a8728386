/* Opening a database: whether it is ours and sound, and its migrations. */
#include "server/store/sql.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "text/embedded.h"

extern const struct embedded_file migrations[];

enum { APPLICATION_ID = 0x41524254 }; /* "ARBT" */

/* Up to this size every page is checked at each start. Beyond it that would make a restart slow, so the start
 * checks what it loads, and `arbiter verify` the rest. */
enum { CHECKED_WHOLE_BYTES = 64 * 1024 * 1024 };

static int64_t latest_version(void)
{
    int64_t count = 0;
    while (migrations[count].name)
        count++;
    return count;
}

/* 0 if there is no such file. */
static int64_t file_size(const char *path, const char *suffix)
{
    struct text name = {0};
    text_format(&name, "%s%s", path, suffix);
    struct stat status;
    int64_t size = stat(name.data, &status) == 0 ? status.st_size : 0;
    text_free(&name);
    return size;
}

/* SQLite would lay a leftover WAL over whatever now has the database's name. A live database says in its
 * header that it has a WAL, and a backup does not. This must come before any connection: closing the file
 * would drop their locks. */
static bool check_leftover_wal(const char *path, struct problem *problem)
{
    enum { WRITE_VERSION = 18, WAL = 2 };
    if (file_size(path, "-wal") == 0)
        return true;
    unsigned char header[WRITE_VERSION + 1] = {0};
    FILE *file = fopen(path, "rb");
    bool fits = file && fread(header, sizeof header, 1, file) == 1 && header[WRITE_VERSION] == WAL;
    if (file)
        fclose(file);
    return fits || refuse_as(problem, PROBLEM_FAILURE,
                             "%s-wal is left from another database than the one beside it; put that database "
                             "back, or restore into an empty directory",
                             path);
}

static void check_pages(struct database *database, const char *pragma)
{
    struct row row = sql_query(database, pragma, NULL);
    const char *verdict = row_next(&row) ? row_string(&row) : "ok";
    const char *last_line = strrchr(verdict, '\n');
    if (strcmp(verdict, "ok") != 0)
        sql_damaged(database, last_line ? last_line + 1 : verdict);
    row_end(&row);
}

bool store_check_integrity(struct database *database, struct problem *problem)
{
    check_pages(database, "PRAGMA integrity_check(1)");
    if (sql_number(database, "SELECT count(*) FROM pragma_foreign_key_check", NULL))
        sql_damaged(database, "a row refers to one that is missing");
    return sql_succeeded(database, problem);
}

static bool read_version(struct database *database, const char *path, bool whole, int64_t *version,
                         struct problem *problem)
{
    *version = sql_number(database, "PRAGMA user_version", NULL);
    bool ours = sql_number(database, "PRAGMA application_id", NULL) == APPLICATION_ID;
    bool empty = sql_number(database, "SELECT count(*) FROM sqlite_schema", NULL) == 0 && *version == 0;
    if (whole && ours && *version <= latest_version())
        check_pages(database, "PRAGMA quick_check(1)");

    bool damaged = database->failure == SQLITE_CORRUPT || database->failure == SQLITE_NOTADB;
    if (!sql_succeeded(database, problem))
        return refuse_as(problem, PROBLEM_FAILURE,
                         damaged
                             ? "%s is damaged (%s) and was left as it is; restore a backup into another "
                               "directory"
                             : "cannot read %s (%s); check the permissions and free space of its directory",
                         path, problem->message);
    if ((!ours && !empty) || *version < 0)
        return refuse_as(problem, PROBLEM_FAILURE, "%s is not an Arbiter database; choose another directory",
                         path);
    if (*version > latest_version())
        return refuse_as(problem, PROBLEM_FAILURE,
                         "%s was written by a newer Arbiter (format %" PRId64
                         ", and this one reads up to %" PRId64 "); use the newer one",
                         path, *version, latest_version());
    return true;
}

/* Through a connection that cannot write, so that a refusal leaves the file untouched. */
static bool inspect(const char *path, const char *vfs, int64_t *version, struct problem *problem)
{
    *version = 0;
    if (!check_leftover_wal(path, problem))
        return false;
    int64_t size = file_size(path, "");
    /* A journal is left only if the very first start was cut short, and only a writer can roll it back. */
    int flags = file_size(path, "-journal") ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    if (size == 0)
        return true;
    struct database *database = sql_open(path, flags, vfs, problem);
    bool sound = database && read_version(database, path, size <= CHECKED_WHOLE_BYTES, version, problem);
    store_abandon(database);
    return sound;
}

static bool back_up_before_migrating(const char *path, const struct store_options *options, int64_t version,
                                     struct problem *problem)
{
    struct text target = {0};
    text_format(&target, "%s.format-%" PRId64 ".%" PRId64 ".backup", path, version, options->date / 1000);
    bool done = file_size(target.data, "") > 0 ||
                store_backup(path, options->vfs, target.data, options->date, problem);
    text_free(&target);
    return done;
}

static bool migrate(struct database *database, int64_t version, struct problem *problem)
{
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %" PRId64,
             APPLICATION_ID, latest_version());
    sql_script(database, "BEGIN IMMEDIATE");
    for (const struct embedded_file *migration = migrations + version; migration->name; migration++)
        sql_script(database, migration->content);
    sql_script(database, stamp);
    return sql_commit(database, problem);
}

/* A process that died between writing a commit and syncing it leaves that commit readable, but not safe from
 * a power cut. Nothing may be told from it until it is. */
static void sync_inherited_wal(struct database *database)
{
    sqlite3_file *wal = NULL;
    sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&wal);
    if (wal && wal->pMethods && wal->pMethods->xSync(wal, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        sql_damaged(database, "the disk cannot be synced");
}

/* Every move waits while the WAL is folded into the database, so that is done in small steps. But a step
 * costs three syncs, so when commits are large it waits for more of them. If a reader is in the way, the
 * next commit tries again. */
static int checkpoint_when_due(void *context, sqlite3 *connection, const char *name, int pages)
{
    enum { FEWEST_PAGES = 500, FEWEST_COMMITS = 32, MOST_PAGES = 3000 };
    struct database *database = context;
    if (pages < database->wal.pages)
        database->wal.commits = 0;
    database->wal.pages = pages;
    if ((++database->wal.commits >= FEWEST_COMMITS && pages >= FEWEST_PAGES) || pages >= MOST_PAGES)
        sqlite3_wal_checkpoint(connection, name);
    return SQLITE_OK;
}

struct database *store_open(const char *path, const struct store_options *options, struct problem *problem)
{
    /* A VFS need not keep its files where stat can see them. */
    int64_t version = 0;
    if (!options->vfs && !inspect(path, options->vfs, &version, problem))
        return NULL;
    struct database *database =
        sql_open(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, options->vfs, problem);
    if (!database)
        return NULL;
    bool sound = read_version(database, path, false, &version, problem);
    bool outdated = version < latest_version();
    if (!sound || (outdated && version > 0 && !back_up_before_migrating(path, options, version, problem))) {
        store_abandon(database);
        return NULL;
    }

    /* SQLite reports a refusal as a row, and not as an error. */
    struct row mode = sql_query(database, "PRAGMA journal_mode = WAL", NULL);
    if (row_next(&mode) && strcmp(row_string(&mode), "wal") != 0)
        sql_damaged(database, "its file system cannot keep a write-ahead log");
    row_end(&mode);
    sql_script(database, "PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 16777216");
    /* Debian's SQLite would write zeros over every page that the journal gives up. */
    sql_script(database, "PRAGMA secure_delete = OFF; PRAGMA cache_size = -8192");
    /* So that a commit never needs a new descriptor. */
    sql_script(database, "PRAGMA temp_store = MEMORY");
    sql_script(database, options->sync_normal ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
    sqlite3_wal_hook(database->connection, checkpoint_when_due, database);
    sync_inherited_wal(database);
    if (outdated ? migrate(database, version, problem) : sql_succeeded(database, problem))
        return database;
    problem_set(problem, PROBLEM_FAILURE, "cannot write to %s (%s); check its permissions and the free space",
                path, problem->message);
    store_abandon(database);
    return NULL;
}

struct database *store_open_reader(const char *path, const char *vfs, struct problem *problem)
{
    struct database *database = sql_open(path, SQLITE_OPEN_READONLY, vfs, problem);
    int64_t version = 0;
    if (database && read_version(database, path, false, &version, problem)) {
        if (version == latest_version())
            return database;
        problem_set(
            problem, PROBLEM_FAILURE,
            "%s is in an older format; run `arbiter serve` on it once, which backs it up and upgrades it",
            path);
    }
    store_close(database);
    return NULL;
}
