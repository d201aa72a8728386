/* What an organiser should know about a definition before the event starts, though it is allowed. */
#ifndef SERVER_EVENT_WARNING_H
#define SERVER_EVENT_WARNING_H

#include "server/event/event.h"

/* Returns true, and says why, if the rounds of a Swiss of that many teams can force a rematch. Otherwise only
 * a change of the field can force one. A field too small to be planned gets no warning. */
bool warn_of_rematches(const struct definition *definition, int teams, struct sentence *warning);

#endif
