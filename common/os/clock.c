#include "common/os/clock.h"

#include <time.h>

/* libuv's only clock stands still while the machine is suspended. */
static uint64_t read_ns(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * 1000 * NS_A_MS + (uint64_t)time.tv_nsec;
}

millis monotonic_now(void)
{
    return (millis)(read_ns(CLOCK_BOOTTIME) / NS_A_MS);
}

millis date_now(void)
{
    return (millis)(read_ns(CLOCK_REALTIME) / NS_A_MS);
}

uint64_t thread_time_ns(void)
{
    return read_ns(CLOCK_THREAD_CPUTIME_ID);
}

const char *write_local_date(millis date, const char *format, char *text, size_t size)
{
    time_t seconds = (time_t)(date / 1000);
    struct tm local;
    if (!localtime_r(&seconds, &local) || !strftime(text, size, format, &local))
        text[0] = '\0';
    return text;
}
