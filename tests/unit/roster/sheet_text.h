/* A workbook's sheets written out on one line, for tests to compare. */
#ifndef TESTS_UNIT_ROSTER_SHEET_TEXT_H
#define TESTS_UNIT_ROSTER_SHEET_TEXT_H

#include "common/sheet/sheet.h"
#include "common/text/buffer.h"

/* A visitor that adds to the text `context`, as in "S1: A1=name B1=date:2026-01-02 (C)1=x A1:B2;". Brackets
 * are round for a hidden column and square for a hidden row. */
static inline bool write_sheet(void *context, const char *name, const struct sheet *sheet,
                               struct problem *problem __attribute__((unused)))
{
    static const char *const kinds[] = {
        [CELL_TEXT] = "",        [CELL_FORMATTED] = "formatted:", [CELL_DATE] = "date:",
        [CELL_ERROR] = "error:", [CELL_FALSE_ZERO] = "false:",    [CELL_UNCOMPUTED] = "uncomputed:"};
    struct text *out = context;
    char letters[4], more_letters[4];
    text_format(out, "%s:%s", name, sheet ? "" : " hidden");
    for (size_t i = 0; sheet && i < sheet->row_count; i++) {
        const struct row *row = &sheet->rows[i];
        for (const struct cell *cell = row->cells; cell < row->cells + row->count; cell++) {
            text_format(out, cell->hidden ? " (%s)" : " %s", column_letters(cell->column, letters));
            text_format(out, row->hidden ? "[%d]=%s%s" : "%d=%s%s", row->number, kinds[cell->kind],
                        cell->text);
        }
    }
    for (size_t i = 0; sheet && i < sheet->merge_count; i++) {
        const struct merge *merge = &sheet->merges[i];
        text_format(out, " %s%d:%s%d", column_letters(merge->left, letters), merge->top,
                    column_letters(merge->right, more_letters), merge->bottom);
    }
    text_add(out, ";");
    return true;
}

#endif
