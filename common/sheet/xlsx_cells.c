#include "common/sheet/xlsx_cells.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sentences.h"
#include "common/sheet/xlsx_formula.h"
#include "common/sheet/xml.h"
#include "common/text/alloc.h"
#include "common/text/ascii.h"
#include "common/text/units.h"

enum { LAST_ROW = 1048576 };

/* A formula that is shared by a range of cells, or that fills one as an array, is written in the first alone.
 * So each column remembers the last formula that was written for it. */
struct column {
    bool calculates;
    int array_bottom;
};

/* A formula that was saved with the value 0. */
struct zero {
    int row, column;
    int source_row, source_column; /* if it only names a cell of this sheet; otherwise the row is 0 */
};

struct open_cell {
    char type[16];
    size_t style;
    bool has_formula, has_value, is_array;
    struct merge formula_range;
    int source_row, source_column;
};

struct cell_reader {
    const struct xlsx_tables *tables;
    struct sheet *sheet;
    int row, column;
    bool row_hidden;
    struct open_cell cell;
    struct text value;
    struct xlsx_runs inline_string;
    bool default_width_is_zero;
    bool hidden_columns[SHEET_MAX_COLUMNS];
    struct column columns[SHEET_MAX_COLUMNS];
    size_t columns_filled; /* by formulas, beside their own */
    struct zero *zeros;
    size_t zero_count, zero_capacity;
    bool has_computed_formula;
};

static bool refuse_damage(struct problem *problem, const struct sentence *cause)
{
    return refuse(problem, SAY(workbook_damaged, cause));
}

static bool read_number(const char *text, double *number)
{
    char *end;
    *number = strtod(text, &end);
    return end != text && !end[strspn(end, " \t\r\n")];
}

static bool is_zero(const char *text)
{
    double number;
    return read_number(text, &number) && number == 0;
}

static bool read_range(const char *text, struct merge *range)
{
    const char *rest = xlsx_read_place(text, &range->top, &range->left);
    return rest && *rest == ':' && xlsx_read_place(rest + 1, &range->bottom, &range->right);
}

static void open_columns(struct cell_reader *reader, const char **attributes)
{
    int64_t first, last;
    if (!read_whole(xml_attribute(attributes, "min"), &first) ||
        !read_whole(xml_attribute(attributes, "max"), &last))
        return;
    if (last > SHEET_MAX_COLUMNS)
        last = SHEET_MAX_COLUMNS;
    bool hidden = xml_flag(attributes, "hidden") || is_zero(xml_attribute(attributes, "width"));
    if (first >= 1 && first <= last)
        memset(&reader->hidden_columns[first - 1], hidden, (size_t)(last - first + 1));
}

/* A row or a cell that does not give its place follows the one before. */
static bool open_row(struct cell_reader *reader, const char **attributes, struct problem *problem)
{
    const char *given = xml_attribute(attributes, "r");
    int64_t number = reader->row + 1;
    if ((*given && !read_whole(given, &number)) || number < 1 || number > LAST_ROW)
        return refuse_damage(problem, SAY(xlsx_bad_row_number));
    reader->row = (int)number;
    reader->column = -1;
    reader->row_hidden = xml_flag(attributes, "hidden") || is_zero(xml_attribute(attributes, "ht"));
    return true;
}

static bool open_cell(struct cell_reader *reader, const char **attributes, struct problem *problem)
{
    const char *place = xml_attribute(attributes, "r");
    reader->column++;
    if ((*place && !xlsx_read_place(place, &reader->row, &reader->column)) ||
        reader->column >= SHEET_MAX_COLUMNS)
        return refuse_damage(problem, SAY(xlsx_bad_cell_address));
    if (reader->row == 0)
        return refuse_damage(problem, SAY(xlsx_cell_outside_row));
    int64_t style = 0;
    read_whole(xml_attribute(attributes, "s"), &style);
    reader->cell = (struct open_cell){.style = (size_t)style};
    snprintf(reader->cell.type, sizeof reader->cell.type, "%s", xml_attribute(attributes, "t"));
    text_cut(&reader->value, 0);
    text_cut(&reader->inline_string.text, 0);
    return true;
}

static void open_formula(struct open_cell *cell, const char **attributes)
{
    cell->has_formula = true;
    cell->is_array = xml_is(xml_attribute(attributes, "t"), "array");
    if (!read_range(xml_attribute(attributes, "ref"), &cell->formula_range))
        cell->formula_range = (struct merge){0};
}

static bool open_in_sheet(void *context, const char *element, const char **attributes,
                          struct problem *problem)
{
    struct cell_reader *reader = context;
    struct merge merge;
    xlsx_runs_open(&reader->inline_string, element);
    if (xml_is(element, "row"))
        return open_row(reader, attributes, problem);
    if (xml_is(element, "c"))
        return open_cell(reader, attributes, problem);
    if (xml_is(element, "mergeCell") && read_range(xml_attribute(attributes, "ref"), &merge))
        return sheet_add_merge(reader->sheet, merge, problem);
    if (xml_is(element, "f"))
        open_formula(&reader->cell, attributes);
    if (xml_is(element, "sheetFormatPr"))
        reader->default_width_is_zero = is_zero(xml_attribute(attributes, "defaultColWidth"));
    if (xml_is(element, "cols") && reader->default_width_is_zero) /* it lists those that show */
        memset(reader->hidden_columns, true, sizeof reader->hidden_columns);
    if (xml_is(element, "col"))
        open_columns(reader, attributes);
    return true;
}

static bool close_formula(struct cell_reader *reader, const char *formula, struct problem *problem)
{
    struct open_cell *cell = &reader->cell;
    if (!*formula || reader->column < 0)
        return true;
    const char *rest = xlsx_read_place(formula, &cell->source_row, &cell->source_column);
    if (!rest || *rest)
        cell->source_row = 0;
    struct column column = {.calculates = xlsx_formula_calculates(formula),
                            .array_bottom = cell->is_array ? cell->formula_range.bottom : 0};
    reader->columns[reader->column] = column;
    for (int i = reader->column + 1; i <= cell->formula_range.right && i < SHEET_MAX_COLUMNS; i++) {
        if (++reader->columns_filled > SHEET_MAX_CELLS)
            return refuse(problem, SAY(sheet_too_large));
        reader->columns[i] = column;
    }
    return true;
}

static void remember_zero(struct cell_reader *reader)
{
    reader->zeros =
        must_grow(reader->zeros, &reader->zero_capacity, reader->zero_count + 1, sizeof *reader->zeros);
    reader->zeros[reader->zero_count++] = (struct zero){.row = reader->row,
                                                        .column = reader->column,
                                                        .source_row = reader->cell.source_row,
                                                        .source_column = reader->cell.source_column};
}

static bool add_cell(struct cell_reader *reader, const char *text, enum cell_kind kind,
                     struct problem *problem)
{
    if (!sheet_add(reader->sheet, reader->row, reader->column, text, kind, problem))
        return false;
    struct row *row = sheet_open_row(reader->sheet, reader->row);
    if (row) {
        struct cell *last = &row->cells[row->count - 1];
        row->hidden = reader->row_hidden;
        last->hidden = reader->hidden_columns[last->column];
    }
    return true;
}

static bool add_number(struct cell_reader *reader, const char *value, struct problem *problem)
{
    const struct column *column = &reader->columns[reader->column];
    char text[NUMBER_TEXT_SIZE];
    double number;
    if (!read_number(value, &number))
        return add_cell(reader, value, CELL_FORMATTED, problem);
    if (number == 0 && (reader->cell.has_formula || reader->row <= column->array_bottom)) {
        remember_zero(reader);
        if (!column->calculates)
            return add_cell(reader, "0", CELL_FALSE_ZERO, problem);
    }
    return add_cell(reader, text, number_show(&reader->tables->styles, reader->cell.style, number, text),
                    problem);
}

/* "2026-01-02T00:00:00Z" becomes 2026-01-02. */
static bool add_iso_date(struct cell_reader *reader, const char *value, struct problem *problem)
{
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(value, ".Z"), value);
    char *time = strchr(text, 'T');
    if (time)
        *time = time > text && xml_is(time, "T00:00:00") ? '\0' : ' ';
    return add_cell(reader, text, CELL_DATE, problem);
}

static bool add_shared_string(struct cell_reader *reader, const char *value, struct problem *problem)
{
    const struct xlsx_tables *tables = reader->tables;
    double index;
    if (!read_number(value, &index) || !(index >= 0 && index < (double)tables->string_count))
        return refuse_damage(problem, SAY(xlsx_text_missing));
    return add_cell(reader, tables->strings.data + tables->starts[(size_t)index], CELL_TEXT, problem);
}

static bool close_cell(struct cell_reader *reader, struct problem *problem)
{
    const struct open_cell *cell = &reader->cell;
    const char *value = text_string(&reader->value), *string = text_string(&reader->inline_string.text);
    if (reader->column < 0)
        return refuse_damage(problem, SAY(xlsx_row_inside_cell));
    if (*string && (xml_is(cell->type, "inlineStr") || !*value))
        return add_cell(reader, string, CELL_TEXT, problem);
    bool gives_empty_string = cell->has_value && xml_is(cell->type, "str");
    if (!*value)
        return !cell->has_formula || gives_empty_string || add_cell(reader, "=", CELL_UNCOMPUTED, problem);
    if (cell->has_formula && !is_zero(value))
        reader->has_computed_formula = true;
    if (xml_is(cell->type, "s"))
        return add_shared_string(reader, value, problem);
    if (xml_is(cell->type, "n") || !*cell->type)
        return add_number(reader, value, problem);
    if (xml_is(cell->type, "d"))
        return add_iso_date(reader, value, problem);
    if (xml_is(cell->type, "b"))
        value = is_zero(value) || equals_ignoring_case(value, "false") ? "FALSE" : "TRUE";
    return add_cell(reader, value, xml_is(cell->type, "e") ? CELL_ERROR : CELL_TEXT, problem);
}

static bool close_in_sheet(void *context, const char *element, const char *text, struct problem *problem)
{
    struct cell_reader *reader = context;
    xlsx_runs_close(&reader->inline_string, element, text);
    if (xml_is(element, "f"))
        return close_formula(reader, text, problem);
    if (xml_is(element, "v")) {
        xlsx_add_unescaped(&reader->value, text);
        reader->cell.has_value = true;
    }
    return !xml_is(element, "c") || close_cell(reader, problem);
}

/* Once the whole sheet is known, some zeros prove to be true, and some to stand for a value that was never
 * computed: libraries that write workbooks save every formula with a 0. */
static void settle_zeros(struct cell_reader *reader)
{
    bool none_computed = reader->tables->computed_on_opening && !reader->has_computed_formula;
    for (size_t i = 0; i < reader->zero_count; i++) {
        const struct zero *zero = &reader->zeros[i];
        struct cell *cell = sheet_cell(reader->sheet, zero->row, zero->column);
        const struct cell *source = sheet_cell(reader->sheet, zero->source_row, zero->source_column);
        if (source)
            cell->kind = is_zero(source->text) ? source->kind : CELL_UNCOMPUTED;
        else if (none_computed && zero->source_row == 0)
            cell->kind = CELL_UNCOMPUTED;
    }
}

bool xlsx_read_cells(const struct text *xml, const struct xlsx_tables *tables, struct sheet *sheet,
                     struct problem *problem)
{
    struct cell_reader *reader = must_alloc(1, sizeof *reader);
    reader->tables = tables;
    reader->sheet = sheet;
    reader->column = -1;
    bool sound =
        xml_read(xml, (struct xml_handlers){.open = open_in_sheet, .close = close_in_sheet}, reader, problem);
    if (sound)
        settle_zeros(reader);
    text_free(&reader->value);
    text_free(&reader->inline_string.text);
    free(reader->zeros);
    free(reader);
    return sound;
}
