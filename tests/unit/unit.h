/* What every C test includes: cmocka, and the way to the reference data. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "common/text/buffer.h"

/* Adds a file of the reference data, such as "einstein/perft.tsv", to `content`. Skips the test if it is
 * absent. */
void read_reference(const char *name, struct text *content);

/* Splits off the next line at its tabs, in place, and returns the number of fields: 0 at the end. */
int next_row(char **cursor, char *fields[], int most);

void check_contains(const char *text, const char *part, const char *file, int line);
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* The next of a repeatable series of numbers below `limit`. Any seed will do. */
uint32_t seeded_below(uint64_t *seed, uint32_t limit);

#endif
