/* Casual matches: their making, their limits and their end. Each has one game. Its people play for the guest
 * teams, which are always present. Offers are not stored: a restart withdraws them, as any move does. */
#ifndef CASUAL_MATCHES_H
#define CASUAL_MATCHES_H

#include "server/casual/request.h"

enum {
    MOST_CASUAL_MATCHES = 1000,
    MOST_ENGINE_SEATS = 16,
    MOST_SEATS_OF_AN_ENGINE = 8,
};

#define NO_CLOCK HOURS(168) /* the clock of a game without one */

struct casual;

/* Makes a match of the request's teams, checked settings and seats, if there is room for it. */
bool casual_open_match(struct casual *casual, struct casual_request *request, struct problem *problem);

/* Does the request in the match that its `seats` name. */
bool casual_serve_match(struct casual *casual, struct casual_request *request, struct problem *problem);

/* For each unfinished one, after the referee's own recovery. */
void casual_recover_match(struct casual *casual, const struct casual_match_facts *facts);

/* For casual_tick: forgets the finished, and ends those that may not go on. */
void sweep_matches(struct casual *casual);

#endif
