/* The house bots, as teams. Each engine of `arbiter-bot play` has a team of its own, which is made when first
 * needed and is in no list of teams. Whoever wants one to play only adds a match: house/bots.h sees
 * to it that a program plays for every house team that has an unfinished match. */
#ifndef RUNTIME_HOUSE_TEAMS_H
#define RUNTIME_HOUSE_TEAMS_H

#include "server/referee/referee.h"

/* Each engine has a twin, at its index plus HOUSE_ENGINES, so that it can play itself. */
enum { HOUSE_ENGINES = 4, HOUSE_BOTS = 2 * HOUSE_ENGINES };

/* Ended by NULL. */
extern const char *const house_engines[HOUSE_ENGINES + 1];

/* `engine` is an index into house_engines. NULL if the engine has no team yet. */
const struct team_facts *house_find(const struct referee *referee, int engine);

/* The same, but makes the team. NULL if another has its name. */
const struct team_facts *house_team(struct referee *referee, int engine, struct problem *problem);

/* The same for the two teams for which people play casual games. No program is run for them. */
const struct team_facts *house_guest(struct referee *referee, enum party party, struct problem *problem);

/* Refuses a name that a guest has or will need, or that a house bot has. */
bool house_check_name(const struct referee *referee, const char *name, struct problem *problem);

#endif
