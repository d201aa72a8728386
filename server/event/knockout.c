#include "server/event/knockout.h"

int seed_on_line(int rounds, int line)
{
    int seed = 0;

    for (int round = 1; round <= rounds; round++)
        if (line >> (rounds - round) & 1)
            seed = (1 << round) - 1 - seed;
    return seed;
}

/* Fills in the winner and the loser. */
static void decide(const struct group *group, const struct fixture *fixture, int outcome[2])
{
    int teams[2];

    fixture_teams(fixture, teams);
    if (teams[1] == NO_TEAM) {
        outcome[0] = teams[0];
        outcome[1] = NO_TEAM;
    } else if (!fixture_is_over(fixture)) {
        outcome[0] = outcome[1] = UNKNOWN_TEAM;
    } else if (fixture->match->verdict == VERDICT_BOTH_LOST) {
        outcome[0] = outcome[1] = NO_TEAM;
    } else {
        int winner = fixture->match->verdict == VERDICT_DRAWN
                         ? row_of(group, teams[1])->seed < row_of(group, teams[0])->seed
                         : fixture->match->verdict == VERDICT_B_WON;
        outcome[0] = teams[winner];
        outcome[1] = teams[1 - winner];
    }
}

static struct berth coming_from(const struct group *group, int fixture, enum origin origin)
{
    int outcome[2];

    decide(group, &group->plan->fixtures[fixture], outcome);
    return (struct berth){.team = outcome[origin == FROM_LOSER], .origin = origin, .fixture = fixture};
}

struct berth winner_of(const struct group *group, int fixture)
{
    return coming_from(group, fixture, FROM_WINNER);
}

struct berth loser_of(const struct group *group, int fixture)
{
    return coming_from(group, fixture, FROM_LOSER);
}

struct berth reaching(const struct group *group, int level, struct berth berth)
{
    struct standing *row = row_of(group, berth.team);

    if (row && row->reached < level)
        row->reached = level;
    return berth;
}

static struct berth seeded_on(const struct group *group, int rounds, int line)
{
    int seed = seed_on_line(rounds, line);

    return seed < group->size ? group->field[seed] : berth_for(NO_TEAM);
}

int add_main_bracket(struct group *group, int (*level)(int round), int first[MAX_KNOCKOUT_ROUNDS + 1])
{
    int rounds = knockout_rounds(group->size);

    for (int round = 1; round <= rounds; round++) {
        first[round] = group->plan->fixture_count;
        for (int i = 0; i < 1 << (rounds - round); i++) {
            struct berth berths[2];

            for (int side = 0; side < 2; side++)
                berths[side] = reaching(group, level(round),
                                        round == 1 ? seeded_on(group, rounds, 2 * i + side)
                                                   : winner_of(group, first[round - 1] + 2 * i + side));
            add_fixture(group, (struct match_key){.round = round, .number = i + 1}, round, berths[0],
                        berths[1]);
        }
    }
    return rounds;
}
