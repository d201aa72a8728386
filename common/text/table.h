/* A table for a terminal, whose columns line up whatever the script. Start with `struct table table = {0}`,
 * add cells from left to right, end each row, and end with table_free. A heading is the first row. Rows may
 * differ in length. Cells are made printable, so any bytes will do. */
#ifndef TEXT_TABLE_H
#define TEXT_TABLE_H

#include <stdbool.h>
#include <stdio.h>

#include "common/text/buffer.h"
#include "common/text/printf_like.h"

struct table {
    struct table_cell *cells;
    size_t count;
    size_t capacity;
    size_t next_column;
    size_t columns;
};

void table_cell(struct table *table, const char *text);
void table_format(struct table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* A column that holds a number is aligned to the right, heading and all. */
void table_number(struct table *table, int64_t number);

/* One cell for each of `texts`, a list ended by NULL, and the end of the row. */
void table_row(struct table *table, const char *const texts[]);
void table_end_row(struct table *table);

/* Two spaces part the columns, and no line ends with a space. */
void table_write(const struct table *table, struct text *out);
void table_print(const struct table *table, FILE *stream);

void table_free(struct table *table);

/* How many columns of a terminal printable UTF-8 takes. */
size_t display_width(const char *text);

#endif
