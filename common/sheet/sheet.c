#include "common/sheet/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "common/sentences.h"
#include "common/text/alloc.h"
#include "common/text/name.h"
#include "common/text/utf8.h"

struct row *sheet_open_row(struct sheet *sheet, int number)
{
    struct row *last = sheet->row_count ? &sheet->rows[sheet->row_count - 1] : NULL;
    return last && last->number == number ? last : NULL;
}

static bool comes_next(const struct sheet *sheet, int number, int column)
{
    if (sheet->row_count == 0)
        return true;
    const struct row *last = &sheet->rows[sheet->row_count - 1];
    return number > last->number || (number == last->number && column > last->cells[last->count - 1].column);
}

static bool refuse_size(struct problem *problem)
{
    return refuse(problem, SAY(sheet_too_large));
}

bool sheet_add(struct sheet *sheet, int row, int column, const char *text, enum cell_kind kind,
               struct problem *problem)
{
    size_t length;
    sheet->text_size += strlen(text);
    text = name_trim(text, &length);
    if (sheet->text_size > SHEET_MAX_TEXT)
        return refuse_size(problem);
    if (length == 0)
        return true;
    if (!comes_next(sheet, row, column))
        return refuse(problem, SAY(sheet_out_of_order, row));
    struct row *open = sheet_open_row(sheet, row);
    if (column >= SHEET_MAX_COLUMNS || sheet->cell_count == SHEET_MAX_CELLS ||
        (!open && sheet->row_count == SHEET_MAX_ROWS))
        return refuse_size(problem);
    if (!open) {
        sheet->rows = must_grow(sheet->rows, &sheet->row_capacity, sheet->row_count + 1, sizeof *sheet->rows);
        open = &sheet->rows[sheet->row_count++];
        *open = (struct row){.number = row};
    }
    length = utf8_fitting_length(text, length, CELL_MAX_BYTES);
    char *copy = must_alloc(length + 1, 1);
    memcpy(copy, text, length);
    open->cells = must_grow(open->cells, &open->capacity, open->count + 1, sizeof *open->cells);
    open->cells[open->count++] = (struct cell){.text = copy, .column = column, .kind = kind};
    sheet->cell_count++;
    return true;
}

bool sheet_add_merge(struct sheet *sheet, struct merge merge, struct problem *problem)
{
    if (sheet->merge_count == SHEET_MAX_MERGES)
        return refuse_size(problem);
    sheet->merges = must_grow(sheet->merges, &sheet->merge_capacity, sheet->merge_count + 1, sizeof merge);
    sheet->merges[sheet->merge_count++] = merge;
    return true;
}

static int compare_to_column(const void *column, const void *cell)
{
    return *(const int *)column - ((const struct cell *)cell)->column;
}

static int compare_to_number(const void *number, const void *row)
{
    return *(const int *)number - ((const struct row *)row)->number;
}

struct cell *sheet_cell(struct sheet *sheet, int row, int column)
{
    struct row *found =
        sheet->rows ? bsearch(&row, sheet->rows, sheet->row_count, sizeof *found, compare_to_number) : NULL;
    return found ? bsearch(&column, found->cells, found->count, sizeof *found->cells, compare_to_column)
                 : NULL;
}

const struct row *sheet_row(const struct sheet *sheet, int number)
{
    return bsearch(&number, sheet->rows, sheet->row_count, sizeof *sheet->rows, compare_to_number);
}

const struct cell *row_cell(const struct row *row, int column)
{
    return bsearch(&column, row->cells, row->count, sizeof *row->cells, compare_to_column);
}

bool rows_are_same(const struct row *one, const struct row *other)
{
    if (one->count != other->count)
        return false;
    for (size_t i = 0; i < one->count; i++)
        if (one->cells[i].column != other->cells[i].column ||
            strcmp(one->cells[i].text, other->cells[i].text) != 0)
            return false;
    return true;
}

const struct merge *sheet_merge_at(const struct sheet *sheet, int row, int column)
{
    for (size_t i = 0; i < sheet->merge_count; i++) {
        const struct merge *merge = &sheet->merges[i];
        if (row >= merge->top && row <= merge->bottom && column >= merge->left && column <= merge->right)
            return merge;
    }
    return NULL;
}

const struct cell *sheet_shown(const struct sheet *sheet, const struct row *row, int column)
{
    const struct merge *merge = sheet_merge_at(sheet, row->number, column);
    if (merge)
        row = sheet_row(sheet, merge->top);
    return row ? row_cell(row, column) : NULL;
}

const char *column_letters(int column, char letters[4])
{
    enum { COLUMN_AA = 26, COLUMN_AAA = 26 + 26 * 26 };
    int length = 1;
    if (column >= COLUMN_AAA)
        length = 3;
    else if (column >= COLUMN_AA)
        length = 2;
    letters[length] = '\0';
    for (; length > 0; column = column / 26 - 1)
        letters[--length] = (char)('A' + column % 26);
    return letters;
}

void sheet_free(struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->row_count; i++) {
        for (size_t j = 0; j < sheet->rows[i].count; j++)
            free(sheet->rows[i].cells[j].text);
        free(sheet->rows[i].cells);
    }
    free(sheet->rows);
    free(sheet->merges);
    *sheet = (struct sheet){0};
}
