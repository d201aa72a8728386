/* A countdown: one side's time in a game, a grace period or a no-show limit. It never reads the system clock:
 * callers pass the time in. */
#ifndef REFEREE_CLOCK_H
#define REFEREE_CLOCK_H

#include "text/units.h"

#define NEVER INT64_MAX

/* The referee's time has two hands. Clocks follow `listened`, which stands still through a stall, so no stall
 * is ever charged. `stalled` moves instead, and tells each clock what it was spared. */
struct moment {
    millis listened;
    millis stalled;
};

struct charge {
    millis spent;
    millis refund;
};

struct clock {
    millis left; /* as of `since` */
    bool running;
    struct moment since;
    struct charge charge; /* gathered since clock_take_charge */
};

/* Starts or stops the clock; asking for what holds already changes nothing. A moment before the clock was
 * started costs nothing. */
void clock_run(struct clock *clock, bool running, struct moment now);

/* Stops the clock, and returns what it has charged since this was last called. */
struct charge clock_take_charge(struct clock *clock, struct moment now);

/* Never below zero. */
millis clock_left(const struct clock *clock, struct moment now);

/* The `listened` time at which it reaches zero, or NEVER if it is stopped. */
millis clock_due(const struct clock *clock);

#endif
