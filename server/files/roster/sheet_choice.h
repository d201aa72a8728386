/* Which sheet of a workbook holds the teams. */
#ifndef ROSTER_SHEET_CHOICE_H
#define ROSTER_SHEET_CHOICE_H

#include "server/files/roster/roster.h"

/* Lists the workbook's sheets in the roster, and reads the teams of the one that the organiser chose, or else
 * of the one whose headings promise teams. Refuses a file that cannot be read, or a doubt between sheets. */
bool sheet_choose_and_read(const char *bytes, size_t length, const struct roster_choices *choices,
                           struct roster *roster, struct problem *problem);

#endif
