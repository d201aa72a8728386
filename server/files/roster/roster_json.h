/* What an import says of its file, the same from a server and from a dry run without one. */
#ifndef ROSTER_ROSTER_JSON_H
#define ROSTER_ROSTER_JSON_H

#include "common/text/buffer.h"
#include "server/files/roster/roster.h"

/* Adds "format", "sheet", "columns", "notes" and "note_ids" to an open object. */
void roster_describe(struct text *out, const struct roster *roster);

#endif
