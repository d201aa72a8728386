#include "server/runtime/house_teams.h"

#include <stdio.h>

#include "common/text/utf8.h"
#include "server/referee/token.h"
#include "server/sentences.h"

const char *const house_engines[HOUSE_ENGINES + 1] = {"random", "greedy", "medium", "strong"};

/* By party. Each is its own name_key. */
static const char *const guest_names[] = {"arbiter guest 1", "arbiter guest 2", NULL};

static const char *house_name(int engine, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "arbiter-bot %s%s", house_engines[engine % HOUSE_ENGINES],
             engine < HOUSE_ENGINES ? "" : " 2");
    return name;
}

static const struct team_facts *find_named(const struct referee *referee, const char *name)
{
    struct problem problem;
    const struct team_facts *team = referee_team_named(referee, name, &problem);
    return team && team->house ? team : NULL;
}

static const struct team_facts *get_named(struct referee *referee, const char *name, struct problem *problem)
{
    const struct team_facts *known = find_named(referee, name);
    if (known)
        return known;
    struct team_facts team = {.house = true};
    char unused[TOKEN_SIZE];
    UTF8_COPY(team.name, name);
    token_draw(unused, team.token_hash);
    if (referee_put_team(referee, &team, problem))
        return referee_team(referee, team.id);
    problem_set(problem, PROBLEM_CONFLICT, SAY(house_name_taken, team.name));
    return NULL;
}

const struct team_facts *house_find(const struct referee *referee, int engine)
{
    char name[NAME_SIZE];
    return find_named(referee, house_name(engine, name));
}

const struct team_facts *house_team(struct referee *referee, int engine, struct problem *problem)
{
    char name[NAME_SIZE];
    return get_named(referee, house_name(engine, name), problem);
}

const struct team_facts *house_guest(struct referee *referee, enum party party, struct problem *problem)
{
    return get_named(referee, guest_names[party], problem);
}

bool house_check_name(const struct referee *referee, const char *name, struct problem *problem)
{
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    const struct team_facts *team = referee_team_named(referee, name, problem);
    bool reserved = team ? team->house : name_index(guest_names, key) >= 0;
    if (reserved)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(team_name_reserved, name));
    return true;
}
