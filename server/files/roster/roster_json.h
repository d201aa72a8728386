/* What an import says of its file, the same from a server and from a dry run without one. */
#ifndef ROSTER_ROSTER_JSON_H
#define ROSTER_ROSTER_JSON_H

#include "common/text/buffer.h"
#include "server/files/roster/roster.h"

/* What the API calls each choice of columns. */
extern const char *const roster_column_parameters[ROSTER_USES];

/* What it calls a column's use, or NULL. */
extern const char *const roster_use_names[ROSTER_USES];

/* Adds the members of the API's RosterReading to an open object. */
void roster_describe(struct text *out, const struct roster *roster);

#endif
