/* From the rows of one sheet to teams. */
#ifndef ROSTER_TEAMS_H
#define ROSTER_TEAMS_H

#include "server/files/roster/roster.h"
#include "server/files/roster/sheet.h"

/* Fills the teams, which may be none, and the columns, and adds to the notes. The caller frees the roster,
 * even after a refusal. */
bool teams_read(const struct sheet *sheet, struct roster *roster, struct problem *problem);

/* When the notes are full, the last one says so. */
void roster_note(struct roster *roster, const struct sentence *note);

#endif
