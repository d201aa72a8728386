/* A countdown: one side's time in a game, a grace period or a no-show limit. It never reads the system clock:
 * callers pass the time in. */
#ifndef REFEREE_CLOCK_H
#define REFEREE_CLOCK_H

#include "common/text/units.h"

#define NEVER INT64_MAX

/* The loop may look at its sockets this seldom without it being called a stall. */
enum { LONGEST_GAP_MS = 15 };

/* The referee's time. `listened` goes on whenever an answer could arrive, however busy the server is, and
 * `suspended` whenever none could. What arrives is read a little later, so the last `unheard` milliseconds
 * are in doubt: an answer may have come at their start. No clock is charged for them until the doubt is gone.
 */
struct moment {
    millis listened;
    millis suspended;
    millis unheard;
};

/* All that arrived before this `listened` time has been taken in. */
static inline millis heard_until(struct moment now)
{
    return now.listened - now.unheard;
}

struct charge {
    millis spent;
    millis refund;
};

struct clock {
    millis left; /* as of `since` */
    bool running;
    struct moment since;
    struct charge charge; /* gathered since clock_take_charge */
    millis allowance;     /* after each clock_take_charge, it runs this long before `left` falls */
    millis allowance_used;
};

/* Starts or stops the clock; asking for what holds already changes nothing. It is charged from the moment of
 * the start until heard_until the stop. A suspension in between, and a stall at the end, are its refund. */
void clock_run(struct clock *clock, bool running, struct moment now);

/* Stops the clock, and returns what it has charged since this was last called. */
struct charge clock_take_charge(struct clock *clock, struct moment now);

/* Never below zero. */
millis clock_left(const struct clock *clock, struct moment now);

/* Whether `left` is falling: it runs, and its allowance is used up. */
bool clock_is_charging(const struct clock *clock, struct moment now);

/* The `listened` time at which it reaches zero, or NEVER if it is stopped. */
millis clock_due(const struct clock *clock);

#endif
