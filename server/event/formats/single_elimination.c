#include "server/event/formats/knockout.h"

/* The odd levels are for the winners of the final and of the match for third place. */
static int level(int round)
{
    return 2 * round;
}

static void lay_out(struct group *group)
{
    int first[MAX_KNOCKOUT_ROUNDS + 1];
    int rounds = add_main_bracket(group, level, first);

    reaching(group, level(rounds) + 1, winner_of(group, first[rounds]));
    if (group->stage->third_place && group->size >= 4) {
        struct match_key key = {.bracket = BRACKET_THIRD_PLACE, .round = rounds, .number = 1};
        int semi_final = first[rounds - 1];
        int third =
            add_fixture(group, key, rounds, loser_of(group, semi_final), loser_of(group, semi_final + 1));

        reaching(group, level(rounds - 1) + 1, winner_of(group, third));
    }
}

static int64_t count_matches(const struct stage *stage, int teams)
{
    (void)stage;
    return 1 << knockout_rounds(teams);
}

const struct format single_elimination_format = {
    .name = "single_elimination",
    .knockout = true,
    .has_semi_finals = true,
    .count_matches = count_matches,
    .lay_out = lay_out,
};
