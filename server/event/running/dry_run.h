/* What will become of an event's matches once the scheduler has done all that needs no play: undoing, and
 * giving byes and forfeits. It works on a copy, so a correction can be tried before it is made. */
#ifndef RUNNING_DRY_RUN_H
#define RUNNING_DRY_RUN_H

#include "server/event/running/stored_event.h"

enum effect { EFFECT_NONE, EFFECT_SUSPENDED, EFFECT_UNDONE };

/* One for each of the event's matches, for the caller to free. There is none on a match that is cancelled
 * already. */
enum effect *dry_run_effects(const struct stored_event *stored);

#endif
