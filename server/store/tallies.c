#include "server/store/tallies.h"

#include "server/store/sql.h"

void read_version_tallies(struct database *database, int64_t event,
                          void (*each)(void *context, const struct version_tally *games), void *context)
{
    struct row row = sql_query(
        database,
        "SELECT red_team, red_agent, red_late, other_team, other_agent, other_late, red_wins, draws, "
        "other_wins,"
        " first_at, last_at FROM tallies WHERE event = ? AND red_wins + draws + other_wins > 0"
        " ORDER BY last_game DESC",
        VALUES(INTEGER(event)));
    while (row_next(&row)) {
        struct version_tally games;
        for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
            games.teams[side] = row_integer(&row);
            games.agents[side] = row_string(&row);
            games.late[side] = row_integer(&row);
        }
        games.tally.wins = row_integer(&row);
        games.tally.draws = row_integer(&row);
        games.tally.losses = row_integer(&row);
        games.first_at = row_integer(&row);
        games.last_at = row_integer(&row);
        each(context, &games);
    }
}
