/* The little that we read of a formula's text: enough to tell what a saved 0 means. */
#ifndef SHEET_XLSX_FORMULA_H
#define SHEET_XLSX_FORMULA_H

#include <stdbool.h>

/* Reads "B7" or "$B$7", and returns what follows it, or NULL. */
const char *xlsx_read_place(const char *text, int *row, int *column);

/* Whether it works a number out, as A1-1 and COUNT(A:A) do. Any other formula may hand on the content of a
 * cell, as Sheet2!A1, VLOOKUP and IF do, and gives 0 if that cell is empty. */
bool xlsx_formula_calculates(const char *formula);

#endif
