/* A fixture is a match as its format foresees it, whether or not its teams are known and it has been made. */
#ifndef SERVER_EVENT_FIXTURE_H
#define SERVER_EVENT_FIXTURE_H

#include "server/event/event.h"

enum origin { FROM_DRAW, FROM_GROUP, FROM_WINNER, FROM_LOSER };

/* One of a fixture's two sides, and how a team comes to it. */
struct slot {
    int team; /* or NO_TEAM or UNKNOWN_TEAM */
    enum origin origin;
    int fixture;      /* FROM_WINNER, FROM_LOSER: an index into the plan's fixtures */
    int group, place; /* FROM_GROUP: of the stage before; the place counts from 1 */
};

struct fixture {
    struct match_key key;
    int wave;             /* a stage's fixtures with the same wave can be played at the same time */
    bool if_needed;       /* the reset of a grand final that is still open */
    struct slot slots[2]; /* once it has a match, in the order of that match's teams */
    const struct stored_match *match; /* NULL until it has been created */
    int winner;                       /* negative while there is none; in a knockout, the team that goes on */
};

/* Its teams are known and it has not been created. */
bool fixture_is_due(const struct fixture *fixture);

/* It has its result, or nobody to play it. */
bool fixture_is_over(const struct fixture *fixture);

/* The teams of a fixture as its match has them: in a bye, the real one first. */
void fixture_teams(const struct fixture *fixture, int teams[2]);

/* How a match ends without play, because it is a bye or a team has left; otherwise VERDICT_OPEN. */
enum verdict walkover(const struct entrant entrants[], const int teams[2]);

#endif
