#include "server/event/unplaced.h"

#include <stdlib.h>

#include "common/text/alloc.h"

/* What is known so far of one stage. */
struct stage_progress {
    const struct group_table *tables;
    int first_fixture, end_fixture;
    bool finished;
    const struct standing *row_of[MAX_ENTRANTS]; /* NULL for a team that is not known to be in it */
};

struct progress {
    const struct plan *plan;
    struct stage_progress stages[MAX_STAGES];
};

static struct progress *progress_new(const struct plan *plan)
{
    struct progress *progress = must_alloc(1, sizeof *progress);

    progress->plan = plan;
    for (int i = 0; i < plan->table_count; i++) {
        const struct group_table *table = &plan->tables[i];
        struct stage_progress *stage = &progress->stages[table->stage];

        if (table->group == 0) {
            stage->tables = table;
            stage->first_fixture = table->first_fixture;
            stage->finished = true;
        }
        stage->end_fixture = table->first_fixture + table->fixture_count;
        stage->finished &= table->finished;
        for (int row = 0; row < table->row_count; row++)
            stage->row_of[table->rows[row].team] = &table->rows[row];
    }
    return progress;
}

static bool field_is_known(const struct progress *progress, int stage)
{
    return stage == 0 || progress->stages[stage - 1].finished;
}

static bool may_reach(const struct progress *progress, int stage, int team)
{
    if (team == NO_TEAM || progress->stages[stage].row_of[team])
        return true;
    if (field_is_known(progress, stage) || progress->plan->facts.entrants[team].left_in < stage)
        return false;
    const struct stage_progress *before = &progress->stages[stage - 1];
    const struct standing *row = before->row_of[team];
    if (row)
        return row->advances || !before->tables[row->group].finished;
    return may_reach(progress, stage - 1, team);
}

static bool may_fill(const struct progress *progress, int stage, const struct slot *slot, int team)
{
    if (slot->team != UNKNOWN_TEAM)
        return slot->team == team;
    if (team == NO_TEAM || slot->origin == FROM_DRAW)
        return true;
    if (slot->origin == FROM_GROUP) {
        const struct standing *row = progress->stages[stage - 1].row_of[team];

        return !row || row->group == slot->group;
    }
    const struct slot *feeding = progress->plan->fixtures[slot->fixture].slots;
    return may_fill(progress, stage, &feeding[0], team) || may_fill(progress, stage, &feeding[1], team);
}

static bool a_fixture_may_take(const struct progress *progress, const struct stored_match *match)
{
    int stage = match->key.stage;

    for (int i = progress->stages[stage].first_fixture; i < progress->stages[stage].end_fixture; i++) {
        const struct fixture *fixture = &progress->plan->fixtures[i];

        if (fixture->match || fixture->key.bracket != match->key.bracket ||
            fixture->key.round != match->key.round)
            continue;
        for (int side = 0; side < 2; side++)
            if (may_fill(progress, stage, &fixture->slots[side], match->teams[0]) &&
                may_fill(progress, stage, &fixture->slots[1 - side], match->teams[1]))
                return true;
    }
    return false;
}

/* Whether the two teams of a play-off are in one group and could yet end up level in it. */
static bool may_end_level(const struct progress *progress, const struct stored_match *match)
{
    const struct stage_progress *stage = &progress->stages[match->key.stage];
    const struct standing *a = stage->row_of[match->teams[0]];
    const struct standing *b = match->teams[1] == NO_TEAM ? NULL : stage->row_of[match->teams[1]];

    if (!a || !b || a->group != b->group)
        return false;
    const struct group_table *table = &stage->tables[a->group];
    for (int i = table->first_fixture; i < table->first_fixture + table->fixture_count; i++) {
        const struct fixture *fixture = &progress->plan->fixtures[i];

        if (!fixture_is_over(fixture) && (fixture->key.bracket != BRACKET_PLAY_OFF || a->rank == b->rank))
            return true;
    }
    return false;
}

static bool may_return(const struct progress *progress, const struct stored_match *match)
{
    int index = match->key.stage;
    const struct stage *stage = &progress->plan->facts.definition->stages[index];
    bool known = field_is_known(progress, index);

    if (!may_reach(progress, index, match->teams[0]) || !may_reach(progress, index, match->teams[1]))
        return false;
    if (match->key.bracket == BRACKET_PLAY_OFF)
        return !known || may_end_level(progress, match);
    /* Only a single knockout has its shape before its field is known. */
    if (!known && (!stage->format->knockout || stage->groups > 1))
        return true;
    return stage->format->knockout && a_fixture_may_take(progress, match);
}

void sort_unplaced_matches(struct plan *plan)
{
    const struct event_facts *facts = &plan->facts;
    struct progress *progress = progress_new(plan);

    plan->suspended = must_alloc((size_t)facts->match_count, sizeof(void *));
    plan->undone = must_alloc((size_t)facts->match_count, sizeof(void *));
    for (int i = 0; i < facts->match_count; i++) {
        const struct stored_match *match = &facts->matches[i];

        if (match->verdict == VERDICT_CANCELLED || match_index_is_taken(&plan->index, match))
            continue;
        if (may_return(progress, match))
            plan->suspended[plan->suspended_count++] = match;
        else
            plan->undone[plan->undone_count++] = match;
    }
    free(progress);
}
