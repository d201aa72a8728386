#include "server/event/fixture.h"

void fixture_teams(const struct fixture *fixture, int teams[2])
{
    int first = fixture->slots[0].team == NO_TEAM ? 1 : 0;

    teams[0] = fixture->slots[first].team;
    teams[1] = fixture->slots[1 - first].team;
}

bool fixture_is_due(const struct fixture *fixture)
{
    int teams[2];

    fixture_teams(fixture, teams);
    return !fixture->match && teams[0] >= 0 && teams[1] != UNKNOWN_TEAM;
}

bool fixture_is_over(const struct fixture *fixture)
{
    if (fixture->match)
        return fixture->match->verdict != VERDICT_OPEN;
    return fixture->slots[0].team == NO_TEAM && fixture->slots[1].team == NO_TEAM;
}

enum verdict walkover(const struct entrant entrants[], const int teams[2])
{
    if (teams[1] == NO_TEAM)
        return VERDICT_A_WON;
    bool a_left = entrants[teams[0]].left_in != NEVER_LEFT;
    bool b_left = entrants[teams[1]].left_in != NEVER_LEFT;
    if (a_left && b_left)
        return VERDICT_BOTH_LOST;
    if (a_left)
        return VERDICT_B_WON;
    return b_left ? VERDICT_A_WON : VERDICT_OPEN;
}
