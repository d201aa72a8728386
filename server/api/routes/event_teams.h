/* The teams of a new event: those that the request's "teams" names, or else those still on the ladder of its
 * "seed_from", or else all. Its "where" narrows them, and its "top" keeps the first. */
#ifndef API_ROUTES_EVENT_TEAMS_H
#define API_ROUTES_EVENT_TEAMS_H

#include "server/api/request.h"

/* In `prepare`. They keep the order of that ladder, or else of "teams", or else of the roster. */
bool event_teams_take(struct request *request, int64_t teams[MAX_ENTRANTS], int *count);

/* In `act`, once the event is added. Stores its "where" apart from its terms, which are public. */
void event_teams_store_where(const struct request *request, struct runtime *runtime, int64_t event);

#endif
