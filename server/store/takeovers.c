#include "server/store/takeovers.h"

#include "server/sentences.h"
#include "server/store/sql.h"

/* The first ply of the takeover `t`, as things turned out. It also played the moves that a later take-back
 * withdrew, and one that was waiting for its pace and was lost in a restart. */
#define FIRST_PLY                                                                                            \
    "(SELECT min(ply) FROM (SELECT t.ply AS ply"                                                             \
    " UNION ALL SELECT ply + 1 FROM take_backs WHERE game = t.game AND seq > t.seq"                          \
    " UNION ALL SELECT ply + 1 FROM clock_notes WHERE game = t.game AND seq > t.seq AND kind = 'restart'))"

void write_takeover(struct database *database, const struct change *change)
{
    const struct takeover_facts *takeover = change->facts;
    sql_run(database,
            "DELETE FROM takeovers AS t WHERE game = ?1"
            " AND seq = (SELECT max(seq) FROM takeovers WHERE game = ?1 AND side = ?2)"
            " AND (SELECT count(*) FROM takeovers WHERE game = ?1 AND side = ?2) > ?4 AND " FIRST_PLY
            " >= ?3",
            VALUES(INTEGER(takeover->game), INTEGER(takeover->side), INTEGER(takeover->ply),
                   INTEGER(TAKEOVERS_KEPT_WHOLE)));
    sql_run(database, "INSERT INTO takeovers VALUES (?, ?, ?, ?, ?, ?)",
            VALUES(INTEGER(takeover->game), INTEGER(change->seq), INTEGER(change->date),
                   INTEGER(takeover->side), INTEGER(takeover->ply), TEXT(takeover->agent)));
}

void read_takeovers(struct database *database, int64_t game,
                    void (*each)(void *context, const struct takeover_facts *takeover, millis date),
                    void *context)
{
    struct row row = sql_query(
        database, "SELECT at, side, " FIRST_PLY ", agent FROM takeovers AS t WHERE game = ? ORDER BY seq",
        VALUES(INTEGER(game)));
    while (row_next(&row)) {
        struct takeover_facts takeover = {game};
        millis date = row_integer(&row);
        takeover.side = row_side(&row);
        takeover.ply = (int)row_integer(&row);
        ROW_TEXT(&row, takeover.agent);
        if (takeover.side == SIDE_NONE)
            sql_damaged(database, SAY(damage_takeover));
        else
            each(context, &takeover, date);
    }
}

static void seat_takeover(void *context, const struct takeover_facts *takeover, millis date)
{
    (void)date;
    struct game_facts *game = context;
    seat_take_over(&game->seats[takeover->side], takeover->agent);
}

void read_latest_agents(struct database *database, struct game_facts *game)
{
    read_takeovers(database, game->id, seat_takeover, game);
}
