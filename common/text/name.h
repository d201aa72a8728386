/* The names that people give to teams, schools and events. A name is shown as it was typed, and compared by
 * its key. */
#ifndef TEXT_NAME_H
#define TEXT_NAME_H

#include <stddef.h>

#include "common/text/problem.h"

enum { NAME_MAX_CHARACTERS = 100, NAME_SIZE = 404, NAME_KEY_SIZE = 1024 };

/* Trims outer spaces of every kind and keeps the rest as typed. Refuses invalid UTF-8, control characters, a
 * name that is too long for itself or for its key, and one that shows nothing; if `may_be_empty`, that last
 * becomes "". `what` starts the message: "a team's name". `name` may be `raw`. */
bool name_clean(const struct sentence *what, const char *raw, bool may_be_empty, char name[NAME_SIZE],
                struct problem *problem);

/* Names that differ only in case, width, outer spaces or invisible characters get one key; a run of inner
 * spaces counts as one. Takes any bytes and gives UTF-8: stray bytes become U+FFFD, and the key of a name
 * that name_clean refuses may be cut short. */
void name_key(const char *name, char key[NAME_KEY_SIZE]);

/* Whether they have one key. */
bool names_are_same(const char *one, const char *other);

/* Returns where `raw` starts without its outer spaces, and sets the `length` that is left. */
const char *name_trim(const char *raw, size_t *length);

#endif
