/* What a change to a result or an entry would do to the later matches of its event. The checks on rulings are
 * declared in scheduler.h. */
#ifndef RUNNING_CORRECTIONS_H
#define RUNNING_CORRECTIONS_H

#include "server/event/running/state.h"

/* Refuses, and names them, if the event as it now stands would suspend or undo matches. */
bool check_later_matches_stand(const struct scheduler *scheduler, const struct stored_event *stored,
                               struct problem *problem);

#endif
