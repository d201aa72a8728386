/* Comparing the words of protocols and file formats, in which the case of A to Z means nothing. People's
 * names are compared by name.h instead. */
#ifndef TEXT_ASCII_H
#define TEXT_ASCII_H

#include <stdbool.h>

bool equals_ignoring_case(const char *one, const char *other);
bool starts_ignoring_case(const char *text, const char *start);

#endif
