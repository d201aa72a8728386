/* CSV and its kin. The separator is the one that a first line `sep=;` names, or else the one that makes the
 * best row of headings: a comma, tab, semicolon, bar or full-width comma. */
#ifndef ROSTER_DELIMITED_H
#define ROSTER_DELIMITED_H

#include "server/files/roster/sheet.h"

/* `text` is UTF-8. The caller frees the sheet, even after a refusal. */
bool delimited_read(const char *text, struct sheet *sheet, struct problem *problem);

/* Whether `text` holds any of the separators. */
bool delimited_has_separator(const char *text);

#endif
