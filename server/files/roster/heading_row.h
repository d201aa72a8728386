/* The row of headings: where it is, and which columns it gives. */
#ifndef ROSTER_HEADING_ROW_H
#define ROSTER_HEADING_ROW_H

#include "server/files/roster/roster.h"
#include "server/files/roster/sheet.h"

enum { NO_COLUMN = -1 };

struct header {
    const struct row *row;
    int columns[ROSTER_USES]; /* the leftmost with the most certain heading, or NO_COLUMN */
    int certainty[ROSTER_USES];
    int known; /* how many of its cells are known headings */
};

/* False unless the row has a heading for team names. */
bool header_read(const struct row *row, struct header *header);

/* Looks past titles, even one that is a heading by itself, such as "Teams". */
bool header_find(const struct sheet *sheet, struct header *header);

/* Refuses two columns with equal claims to one use, unless they hold the same. */
bool header_check(const struct sheet *sheet, const struct header *header, struct problem *problem);

#endif
