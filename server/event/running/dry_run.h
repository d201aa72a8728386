/* What will become of an event's matches once the contest has done all that needs no play: undoing, and
 * giving byes and forfeits. It works on a copy, so a correction can be tried before it is made. */
#ifndef RUNNING_DRY_RUN_H
#define RUNNING_DRY_RUN_H

#include "server/event/running/stored_event.h"

enum effect { EFFECT_NONE, EFFECT_SUSPENDED, EFFECT_UNDONE };

/* One for each of the ledger's matches, for the caller to free. One that is cancelled already "stands". */
enum effect *dry_run_effects(const struct stored_event *stored);

#endif
