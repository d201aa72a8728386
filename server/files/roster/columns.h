/* Which columns of a sheet are read: those that the organiser chose, and else what the headings suggest. */
#ifndef ROSTER_COLUMNS_H
#define ROSTER_COLUMNS_H

#include "server/files/roster/heading_row.h"

enum { MOST_JOINED = 4, NO_COLUMN = -1 };

/* The columns whose cells, joined by spaces, give one value. */
struct source {
    int columns[MOST_JOINED];
    int count;
    int translation; /* the same in another language, for where they are empty; or NO_COLUMN */
};

struct layout {
    const struct row *headings; /* NULL for none */
    struct source sources[ROSTER_USES];
};

/* Returns whether the headings name the teams' column, in known words or in the organiser's. */
bool columns_find_headings(const struct sheet *sheet, const struct roster_choices *choices,
                           struct header *header);

/* Whether the sheet has such headings, and rows under them. */
bool columns_promise_teams(const struct sheet *sheet, const struct roster_choices *choices);

/* For a sheet that is not empty. Lists its columns in the roster, and adds notes. False after adding faults.
 */
bool columns_find(const struct sheet *sheet, const struct roster_choices *choices, struct layout *layout,
                  struct roster *roster);

/* The same under headings that come again further down, but it lists nothing. */
bool columns_under(const struct sheet *sheet, const struct header *header,
                   const struct roster_choices *choices, struct layout *layout, struct roster *roster);

#endif
