#include "server/serve/timekeeper.h"

static struct moment pass(struct timekeeper *keeper, struct clock_reading reading, bool at_rest)
{
    millis gap = reading.time - keeper->last.time;
    millis not_running = gap - (reading.worked - keeper->last.worked);
    millis suspended = !at_rest && not_running >= SHORTEST_SUSPENSION_MS ? not_running : 0;
    keeper->last = reading;
    keeper->unheard += gap - suspended;
    keeper->since_look += gap - suspended;
    return (struct moment){.listened = gap - suspended, .suspended = suspended, .unheard = keeper->unheard};
}

struct moment timekeeper_read(struct timekeeper *keeper, struct clock_reading reading)
{
    return pass(keeper, reading, false);
}

struct moment timekeeper_look(struct timekeeper *keeper, struct clock_reading reading, enum look look)
{
    struct moment passed = pass(keeper, reading, look == LOOK_AFTER_REST);
    /* After a look that took too long, all that is certain is that it was made after it began. */
    bool stalled = look != LOOK_AFTER_REST && passed.listened > LONGEST_GAP_MS;
    millis since_this_look = stalled ? passed.listened : 0;
    keeper->unheard = look == LOOK_AT_ONCE ? keeper->since_look : since_this_look;
    keeper->since_look = since_this_look;
    passed.unheard = keeper->unheard;
    return passed;
}
