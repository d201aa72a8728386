/* A time as it is typed on the command line: "9:30" is today, and "2026-05-16 9:30" has its day. Both are in
 * this computer's time zone. */
#ifndef CLI_LOCAL_TIME_H
#define CLI_LOCAL_TIME_H

#include "common/command/options.h"
#include "common/text/buffer.h"

/* Adds it to an open object as a date of the API, or for "none" as null. False after printing a usage error.
 */
bool local_time_write(const struct arguments *arguments, const char *typed, const char *key,
                      struct text *body);

#endif
