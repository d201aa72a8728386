/* Turns readings of a monotonic clock into the referee's time.
 *
 * A frozen process cannot tell when it froze. So while time matters the loop wakes every TICK_MS, and a
 * longer gap between two readings is a stall: all of it but one tick is charged to nobody. */
#ifndef SERVE_TIMEKEEPER_H
#define SERVE_TIMEKEEPER_H

#include "server/referee/clock.h"

enum { TICK_MS = 5, LONGEST_GAP_MS = 15 };

struct timekeeper {
    millis last;  /* the latest reading */
    bool ticking; /* since then; a gap without ticks is mere rest */
};

/* How the time since the last reading divides. */
struct moment timekeeper_read(struct timekeeper *keeper, millis reading);

/* Readings of the system's clocks. The first goes on through a suspend, and a change of date does not move
 * it. */
millis monotonic_now(void);
millis date_now(void);

#endif
