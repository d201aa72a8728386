/* The losers' bracket starts with the losers of round 1. In each even round the losers of the next main round
 * drop in; each odd round halves the survivors. A team's level is the losers' round that would put it out. */
#include "server/event/formats/knockout.h"

static int level(int main_round)
{
    return main_round == 1 ? 1 : 2 * main_round - 2;
}

/* Which match of a main round sends its loser to losers' match `i` of `count`. The order changes from round
 * to round to put off rematches; up to 32 teams it is that of the brackets-manager library. */
static int dropping_into(int rounds, int main_round, int i, int count)
{
    int reversed = count - 1 - i;

    if (rounds == 4)
        return main_round == 2 ? i ^ 1 : reversed;
    if (main_round % 3 == 2)
        return reversed;
    return main_round % 3 == 0 ? (i + count / 2) % count : i;
}

/* Returns the slot of the team that comes through. */
static struct slot add_losers_bracket(struct group *group, int rounds, const int first[])
{
    int before = first[1];

    for (int round = 1; round <= 2 * rounds - 2; round++) {
        int start = group->plan->fixture_count;
        int count = 1 << (rounds - 1 - (round + 1) / 2);
        int main_round = round / 2 + 1;

        for (int i = 0; i < count; i++) {
            struct match_key key = {.bracket = BRACKET_LOSERS, .round = round, .number = i + 1};
            struct slot a, b;

            if (round % 2 == 0) {
                a = loser_of(group, first[main_round] + dropping_into(rounds, main_round, i, count));
                b = winner_of(group, before + i);
            } else if (round == 1) {
                a = loser_of(group, before + 2 * i);
                b = loser_of(group, before + 2 * i + 1);
            } else {
                a = winner_of(group, before + 2 * i);
                b = winner_of(group, before + 2 * i + 1);
            }
            add_fixture(group, key, round + 1, reaching(group, round, a), reaching(group, round, b));
        }
        before = start;
    }
    /* Two teams have no losers' bracket. */
    return rounds == 1 ? loser_of(group, before) : winner_of(group, before);
}

static void lay_out(struct group *group)
{
    int first[MAX_KNOCKOUT_ROUNDS + 1];
    int rounds = add_main_bracket(group, level, first);
    int wave = 2 * rounds;
    struct slot unbeaten = reaching(group, wave, winner_of(group, first[rounds]));
    struct slot challenger = reaching(group, wave, add_losers_bracket(group, rounds, first));
    struct match_key key = {.bracket = BRACKET_FINAL, .round = 1, .number = 1};
    int final = add_fixture(group, key, wave, unbeaten, challenger);
    struct slot winner = winner_of(group, final), loser = loser_of(group, final);

    key.round = 2;
    if (loser.team != NO_TEAM && (winner.team == UNKNOWN_TEAM || winner.team == challenger.team)) {
        final = add_fixture(group, key, wave + 1, loser, winner);
        group->plan->fixtures[final].if_needed = winner.team == UNKNOWN_TEAM;
    }
    reaching(group, wave + 1, winner_of(group, final));
}

static int64_t count_matches(const struct stage *stage, int teams)
{
    (void)stage;
    return 2 << knockout_rounds(teams);
}

const struct format double_elimination_format = {
    .name = "double_elimination", .knockout = true, .count_matches = count_matches, .lay_out = lay_out};
