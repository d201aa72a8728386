#include "server/store/matches.h"

#include "server/store/settings_json.h"
#include "server/store/sql.h"

#define STANDING(match)                                                                                      \
    TEXT(match_state_names[(match)->state]), INTEGER((match)->score.wins[PARTY_A]),                          \
        INTEGER((match)->score.wins[PARTY_B]), INTEGER((match)->score.draws), SIDE((match)->winner),         \
        TEXT_OR_NULL(match_reason_names[(match)->reason])
#define END(match) INTEGER_IF(match_is_over(match), (match)->ended_at)

static void log_match(struct database *database, const struct change *change)
{
    const struct match_facts *match = change->facts;
    sql_run(database, "INSERT OR FAIL INTO match_log VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            VALUES(INTEGER(change->seq), INTEGER(match->id), STANDING(match)));
}

void write_new_match(struct database *database, const struct change *change)
{
    const struct match_facts *match = change->facts;
    struct text settings = {0};
    settings_write(&settings, NULL, &match->settings);
    sql_run(
        database,
        "INSERT OR FAIL INTO matches (id, event, round, place, a, b, settings, created_at, state, score_a,"
        " score_b, draws, winner, reason, ended_at, casual)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        VALUES(INTEGER(match->id), ID(match->event), ID(match->round), TEXT_OR_NULL(match->place),
               INTEGER(match->teams[PARTY_A]), ID(match->teams[PARTY_B]), TEXT(settings.data),
               INTEGER(match->created_at), STANDING(match), END(match), INTEGER(match->casual)));
    text_free(&settings);
    log_match(database, change);
}

static bool have_same_standing(const struct match_facts *a, const struct match_facts *b)
{
    return a->state == b->state && a->score.wins[PARTY_A] == b->score.wins[PARTY_A] &&
           a->score.wins[PARTY_B] == b->score.wins[PARTY_B] && a->score.draws == b->score.draws &&
           a->winner == b->winner && a->reason == b->reason && a->ended_at == b->ended_at;
}

static bool repeats_for_next_match(const struct change *change, const struct change *before)
{
    if (change->kind != CHANGE_MATCH)
        return false;
    const struct match_facts *match = change->facts, *match_before = before->facts;
    return match->id == match_before->id + 1 && have_same_standing(match, match_before);
}

void write_match_changes(struct database *database, const struct change *first, const struct batch *batch,
                         size_t *at)
{
    struct change last = *first, next;
    log_match(database, first);
    for (size_t ahead = *at; batch_next(batch, &ahead, &next) && repeats_for_next_match(&next, &last);) {
        log_match(database, &next);
        last = next;
        *at = ahead;
    }
    const struct match_facts *match = first->facts, *last_match = last.facts;
    sql_run(
        database,
        "UPDATE OR FAIL matches SET state = ?, score_a = ?, score_b = ?, draws = ?, winner = ?, reason = ?"
        " WHERE id BETWEEN ? AND ?",
        VALUES(STANDING(match), INTEGER(match->id), INTEGER(last_match->id)));
    /* Apart, since SQLite rewrites the index on a column that is set, even if its value stays. */
    sql_run(database,
            "UPDATE OR FAIL matches SET ended_at = ?1 WHERE id BETWEEN ?2 AND ?3 AND ended_at IS NOT ?1",
            VALUES(END(match), INTEGER(match->id), INTEGER(last_match->id)));
}
