/* From the rows of one sheet to teams. */
#ifndef SERVER_ROSTER_TEAMS_H
#define SERVER_ROSTER_TEAMS_H

#include "server/roster/roster.h"
#include "server/roster/sheet.h"

/* Fills the teams, which may be none, and the columns, and adds to the notes. The caller frees the roster,
 * even after a refusal. */
bool teams_read(const struct sheet *sheet, struct roster *roster, struct problem *problem);

/* When the notes are full, the last one says so. */
void roster_note(struct roster *roster, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
