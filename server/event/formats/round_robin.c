#include "server/event/formats/round_robin.h"

#include "server/event/formats/group.h"

int berger_rounds(int teams)
{
    return teams - 1 + teams % 2;
}

/* The last seed stays put while the others stand in a circle that turns by half its length each round. */
bool berger_pair(int teams, int round, int board, int seeds[2])
{
    int circle = berger_rounds(teams);
    int head = round * (circle + 1) / 2 % circle;

    if (board == 0) {
        seeds[round % 2] = head;
        seeds[1 - round % 2] = circle;
        return circle < teams;
    }
    seeds[0] = (head + board) % circle;
    seeds[1] = (head - board + circle) % circle;
    return true;
}

/* One new team in the field changes the round in which all the others meet. */
static void join_moved_matches(struct group *group, enum match_criterion criterion)
{
    for (int i = group->table->first_fixture; i < group->plan->fixture_count; i++)
        join_match(group, &group->plan->fixtures[i], criterion);
}

static void lay_out(struct group *group)
{
    int rounds = berger_rounds(group->size);

    for (int round = 0; round < rounds * group->stage->cycles; round++) {
        struct match_key key = {.round = round + 1};
        int swap = round / rounds % 2;
        int seeds[2];

        for (int board = 0; board < (group->size + 1) / 2; board++) {
            if (!berger_pair(group->size, round % rounds, board, seeds))
                continue;
            key.number++;
            add_fixture(group, key, key.round, group->field[seeds[swap]], group->field[seeds[1 - swap]]);
        }
    }
    join_moved_matches(group, SAME_SIDES);
    join_moved_matches(group, SAME_TEAMS);
}

static int64_t count_matches(const struct stage *stage, int teams)
{
    return (int64_t)teams * (teams - 1) / 2 * stage->cycles;
}

const struct format round_robin_format = {
    .name = "round_robin",
    .all_play_all = true,
    .tiebreaks = {4,
                  {TIEBREAK_HEAD_TO_HEAD, TIEBREAK_GAME_DIFFERENCE, TIEBREAK_SONNEBORN_BERGER,
                   TIEBREAK_WINS}},
    .count_matches = count_matches,
    .lay_out = lay_out,
};
