/* A choice of columns as the organiser writes it: see `struct roster_choices`. */
#ifndef ROSTER_COLUMN_CHOICE_H
#define ROSTER_COLUMN_CHOICE_H

#include "server/files/roster/columns.h"

/* False unless each part names a column. A heading goes before a letter. `headings` may be NULL. */
bool choice_read(const struct sheet *sheet, const struct row *headings, const char *choice,
                 struct source *source);

/* Whether it names a heading that two visible columns have. */
bool choice_is_ambiguous(const struct row *headings, const char *choice);

/* The row that has the headings which a choice names. NULL if none has, or if it names only letters. */
const struct row *choice_find_headings(const struct sheet *sheet, const char *choice);

#endif
