/* One worksheet of an xlsx workbook. */
#ifndef SHEET_XLSX_CELLS_H
#define SHEET_XLSX_CELLS_H

#include "common/sheet/xlsx_tables.h"

bool xlsx_read_cells(const struct text *xml, const struct xlsx_tables *tables, struct sheet *sheet,
                     struct problem *problem);

#endif
