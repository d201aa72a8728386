#include "server/store/ruled_matches.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/store/sql.h"

void read_ruled_matches(struct database *database, int64_t event, struct ruled_matches *ruled)
{
    struct row row = sql_query(
        database,
        "SELECT m.id, m.reason = 'ruling' AND"
        "  ((SELECT action FROM rulings WHERE match = m.id AND action IN ('award', 'result')"
        "    ORDER BY seq DESC LIMIT 1) = 'award' OR EXISTS (SELECT 1 FROM games WHERE match = m.id)),"
        " was.seq IS NOT NULL, was.score_a, was.score_b"
        " FROM matches m LEFT JOIN match_log was ON was.seq ="
        "  (SELECT max(seq) FROM match_log l WHERE l.match = m.id AND l.state = 'finished'"
        "   AND (l.score_a, l.score_b, l.draws) != (m.score_a, m.score_b, m.draws))"
        " WHERE m.id IN (SELECT match FROM rulings WHERE event = ?) AND m.state = 'finished' ORDER BY m.id",
        VALUES(INTEGER(event)));
    while (row_next(&row)) {
        struct ruled_match match = {.id = row_integer(&row)};
        match.awarded = row_integer(&row);
        match.corrected = row_integer(&row);
        match.was[0] = (int)row_integer(&row);
        match.was[1] = (int)row_integer(&row);
        ruled->items = must_grow(ruled->items, &ruled->capacity, ruled->count + 1, sizeof match);
        ruled->items[ruled->count++] = match;
    }
}

static int compare_id(const void *id, const void *match)
{
    int64_t left = *(const int64_t *)id, right = ((const struct ruled_match *)match)->id;
    return (left > right) - (left < right);
}

struct ruled_match ruled_match_find(const struct ruled_matches *ruled, int64_t id)
{
    const struct ruled_match *found =
        ruled->items ? bsearch(&id, ruled->items, ruled->count, sizeof *ruled->items, compare_id) : NULL;
    return found ? *found : (struct ruled_match){.id = id};
}
