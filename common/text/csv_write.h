/* CSV that Excel opens correctly in any language: UTF-8 with a byte-order mark, commas and CRLF.
 *
 * Start with `struct csv_writer csv = {.out = &text}`. The buffer may be emptied at any time, for streaming.
 */
#ifndef TEXT_CSV_WRITE_H
#define TEXT_CSV_WRITE_H

#include <stdbool.h>

#include "common/text/buffer.h"

struct csv_writer {
    struct text *out;
    bool in_row;
};

/* Writes the byte-order mark. */
void csv_begin(struct csv_writer *csv);

/* Whether a spreadsheet could run the text as a formula, as with =, +, - or @ first. */
bool csv_could_run(const char *text);

/* Text that could run gets an apostrophe in front. Bytes that are not UTF-8 become U+FFFD. NULL gives an
 * empty cell. */
void csv_text(struct csv_writer *csv, const char *text);
void csv_number(struct csv_writer *csv, int64_t number);
void csv_end_row(struct csv_writer *csv);

#endif
