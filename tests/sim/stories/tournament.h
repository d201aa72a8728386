/* A tournament on the test server, whose teams are A, B, C and so on. A match is one game, which lasts until
 * a team resigns it. Each call ends with a turn of the loop. The event is event 1. */
#ifndef SIM_STORIES_TOURNAMENT_H
#define SIM_STORIES_TOURNAMENT_H

#include "tests/sim/test_server.h"

enum { MOST_TOURNAMENT_TEAMS = 11 }; /* a team's token is its name, and L would be read as I */

struct tournament {
    struct test_server server;
    struct peer bots[MOST_TOURNAMENT_TEAMS];
    int team_count;
};

/* Adds the teams, and logs in each with one slot. */
struct tournament *tournament_open(int team_count);
void tournament_close(struct tournament *tournament);

/* Starts a round robin of them all. `options` are members of the request, each after a comma. */
void tournament_start(struct tournament *tournament, const char *options);
/* The same for any event, with the whole request. */
void tournament_start_event(struct tournament *tournament, const char *json);

void tournament_log_in(struct tournament *tournament, char team, int slots);
void tournament_drop(struct tournament *tournament, char team);
/* Resigns the game that the team was last given. */
void tournament_resign(struct tournament *tournament, char team);

#endif
