/* Files that people take for records, and that no game here reads. */
#ifndef RULES_OTHER_FORMATS_H
#define RULES_OTHER_FORMATS_H

#include "rules/game.h"

/* For a file that could not be read, as it came or as UTF-8. If it is in a format that is known, such as XQF,
 * or is no text at all, this sets the error to its name and the way out, and returns true. */
bool record_explain_other_format(const char *bytes, size_t length, struct game_error *error);

#endif
