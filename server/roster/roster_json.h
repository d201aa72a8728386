/* What an import says of its file, the same from a server and from a dry run without one. */
#ifndef SERVER_ROSTER_ROSTER_JSON_H
#define SERVER_ROSTER_ROSTER_JSON_H

#include "server/roster/roster.h"
#include "text/buffer.h"

/* Adds "format", "sheet", "columns" and "notes" to an open object. */
void roster_describe(struct text *out, const struct roster *roster);

#endif
