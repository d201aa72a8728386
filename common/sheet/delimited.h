/* CSV and its kin. The separator is the one that a first line `sep=;` names, or else the one that makes the
 * best row of headings: a comma, tab, semicolon, bar or full-width comma. */
#ifndef SHEET_DELIMITED_H
#define SHEET_DELIMITED_H

#include "common/sheet/sheet.h"

/* The row of headings, or NULL. `known` is how many of its cells are headings that the caller knows. */
typedef const struct row *headings_finder(const struct sheet *sheet, int *known);

/* `text` is UTF-8. The caller frees the sheet, even after a refusal. */
bool delimited_read(const char *text, headings_finder *find_headings, struct sheet *sheet,
                    struct problem *problem);

/* Whether `text` holds any of the separators. */
bool delimited_has_separator(const char *text);

#endif
