/* Picking the API's replies apart, to show them. What is absent or of the wrong type reads as NULL, "" or 0.
 */
#ifndef CLI_REPLY_H
#define CLI_REPLY_H

#include "common/json/read.h"
#include "common/text/table.h"

/* A list of words, ended by NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The first item of the list, or member of the object, that `key` names. Go on with `->next`. */
const cJSON *first_of(const cJSON *object, const char *key);

bool has_word(const cJSON *object, const char *key, const char *word);

/* The games that side 0 or 1 has won, by the "score" of a match or a fixture. */
int wins_of(const cJSON *match, int side);

/* One cell for each of the object's members that `keys` names. A null or absent one is empty. */
void table_members(struct table *table, const cJSON *object, const char *const keys[]);

/* A table of those members of each object, under the keys as headings. */
void print_objects(const cJSON *objects, const char *const keys[]);

#endif
