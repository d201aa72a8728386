/* The kept columns of an event's teams, for the lists that only organisers may read. Teams may come from
 * rosters with different columns, so the table has those of every team that has been read. */
#ifndef VIEWS_KEPT_TABLE_H
#define VIEWS_KEPT_TABLE_H

#include "server/views/event_view.h"
#include "server/views/spreadsheet.h"

/* Start with zeros, and read each team once before writing the headings. */
struct kept_table {
    struct kept_table_column {
        struct text heading;
        struct text value; /* of the team last read */
    } * list;
    size_t count, capacity;
};

void kept_table_read(struct kept_table *columns, const struct event_view *view, int entry);
void kept_table_free(struct kept_table *columns);

/* Each adds its cells to a row, and ends the row. */
void kept_table_write_headings(const struct kept_table *columns, struct spreadsheet *sheet);
void kept_table_write_values(const struct kept_table *columns, struct spreadsheet *sheet);

#endif
