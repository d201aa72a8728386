/* The row of headings: where it is, and which columns its words suggest. */
#ifndef ROSTER_HEADING_ROW_H
#define ROSTER_HEADING_ROW_H

#include "common/sheet/sheet.h"
#include "server/files/roster/headings.h"

enum { ROWS_SEARCHED = 100 };

struct header {
    const struct row *row; /* NULL if the sheet has no headings */
    /* For each use, the leftmost visible cell with the best heading, or NULL. */
    const struct cell *cells[ROSTER_USES];
    struct heading headings[ROSTER_USES];
    int known; /* how many of its cells are known headings */
};

/* Returns whether the row has a heading for the names of teams. Without one, people's names stand in, unless
 * the row speaks of teams. */
bool header_read(const struct row *row, struct header *header);

/* Looks past titles, even one that is a heading by itself, such as "Teams". Returns as header_read does. If
 * that is false, the header is still the likeliest row, if any has known headings. */
bool header_find(const struct sheet *sheet, struct header *header);

/* The same as a headings_finder. */
const struct row *header_find_row(const struct sheet *sheet, int *known);

/* Whether a row below the headings is surely headings too. */
bool header_read_among_teams(const struct row *row, struct header *header);

#endif
