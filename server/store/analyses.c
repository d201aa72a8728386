#include "server/store/analyses.h"

#include "server/store/sql.h"

bool read_analysis(struct database *database, int64_t game, struct text *report)
{
    struct row row = sql_query(database, "SELECT iif(?2, report, NULL) FROM analyses WHERE game = ?1",
                               VALUES(INTEGER(game), INTEGER(report != NULL)));
    bool found = row_next(&row);
    if (found && report)
        text_add(report, row_string(&row));
    row_end(&row);
    return found;
}

struct match_luck read_match_luck(struct database *database, int64_t match)
{
    struct match_luck luck = {0};
    struct row row =
        sql_query(database,
                  "SELECT count(*), count(red_luck), sum(iif(red_team = m.a, red_luck, -red_luck))"
                  " FROM games g JOIN matches m ON m.id = g.match LEFT JOIN analyses ON game = g.id"
                  " WHERE g.match = ? AND g.state = 'finished' AND play_seq IS NOT NULL",
                  VALUES(INTEGER(match)));
    while (row_next(&row)) {
        luck.games = row_integer(&row);
        luck.analysed = row_integer(&row);
        luck.luck_of_a = row_integer(&row);
    }
    return luck;
}

/* An event without stages, such as a ladder, has too many games. */
bool list_unanalysed(struct database *database, int64_t *after_seq, size_t most, struct ids *ids)
{
    int64_t before = *after_seq;
    struct row row =
        sql_query(database,
                  "SELECT end_seq, id, event IS NOT NULL AND state = 'finished' AND play_seq IS NOT NULL"
                  " AND NOT EXISTS (SELECT 1 FROM analyses WHERE game = g.id)"
                  " AND (SELECT json_array_length(definition, '$.stages') FROM events WHERE id = g.event) > 0"
                  " FROM games g WHERE end_seq > ? ORDER BY end_seq LIMIT 500",
                  VALUES(INTEGER(before)));
    while (ids->count < most && row_next(&row)) {
        *after_seq = row_integer(&row);
        int64_t game = row_integer(&row);
        if (row_integer(&row))
            ids_add(ids, game);
    }
    row_end(&row);
    return *after_seq > before;
}

void write_analysis(struct database *database, const struct change *change)
{
    const struct analysis_facts *analysis = change->facts;
    sql_run(database, "INSERT INTO analyses VALUES (?, ?, CAST(? AS TEXT)) ON CONFLICT DO NOTHING",
            VALUES(INTEGER(analysis->game), INTEGER(analysis->red_luck),
                   BLOB(change->bytes, change->bytes_size)));
}
