/* A grid of text, whichever format it came from. Only cells with something in them are kept. Start with
 * `struct sheet sheet = {0}` and end with sheet_free. Rows count from 1 and columns from 0. */
#ifndef SHEET_SHEET_H
#define SHEET_SHEET_H

#include <stddef.h>

#include "common/text/problem.h"

enum {
    SHEET_MAX_ROWS = 20000,
    SHEET_MAX_COLUMNS = 16384,
    SHEET_MAX_CELLS = 400000,
    SHEET_MAX_MERGES = 10000,
    SHEET_MAX_TEXT = 16 << 20,
    CELL_MAX_BYTES = 512, /* more than any name; the rest of a cell is dropped */
};

enum cell_kind {
    CELL_TEXT,
    CELL_FORMATTED, /* a number that is shown otherwise than its text, such as 1,000.00, or has lost digits */
    CELL_DATE,      /* a date or a time, as 2026-01-02 or 09:30:00 or both */
    CELL_ERROR,     /* such as #N/A */
    CELL_FALSE_ZERO, /* the 0 that a formula gives for an empty cell */
    CELL_UNCOMPUTED, /* a formula saved without its value */
};

struct cell {
    char *text; /* UTF-8 without outer spaces, never empty */
    int column;
    enum cell_kind kind;
    bool hidden; /* its column is */
};

struct row {
    struct cell *cells; /* at least one, from left to right */
    size_t count;
    size_t capacity;
    int number;
    int fields; /* in a text file, how many it has, empty ones included; otherwise 0 */
    bool hidden;
    bool misquoted; /* in a text file: its quotation marks leave its cells in doubt */
};

struct merge {
    int top, left, bottom, right;
};

struct sheet {
    struct row *rows;
    size_t row_count;
    size_t row_capacity;
    struct merge *merges;
    size_t merge_count;
    size_t merge_capacity;
    size_t cell_count;
    size_t text_size;
};

/* Cells must come in reading order. Refuses one that does not, or that passes a limit. */
bool sheet_add(struct sheet *sheet, int row, int column, const char *text, enum cell_kind kind,
               struct problem *problem);
bool sheet_add_merge(struct sheet *sheet, struct merge merge, struct problem *problem);

/* The row added last, if it has that number. */
struct row *sheet_open_row(struct sheet *sheet, int number);

/* Each gives NULL for none. */
struct cell *sheet_cell(struct sheet *sheet, int row, int column);
const struct row *sheet_row(const struct sheet *sheet, int number);
const struct cell *row_cell(const struct row *row, int column);
const struct merge *sheet_merge_at(const struct sheet *sheet, int row, int column);
/* What shows at a place: in cells merged down a column, the top one. */
const struct cell *sheet_shown(const struct sheet *sheet, const struct row *row, int column);

/* Whether they have the same text in the same columns. */
bool rows_are_same(const struct row *one, const struct row *other);

/* Returns `letters`. */
const char *column_letters(int column, char letters[4]);

void sheet_free(struct sheet *sheet);

#endif
