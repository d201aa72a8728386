/* An xlsx workbook: a zip archive of XML parts that name each other. */
#ifndef SHEET_XLSX_H
#define SHEET_XLSX_H

#include "common/sheet/sheet.h"

/* Counted as the parts are unpacked, whatever sizes the archive claims. Pictures are never unpacked. */
enum { XLSX_MAX_UNPACKED = 32 << 20, XLSX_MAX_SHEETS = 64 };

/* Gets each worksheet in turn, for the length of the call; a hidden one is not read, and comes as NULL.
 * Returning false, with the problem set, ends the reading. */
typedef bool xlsx_visitor(void *context, const char *name, const struct sheet *sheet,
                          struct problem *problem);

bool xlsx_read(const void *bytes, size_t length, xlsx_visitor *visit, void *context, struct problem *problem);

#endif
