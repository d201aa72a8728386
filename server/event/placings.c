#include "server/event/placings.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

/* What the teams are sorted by, in this order. Smaller is better. */
enum { KEY_ABSENT, KEY_DISQUALIFIED, KEY_STAGES_MISSED, KEY_RANK_IN_GROUP, KEY_COUNT };

struct sorted_placing {
    struct placing placing;
    int keys[KEY_COUNT];
};

static struct sorted_placing with_keys(const struct plan *plan, struct placing placing)
{
    struct sorted_placing sorted = {.placing = placing};

    if (!placing.standing) {
        sorted.keys[KEY_ABSENT] = 1;
    } else if (plan->facts.entrants[placing.team].disqualified) {
        sorted.keys[KEY_DISQUALIFIED] = 1;
    } else {
        sorted.keys[KEY_STAGES_MISSED] = MAX_STAGES - placing.standing->stage;
        sorted.keys[KEY_RANK_IN_GROUP] = placing.standing->rank;
    }
    return sorted;
}

/* KEY_COUNT if the two are level. */
static int deciding_key(const struct sorted_placing *a, const struct sorted_placing *b)
{
    int key = 0;

    while (key < KEY_COUNT && a->keys[key] == b->keys[key])
        key++;
    return key;
}

static int compare_placings(const void *left, const void *right)
{
    const struct sorted_placing *a = left, *b = right;
    int key = deciding_key(a, b);

    return key < KEY_COUNT ? a->keys[key] - b->keys[key] : a->placing.team - b->placing.team;
}

void put_disqualified_last(const struct group *group)
{
    struct standing *rows = group->table->rows;
    int count = group->table->row_count, kept = 0;
    struct standing *before = must_alloc((size_t)count, sizeof *before);
    const struct standing *above = NULL;

    memcpy(before, rows, (size_t)count * sizeof *before);
    for (const struct standing *row = before; row < before + count; row++) {
        if (is_disqualified(group, row->team))
            continue;
        rows[kept] = *row;
        rows[kept].rank = above && above->rank == row->rank ? rows[kept - 1].rank : kept + 1;
        if (above && above + 1 < row)
            rows[kept - 1].lead = row_lead(group->plan, above, row);
        above = row;
        kept++;
    }
    /* It goes before every other comparison of the table. */
    if (kept > 0 && kept < count)
        rows[kept - 1].lead = (struct lead){.cause = LEAD_DISQUALIFIED, .count = count, .split = 1};
    for (int team = 0, next = kept; team < group->plan->facts.entrant_count; team++) {
        if (group->row_of[team] < 0 || !is_disqualified(group, team))
            continue;
        rows[next] = before[group->row_of[team]];
        rows[next].rank = kept + 1;
        rows[next++].lead = (struct lead){.cause = LEAD_LEVEL};
    }
    for (int i = 0; i < count; i++)
        group->row_of[rows[i].team] = i;
    free(before);
}

void rank_placings(struct plan *plan)
{
    int count = plan->facts.entrant_count;
    struct placing *placings = plan->placings = must_alloc((size_t)count, sizeof *placings);
    struct sorted_placing *sorted = must_alloc((size_t)count, sizeof *sorted);

    for (int i = 0; i < plan->table_count; i++)
        for (int row = 0; row < plan->tables[i].row_count; row++)
            placings[plan->tables[i].rows[row].team].standing = &plan->tables[i].rows[row];
    for (int team = 0; team < count; team++) {
        placings[team].team = team;
        sorted[team] = with_keys(plan, placings[team]);
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_placings);
    for (int i = 0; i < count; i++) {
        bool level = i > 0 && deciding_key(&sorted[i - 1], &sorted[i]) == KEY_COUNT;

        placings[i] = sorted[i].placing;
        placings[i].rank = level ? placings[i - 1].rank : i + 1;
    }
    free(sorted);
}

int count_placed(const struct plan *plan)
{
    int count = 0;

    while (count < plan->facts.entrant_count && plan->placings[count].standing)
        count++;
    return count;
}

struct lead row_lead(const struct plan *plan, const struct standing *upper, const struct standing *lower)
{
    const struct entrant *lower_team = &plan->facts.entrants[lower->team];
    struct lead lead = upper->lead;

    /* Each comparison splits only rows that the earlier ones left level, so the earliest is what parted
     * these. */
    for (const struct standing *row = upper + 1; row < lower; row++) {
        if (!row->lead.split)
            continue;
        if (!lead.split || row->lead.split < lead.split)
            lead = row->lead;
        else if (row->lead.split == lead.split)
            lead.merits[1] = row->lead.merits[1];
    }
    if (lead.cause == LEAD_ANNULLED && lower_team->disqualified)
        lead.cause = LEAD_DISQUALIFIED;
    if (lead.cause == LEAD_LEVEL && upper->advances && !lower->advances && lower_team->left_in > lower->stage)
        lead.cause = LEAD_SEED;
    return lead;
}

struct lead placing_lead(const struct plan *plan, const struct placing *upper, const struct placing *lower)
{
    struct sorted_placing a = with_keys(plan, *upper), b = with_keys(plan, *lower);
    const struct standing *above = upper->standing, *below = lower->standing;
    int key = deciding_key(&a, &b);

    if (key == KEY_DISQUALIFIED)
        return (struct lead){.cause = LEAD_DISQUALIFIED};
    if (key == KEY_STAGES_MISSED)
        return (struct lead){.cause = LEAD_STAGE, .merits = {above->stage + 1, below->stage + 1}};
    if (a.keys[KEY_DISQUALIFIED])
        return (struct lead){.cause = LEAD_LEVEL};
    if (plan->facts.definition->stages[above->stage].groups == 1)
        return above < below ? row_lead(plan, above, below) : row_lead(plan, below, above);
    if (key == KEY_RANK_IN_GROUP)
        return (struct lead){.cause = LEAD_GROUP_PLACE, .merits = {above->rank, below->rank}};
    return (struct lead){.cause = LEAD_LEVEL};
}

const struct group_table *table_of(const struct plan *plan, const struct standing *row)
{
    const struct group_table *table = plan->tables;

    while (table->stage != row->stage || table->group != row->group)
        table++;
    return table;
}

const struct standing *row_in_stage(const struct plan *plan, int team, int stage)
{
    for (const struct group_table *table = plan->tables; table < plan->tables + plan->table_count; table++)
        for (int i = 0; table->stage == stage && i < table->row_count; i++)
            if (table->rows[i].team == team)
                return &table->rows[i];
    return NULL;
}

const struct fixture *last_fixture(const struct plan *plan, const struct standing *row)
{
    if (!plan->facts.definition->stages[row->stage].format->knockout)
        return NULL;
    const struct group_table *table = table_of(plan, row);
    for (int i = table->fixture_count - 1; i >= 0; i--) {
        const struct fixture *fixture = &plan->fixtures[table->first_fixture + i];

        if (fixture->key.bracket != BRACKET_PLAY_OFF &&
            (fixture->slots[0].team == row->team || fixture->slots[1].team == row->team))
            return fixture;
    }
    return NULL;
}
