#include "common/text/table.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"

enum { COLUMN_GAP = 2 };

struct table_cell {
    char *text;
    size_t column;
    size_t width;
    bool right;
};

struct column {
    size_t width;
    bool right;
};

size_t display_width(const char *text)
{
    size_t width = 0;
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        size_t size = utf8_decode(text, left, &character);
        width += size ? (size_t)utf8proc_charwidth((utf8proc_int32_t)character) : 1;
        size = size ? size : 1;
        text += size;
        left -= size;
    }
    return width;
}

void table_cell(struct table *table, const char *text)
{
    size_t length = strlen(text);
    size_t size = length * 4 + 8;
    char *printable = must_alloc(size, 1);
    utf8_copy_printable(printable, size, text, length);
    table->cells = must_grow(table->cells, &table->capacity, table->count + 1, sizeof *table->cells);
    table->cells[table->count++] =
        (struct table_cell){printable, table->next_column++, display_width(printable), false};
    if (table->next_column > table->columns)
        table->columns = table->next_column;
}

void table_format(struct table *table, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&text, format, arguments) < 0)
        abort();
    va_end(arguments);
    table_cell(table, text);
    free(text);
}

void table_number(struct table *table, int64_t number)
{
    table_format(table, "%" PRId64, number);
    table->cells[table->count - 1].right = true;
}

void table_row(struct table *table, const char *const texts[])
{
    for (; *texts; texts++)
        table_cell(table, *texts);
    table_end_row(table);
}

void table_end_row(struct table *table)
{
    if (table->next_column == 0)
        table_cell(table, "");
    table->next_column = 0;
}

static struct column *measure_columns(const struct table *table)
{
    struct column *columns = must_alloc(table->columns, sizeof *columns);
    for (size_t i = 0; i < table->count; i++) {
        const struct table_cell *cell = &table->cells[i];
        struct column *column = &columns[cell->column];
        column->width = cell->width > column->width ? cell->width : column->width;
        column->right |= cell->right;
    }
    return columns;
}

void table_write(const struct table *table, struct text *out)
{
    struct column *columns = measure_columns(table);
    size_t spaces_due = 0;
    for (size_t i = 0; i < table->count; i++) {
        const struct table_cell *cell = &table->cells[i];
        const struct column *column = &columns[cell->column];
        size_t padding = column->width - cell->width;
        spaces_due += column->right ? padding : 0;
        if (*cell->text) {
            text_format(out, "%*s%s", (int)spaces_due, "", cell->text);
            spaces_due = 0;
        }
        spaces_due += (column->right ? 0 : padding) + COLUMN_GAP;
        if (i + 1 == table->count || cell[1].column == 0) {
            text_add_char(out, '\n');
            spaces_due = 0;
        }
    }
    free(columns);
}

void table_print(const struct table *table, FILE *stream)
{
    struct text text = {0};
    table_write(table, &text);
    fputs(text_string(&text), stream);
    text_free(&text);
}

void table_free(struct table *table)
{
    for (size_t i = 0; i < table->count; i++)
        free(table->cells[i].text);
    free(table->cells);
    *table = (struct table){0};
}
