#include "server/store/another_reader.h"

#include "server/store/sql.h"

struct database *store_open_another_reader(struct database *database, struct problem *problem)
{
    return store_open_reader(sqlite3_db_filename(database->connection, "main"), NULL, problem);
}
