#include "server/event/formats/group.h"

#include "common/text/alloc.h"

static struct match_key key_in(const struct group *group, struct match_key key)
{
    key.stage = group->table->stage;
    key.group = group->table->group;
    return key;
}

const struct stored_match *find_stored(const struct group *group, struct match_key key)
{
    key = key_in(group, key);
    return match_index_at(&group->plan->index, &key);
}

static int find_winner(const struct group *group, const struct fixture *fixture, const int teams[2])
{
    bool knockout = group->stage->format->knockout && fixture->key.bracket != BRACKET_PLAY_OFF;

    if (teams[1] == NO_TEAM)
        return teams[0];
    if (!fixture->match || fixture->match->verdict == VERDICT_OPEN)
        return UNKNOWN_TEAM;
    if (fixture->match->verdict == VERDICT_DRAWN && knockout) {
        bool b_is_better_seed = row_of(group, teams[1])->seed < row_of(group, teams[0])->seed;

        return b_is_better_seed ? teams[1] : teams[0];
    }
    if (fixture->match->verdict == VERDICT_DRAWN || fixture->match->verdict == VERDICT_BOTH_LOST)
        return NO_TEAM;
    return fixture->match->verdict == VERDICT_B_WON ? teams[1] : teams[0];
}

void join_match(struct group *group, struct fixture *fixture, enum match_criterion criterion)
{
    struct match_index *index = &group->plan->index;
    int teams[2];

    if (fixture->match)
        return;
    fixture_teams(fixture, teams);
    fixture->match = match_index_find(index, &fixture->key, teams, criterion);
    if (fixture->match) {
        match_index_take(index, fixture->match);
        if (fixture->match->teams[0] != teams[0]) {
            struct slot first = fixture->slots[0];

            fixture->slots[0] = fixture->slots[1];
            fixture->slots[1] = first;
            fixture_teams(fixture, teams);
        }
    }
    fixture->winner = find_winner(group, fixture, teams);
}

int add_fixture(struct group *group, struct match_key key, int wave, struct slot a, struct slot b)
{
    struct plan *plan = group->plan;
    struct fixture fixture = {.key = key_in(group, key), .wave = wave, .slots = {a, b}};

    join_match(group, &fixture, SAME_KEY_AND_SIDES);
    if (key_needs_winner(plan->facts.definition, &fixture.key))
        join_match(group, &fixture, SAME_ROUND);
    plan->fixtures =
        must_grow(plan->fixtures, &plan->fixture_capacity, (size_t)plan->fixture_count + 1, sizeof fixture);
    plan->fixtures[plan->fixture_count] = fixture;
    return plan->fixture_count++;
}

bool all_over_from(const struct group *group, int first)
{
    for (int i = first; i < group->plan->fixture_count; i++)
        if (!fixture_is_over(&group->plan->fixtures[i]))
            return false;
    return true;
}

struct standing *row_of(const struct group *group, int team)
{
    return team >= 0 && group->row_of[team] >= 0 ? &group->table->rows[group->row_of[team]] : NULL;
}

bool has_left(const struct group *group, int team)
{
    return group->plan->facts.entrants[team].left_in <= group->table->stage;
}

bool is_disqualified(const struct group *group, int team)
{
    return group->plan->facts.entrants[team].disqualified && has_left(group, team);
}

struct slot slot_for(int team)
{
    return (struct slot){.team = team};
}

int knockout_rounds(int teams)
{
    int rounds = 1;

    while (1 << rounds < teams)
        rounds++;
    return rounds;
}
