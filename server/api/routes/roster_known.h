/* Which rows of a roster are teams that are stored already. A team must not come in twice because it has been
 * renamed, or because a second team of its name has joined the file or left it. */
#ifndef API_ROUTES_ROSTER_KNOWN_H
#define API_ROUTES_ROSTER_KNOWN_H

#include "server/files/roster/roster.h"
#include "server/store/read.h"

/* For each of the roster's teams, its id or 0; the caller frees them. Adds remarks, which may be faults. */
int64_t *roster_find_known(struct database *database, struct roster *roster);

#endif
