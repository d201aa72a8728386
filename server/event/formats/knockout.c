#include "server/event/formats/knockout.h"

int seed_on_line(int rounds, int line)
{
    int seed = 0;

    for (int round = 1; round <= rounds; round++)
        if (line >> (rounds - round) & 1)
            seed = (1 << round) - 1 - seed;
    return seed;
}

struct slot winner_of(const struct group *group, int fixture)
{
    return (struct slot){
        .team = group->plan->fixtures[fixture].winner, .origin = FROM_WINNER, .fixture = fixture};
}

struct slot loser_of(const struct group *group, int fixture)
{
    int winner = group->plan->fixtures[fixture].winner;
    struct slot loser = {.origin = FROM_LOSER, .fixture = fixture};
    int teams[2];

    fixture_teams(&group->plan->fixtures[fixture], teams);
    if (teams[1] == NO_TEAM)
        loser.team = NO_TEAM;
    else if (winner < 0)
        loser.team = winner; /* as unknown as the winner, or both are out */
    else
        loser.team = winner == teams[0] ? teams[1] : teams[0];
    return loser;
}

struct slot reaching(const struct group *group, int level, struct slot slot)
{
    struct standing *row = row_of(group, slot.team);

    if (row && row->reached < level)
        row->reached = level;
    return slot;
}

static struct slot seeded_on(const struct group *group, int rounds, int line)
{
    int seed = seed_on_line(rounds, line);

    return seed < group->size ? group->field[seed] : slot_for(NO_TEAM);
}

int add_main_bracket(struct group *group, int (*level)(int round), int first[MAX_KNOCKOUT_ROUNDS + 1])
{
    int rounds = knockout_rounds(group->size);

    for (int round = 1; round <= rounds; round++) {
        first[round] = group->plan->fixture_count;
        for (int i = 0; i < 1 << (rounds - round); i++) {
            struct slot slots[2];

            for (int side = 0; side < 2; side++)
                slots[side] = reaching(group, level(round),
                                       round == 1 ? seeded_on(group, rounds, 2 * i + side)
                                                  : winner_of(group, first[round - 1] + 2 * i + side));
            add_fixture(group, (struct match_key){.round = round, .number = i + 1}, round, slots[0],
                        slots[1]);
        }
    }
    return rounds;
}
