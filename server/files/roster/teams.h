/* Which rows of a sheet are teams. */
#ifndef ROSTER_TEAMS_H
#define ROSTER_TEAMS_H

#include "common/sheet/sheet.h"
#include "server/files/roster/roster.h"

/* Fills the columns and the teams, which may be none and are in the file's order, and adds remarks. */
void teams_read(const struct sheet *sheet, const struct roster_choices *choices, struct roster *roster);

#endif
