/* A team seat lets a person play for a real team, or an operator enter a program's moves. The person is
 * present while the page keeps looking. The same record says whether the team's bot accepts challenges. */
#ifndef CASUAL_TEAM_SEATS_H
#define CASUAL_TEAM_SEATS_H

#include "server/casual/request.h"

struct casual;

/* Every team has one, which is empty at first. */
struct team_seat_facts casual_team_seat(const struct casual *casual, int64_t team);

/* A change of key sends away whoever had the old one. */
void casual_set_team_seat(struct casual *casual, const struct team_seat_facts *facts);

/* The same after a restart, and so without storing it. */
void casual_recover_team_seat(struct casual *casual, const struct team_seat_facts *facts);

/* The request's key names the seat. The request gets the match that is, or was last, played there. */
bool casual_serve_team_seat(struct casual *casual, struct casual_request *request, struct problem *problem);

/* For casual_tick: whoever has stopped looking leaves the seat. */
void sweep_team_seats(struct casual *casual);

#endif
