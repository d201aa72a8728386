#include "server/views/kept_table.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/store/kept_columns.h"

static void take_cell(void *context, const char *heading, const char *value)
{
    struct kept_table *columns = context;
    size_t i = 0;
    while (i < columns->count && strcmp(text_string(&columns->list[i].heading), heading) != 0)
        i++;
    if (i == columns->count) {
        columns->list = must_grow(columns->list, &columns->capacity, ++columns->count, sizeof *columns->list);
        columns->list[i] = (struct kept_table_column){0};
        text_add(&columns->list[i].heading, heading);
    }
    text_add(&columns->list[i].value, value);
}

void kept_table_read(struct kept_table *columns, const struct event_view *view, int entry)
{
    for (size_t i = 0; i < columns->count; i++)
        text_free(&columns->list[i].value);
    read_kept_cells(view->database, view->teams[entry].id, view->stored.terms.id, take_cell, columns);
}

void kept_table_free(struct kept_table *columns)
{
    for (size_t i = 0; i < columns->count; i++) {
        text_free(&columns->list[i].heading);
        text_free(&columns->list[i].value);
    }
    free(columns->list);
}

void kept_table_write_headings(const struct kept_table *columns, struct spreadsheet *sheet)
{
    for (size_t i = 0; i < columns->count; i++)
        spreadsheet_text(sheet, text_string(&columns->list[i].heading));
    spreadsheet_end_row(sheet);
}

void kept_table_write_values(const struct kept_table *columns, struct spreadsheet *sheet)
{
    for (size_t i = 0; i < columns->count; i++)
        spreadsheet_text(sheet, text_string(&columns->list[i].value));
    spreadsheet_end_row(sheet);
}
