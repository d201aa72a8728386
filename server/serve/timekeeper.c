#include "server/serve/timekeeper.h"

#include <time.h>

struct moment timekeeper_read(struct timekeeper *keeper, millis reading)
{
    millis gap = reading - keeper->last;
    keeper->last = reading;
    if (keeper->ticking && gap > LONGEST_GAP_MS)
        return (struct moment){TICK_MS, gap - TICK_MS};
    return (struct moment){gap, 0};
}

static millis read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return SECONDS(time.tv_sec) + time.tv_nsec / 1000000;
}

millis monotonic_now(void)
{
    return read_clock(CLOCK_BOOTTIME);
}

millis date_now(void)
{
    return read_clock(CLOCK_REALTIME);
}
