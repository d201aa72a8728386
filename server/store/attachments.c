#include "server/store/attachments.h"

#include "server/store/sql.h"

bool read_attachment(struct database *database, int64_t id, struct attachment_facts *attachment, millis *date,
                     struct text *content)
{
    struct row row =
        sql_query(database, "SELECT at, match, games, iif(?2, content, NULL) FROM attachments WHERE seq = ?1",
                  VALUES(INTEGER(id), INTEGER(content != NULL)));
    if (!row_next(&row))
        return false;
    *date = row_integer(&row);
    attachment->match = row_integer(&row);
    attachment->games = (int)row_integer(&row);
    if (content)
        row_add_blob(&row, content);
    row_end(&row);
    return true;
}

void write_attachment(struct database *database, const struct change *change)
{
    const struct attachment_facts *attachment = change->facts;
    sql_run(database, "INSERT INTO attachments VALUES (?, ?, ?, ?, ?)",
            VALUES(INTEGER(change->seq), INTEGER(change->date), INTEGER(attachment->match),
                   INTEGER(attachment->games), BLOB(change->bytes, change->bytes_size)));
}
