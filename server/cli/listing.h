/* What the commands that list or change stored things share. */
#ifndef CLI_LISTING_H
#define CLI_LISTING_H

#include "server/cli/client.h"
#include "text/table.h"

/* --event and --team. */
extern const struct flag filter_flags[];

/* Adds whichever of --event, --match, --team and --state were given, in the form that client_get_all takes.
 */
void add_filters(const struct arguments *arguments, struct text *query);

/* The body of a command that prints one filtered list. */
int run_listing(const struct arguments *arguments, const char *path, void (*print)(const cJSON *reply));

/* The first operand, which is the id of a `what`. False after printing a usage error. */
bool operand_id(const struct arguments *arguments, const char *what, int64_t *id);

/* --why, and its text. NULL after printing a usage error. */
extern const struct flag why_flags[];
const char *flag_why(const struct arguments *arguments);

/* One cell for each of the object's members that `keys` names. A null or absent one is empty. */
void table_members(struct table *table, const cJSON *object, const char *const keys[]);

/* A table of those members of each object, under the keys as headings. */
void print_objects(const cJSON *objects, const char *const keys[]);

#endif
