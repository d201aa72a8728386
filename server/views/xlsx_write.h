/* An Excel workbook of one sheet, through libxlsxwriter. Tables are written with spreadsheet.h, which uses
 * this. Start with `struct xlsx_writer xlsx = {.out = &text}` and end with xlsx_write_finish.
 *
 * Text stays text, whatever it looks like, and also when someone edits the cell. Bytes that are not UTF-8
 * become U+FFFD. The first row is bold and stays in view, and each column is as wide as its content.
 *
 * The library writes only to files. They are in the temporary folder, for their owner alone, and are gone
 * when xlsx_write_finish returns. Any thread may call it, but they take turns. */
#ifndef VIEWS_XLSX_WRITE_H
#define VIEWS_XLSX_WRITE_H

#include "common/text/buffer.h"
#include "common/text/problem.h"

struct xlsx_writer {
    struct text *out;
    struct written_cell *cells; /* those that are not empty */
    size_t cell_count;
    size_t cell_capacity;
    struct text strings; /* the cells' texts, each with its NUL */
    size_t *widths;      /* of each column's widest cell */
    size_t column_count;
    size_t column_capacity;
    uint32_t row; /* of the next cell, from 0 */
    uint16_t column;
};

/* NULL gives an empty cell. */
void xlsx_write_text(struct xlsx_writer *xlsx, const char *text);
void xlsx_write_number(struct xlsx_writer *xlsx, int64_t number);
void xlsx_write_end_row(struct xlsx_writer *xlsx);

/* Adds the file to `out`, and frees the cells. It refuses what Excel cannot hold, such as a cell of more than
 * 32,767 characters, and fails without a temporary folder that has room. */
bool xlsx_write_finish(struct xlsx_writer *xlsx, const char *sheet_name, struct problem *problem);

#endif
