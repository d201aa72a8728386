/* The parts of a workbook that hold cells: the shared strings, the number formats and the worksheets. */
#ifndef ROSTER_XLSX_CELLS_H
#define ROSTER_XLSX_CELLS_H

#include "common/text/buffer.h"
#include "server/files/roster/sheet.h"

/* What cells refer to by number. Start it at zero and end with xlsx_tables_free. */
struct xlsx_tables {
    struct text strings; /* each ended by a NUL */
    uint32_t *starts;
    size_t string_count;
    size_t string_capacity;
    struct text styles; /* a byte each: the least digits that it shows, or that it shows no plain number */
};

bool xlsx_read_strings(const struct text *xml, struct xlsx_tables *tables, struct problem *problem);
bool xlsx_read_styles(const struct text *xml, struct xlsx_tables *tables, struct problem *problem);
bool xlsx_read_cells(const struct text *xml, const struct xlsx_tables *tables, struct sheet *sheet,
                     struct problem *problem);
void xlsx_tables_free(struct xlsx_tables *tables);

#endif
