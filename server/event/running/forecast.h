/* What will become of an event's matches once the contest has done all that needs no play: undoing, and
 * giving byes and forfeits. It works on a copy, so a correction can be tried before it is made. */
#ifndef RUNNING_FORECAST_H
#define RUNNING_FORECAST_H

#include "server/event/running/ledger.h"

enum fate { FATE_STANDS, FATE_SUSPENDED, FATE_UNDONE };

/* One for each of the ledger's matches, for the caller to free. One that is cancelled already "stands". */
enum fate *forecast_fates(const struct ledger *ledger);

#endif
