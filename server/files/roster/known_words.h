/* What the words in a roster's rows mean, in Chinese and English. Case, width and spacing never matter. */
#ifndef ROSTER_KNOWN_WORDS_H
#define ROSTER_KNOWN_WORDS_H

#include "server/files/roster/roster.h"

/* Such as "合计", "Total: 8" or "Note: …". */
bool is_footer(const char *text);

/* Such as "例：甲队", "（必填）", or "示例" in another column than the names. */
bool is_example(const char *text, bool in_names);

/* What a survey site writes for a question that was left open: "(空)". */
bool is_unanswered(const char *text);

/* Nothing, or such as "-" or "无". */
bool means_none(const char *text);

/* Whether the first line of a bare list could be a title or a heading, and not a team. */
bool could_be_title(const char *text);

/* Such as "#N/A". */
bool is_formula_error(const char *text);

/* Whether it shows the marks of a wrong encoding or of lost digits. Teams also choose such names as a joke.
 */
bool looks_garbled(const char *text);

/* Takes "3", "3.0", "#3", "3rd" and "3号种子", and gives 0 for "-", "无" and the like. */
bool read_seed(const char *text, int *seed);

#endif
