/* The system's clocks. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stddef.h>

#include "common/text/units.h"

#define NS_A_MS UINT64_C(1000000)

/* It goes on through a suspend, and a change of date does not move it. */
millis monotonic_now(void);

/* Since 1970. */
millis date_now(void);

/* The processor time that the calling thread has used. */
uint64_t thread_time_ns(void);

/* Writes a date in this machine's time zone, by a format of strftime, or else "". Returns `text`. */
const char *write_local_date(millis date, const char *format, char *text, size_t size);

#endif
