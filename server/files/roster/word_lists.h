/* Lists of words, each written as one string with a space after every word. */
#ifndef ROSTER_WORD_LISTS_H
#define ROSTER_WORD_LISTS_H

#include "common/text/name.h"

enum word_match { WHOLE, START, ANYWHERE };

/* The length of the first of `words` that `text` has, or 0. */
size_t find_word(const char *words, const char *text, enum word_match match);

/* The form in which a cell is compared with such words: its name_key, without spaces. */
void key_without_spaces(const char *text, char key[NAME_KEY_SIZE]);

#endif
