#include "server/core/house.h"

#include <stdio.h>

#include "server/token/token.h"

const char *const house_engines[HOUSE_ENGINES + 1] = {"random", "greedy", "medium", "strong"};

static const char *house_name(int engine, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "arbiter-bot %s", house_engines[engine]);
    return name;
}

const struct team_facts *house_find(const struct referee *referee, int engine)
{
    char name[NAME_SIZE];
    struct problem problem;
    const struct team_facts *team = referee_team_named(referee, house_name(engine, name), &problem);
    return team && team->house ? team : NULL;
}

const struct team_facts *house_team(struct referee *referee, int engine, struct problem *problem)
{
    const struct team_facts *known = house_find(referee, engine);
    if (known)
        return known;
    struct team_facts team = {.house = true};
    char unused[TOKEN_SIZE];
    house_name(engine, team.name);
    token_draw(unused, team.token_hash);
    if (referee_put_team(referee, &team, problem))
        return referee_team(referee, team.id);
    problem_set(problem, PROBLEM_CONFLICT, "a team has this house bot's name, \"%s\"; have it renamed",
                team.name);
    return NULL;
}
