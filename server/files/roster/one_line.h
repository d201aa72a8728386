/* A cell's lines as one: with a space between words, and nothing between Chinese characters. */
#ifndef ROSTER_ONE_LINE_H
#define ROSTER_ONE_LINE_H

#include "common/sheet/sheet.h"

/* Returns `line`. */
const char *one_line(const struct cell *cell, char line[CELL_MAX_BYTES + 1]);

/* The text lasts until the end of the enclosing block. */
#define ONE_LINE(cell) one_line(cell, (char[CELL_MAX_BYTES + 1]){0})

#endif
