/* What the words in a roster mean, in Chinese and English. Case, width and spacing never matter. */
#ifndef ROSTER_KNOWN_WORDS_H
#define ROSTER_KNOWN_WORDS_H

#include "server/files/roster/roster.h"

struct heading {
    enum roster_use use;
    int certainty; /* 0 for a word that is no known heading; "team name" has more than "name" */
};

struct heading heading_of(const char *text);

/* Such as "合计", "Total: 8" or "Note: …". */
bool is_footer(const char *text);

/* Whether the first line of a bare list could be a title or a heading, and not a team. */
bool could_be_title(const char *text);

/* Such as "#N/A". */
bool is_formula_error(const char *text);

/* Takes "3", "3.0", "#3", "3rd" and "3号种子", and gives 0 for "-", "无" and the like. */
bool read_seed(const char *text, int *seed);

#endif
