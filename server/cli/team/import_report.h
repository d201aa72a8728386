/* Telling the organiser how a roster was read. `reading` is the API's RosterReading. */
#ifndef CLI_TEAM_IMPORT_REPORT_H
#define CLI_TEAM_IMPORT_REPORT_H

#include <cJSON.h>

#include "common/command/options.h"

void import_print_reading(const cJSON *reading);
void import_print_warnings(const cJSON *reading);

/* On standard error: a line for each fault, and then the flags that could mend them. */
void import_print_faults(const struct arguments *arguments, const cJSON *reading);

#endif
