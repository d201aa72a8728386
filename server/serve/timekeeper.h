/* Turns readings of the system's clocks into the referee's time.
 *
 * Each turn of the loop looks at the sockets, sleeping if they are empty, and then works. The system goes on
 * receiving while the loop works or waits for a core, so that time counts: a bot whose socket is still empty
 * afterwards was thinking. But what a look finds may have come at any moment since the look before, and that
 * stretch is `unheard`. Only after a short sleep is it known to have come just now.
 *
 * Nothing arrives at a machine that is suspended. From inside, that cannot be told from any other long
 * freeze, least of all in a virtual machine. So while time matters the loop wakes every TICK_MS, and whenever
 * it has not run for a second, that time is `suspended`. No amount of work can bring this about. */
#ifndef SERVE_TIMEKEEPER_H
#define SERVE_TIMEKEEPER_H

#include "server/referee/clock.h"

enum { TICK_MS = 5, SHORTEST_SUSPENSION_MS = 1000 };

struct clock_reading {
    millis time;
    millis worked; /* the processor time that the loop has used */
};

/* How the loop's look at the sockets went. */
enum look {
    LOOK_AT_ONCE,     /* it did not sleep */
    LOOK_AFTER_SLEEP, /* it found nothing, and slept until input or the next tick */
    LOOK_AFTER_REST,  /* the same without ticks, so for any length of time */
};

/* Start with the first reading, and zeros. */
struct timekeeper {
    struct clock_reading last;
    millis unheard;
    millis since_look; /* all that came before that has been read */
};

/* Each gives what has passed since the last reading, for referee_advance. Call the first just before each
 * look, and whenever else the time is needed; call the second just after it. */
struct moment timekeeper_read(struct timekeeper *keeper, struct clock_reading reading);
struct moment timekeeper_look(struct timekeeper *keeper, struct clock_reading reading, enum look look);

#endif
