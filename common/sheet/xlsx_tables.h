/* What the cells of an xlsx workbook refer to: the shared strings and the styles. */
#ifndef SHEET_XLSX_TABLES_H
#define SHEET_XLSX_TABLES_H

#include "common/sheet/xlsx_numbers.h"
#include "common/text/buffer.h"

/* Start it at zero and end with xlsx_tables_free. */
struct xlsx_tables {
    struct text strings; /* each ended by a NUL */
    uint32_t *starts;
    size_t string_count;
    size_t string_capacity;
    struct number_styles styles;
    bool computed_on_opening; /* the workbook asks for that, as those do whose writers compute nothing */
};

bool xlsx_read_strings(const struct text *xml, struct xlsx_tables *tables, struct problem *problem);
bool xlsx_read_styles(const struct text *xml, struct xlsx_tables *tables, struct problem *problem);
void xlsx_tables_free(struct xlsx_tables *tables);

/* A string, shared or in a cell, is its runs of text without the phonetic guides above them. */
struct xlsx_runs {
    struct text text;
    bool phonetic;
};

void xlsx_runs_open(struct xlsx_runs *runs, const char *element);
void xlsx_runs_close(struct xlsx_runs *runs, const char *element, const char *text);

/* Turns each escape such as _x000D_ into its character. */
void xlsx_add_unescaped(struct text *out, const char *text);

#endif
