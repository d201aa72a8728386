/* From the cells of one row to a team. */
#ifndef ROSTER_TEAM_CELLS_H
#define ROSTER_TEAM_CELLS_H

#include "server/files/roster/columns.h"

/* Rows of one kind, for one note about them all. */
struct tally {
    int first_row, last_row;
    size_t count;
};

struct team_reader {
    const struct sheet *sheet;
    const struct roster_choices *choices;
    struct layout layout;
    struct roster *roster;
    struct tally line_breaks, false_zeros, translations;
};

/* The first cell with something in it that the row itself has for that use, or NULL. */
const struct cell *team_cell(const struct team_reader *reader, const struct row *row, enum roster_use use);

/* Adds the row's faults to the roster. Returns whether the team has a sound name. */
bool team_read(struct team_reader *reader, const struct row *row, struct roster_team *team);

/* After the last row. */
void team_reader_add_notes(struct team_reader *reader);

#endif
