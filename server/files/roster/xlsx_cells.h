/* One worksheet of an xlsx workbook. */
#ifndef ROSTER_XLSX_CELLS_H
#define ROSTER_XLSX_CELLS_H

#include "server/files/roster/xlsx_tables.h"

bool xlsx_read_cells(const struct text *xml, const struct xlsx_tables *tables, struct sheet *sheet,
                     struct problem *problem);

#endif
