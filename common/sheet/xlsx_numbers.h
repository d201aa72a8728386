/* How a workbook shows its numbers. A cell names a style, a style names a format, and a format is a code such
 * as "000" or "yyyy/m/d". Start with `struct number_styles styles = {0}` and end with number_styles_free. */
#ifndef SHEET_XLSX_NUMBERS_H
#define SHEET_XLSX_NUMBERS_H

#include <stdint.h>

#include "common/sheet/sheet.h"

enum { NUMBER_TEXT_SIZE = 64 };

struct number_styles {
    char **codes;      /* by format, of those that the workbook defines */
    uint16_t *formats; /* by style */
    size_t count;
    size_t capacity;
    bool days_from_1904;
};

void number_styles_define(struct number_styles *styles, uint16_t format, const char *code);
void number_styles_add(struct number_styles *styles, uint16_t format);
void number_styles_free(struct number_styles *styles);

/* CELL_TEXT if `text` is what people see, colours and padding aside. Otherwise CELL_DATE with the date, or
 * CELL_FORMATTED with the bare number. A number of over 15 digits, of which a spreadsheet has dropped the
 * last, is CELL_FORMATTED and has an exponent. */
enum cell_kind number_show(const struct number_styles *styles, size_t style, double number,
                           char text[NUMBER_TEXT_SIZE]);

#endif
