/* What becomes of a stored match that no fixture has taken. It is suspended while results that are still open
 * could bring its two teams back to it, and undone once none can. In doubt it is suspended, so a match that
 * is undone is never called again, unless another correction asks for it. */
#ifndef SERVER_EVENT_UNPLACED_H
#define SERVER_EVENT_UNPLACED_H

#include "server/event/plan.h"

/* For a plan that has all its fixtures and tables: fills in `suspended` and `undone`. */
void sort_unplaced_matches(struct plan *plan);

#endif
