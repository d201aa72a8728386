#include "server/store/format.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/text/embedded.h"
#include "server/sentences.h"

extern const struct embedded_file migrations[];

enum { APPLICATION_ID = 0x41524254 }; /* "ARBT" */

int64_t format_latest(void)
{
    int64_t count = 0;
    while (migrations[count].name)
        count++;
    return count;
}

bool format_read(struct database *database, const char *path, int64_t *format, struct problem *problem)
{
    *format = sql_number(database, "PRAGMA user_version", NULL);
    bool ours = sql_number(database, "PRAGMA application_id", NULL) == APPLICATION_ID;
    bool empty = sql_number(database, "SELECT count(*) FROM sqlite_schema", NULL) == 0 && *format == 0;
    if (!sql_read_succeeded(database, path, problem))
        return false;
    if ((!ours && !empty) || *format < 0)
        return refuse_as(problem, PROBLEM_FAILURE, SAY(not_an_arbiter_database, path));
    if (*format > format_latest())
        return refuse_as(problem, PROBLEM_FAILURE, SAY(database_too_new, path, *format, format_latest()));
    return true;
}

bool store_refuse_missing(const char *path, struct problem *problem)
{
    return refuse_as(problem, PROBLEM_FAILURE,
                     file_exists(path) ? SAY(database_empty, path) : SAY(database_missing, path));
}

bool format_migrate(struct database *database, int64_t format, struct problem *problem)
{
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %" PRId64,
             APPLICATION_ID, format_latest());
    sql_script(database, "BEGIN IMMEDIATE");
    for (const struct embedded_file *migration = migrations + format; migration->name; migration++)
        sql_script(database, migration->content);
    sql_script(database, stamp);
    return sql_commit(database, problem);
}
