#include "server/views/token_table.h"

const char *const token_headings[] = {"name", "school", "seed", "token", NULL};

void token_table_cell(struct spreadsheet *sheet, const struct token_row *row, enum token_column column)
{
    if (column == TOKEN_COLUMN_NAME)
        spreadsheet_text(sheet, row->name);
    else if (column == TOKEN_COLUMN_SCHOOL)
        spreadsheet_text(sheet, row->school);
    else if (column == TOKEN_COLUMN_SEED && row->seed)
        spreadsheet_number(sheet, row->seed);
    else if (column == TOKEN_COLUMN_TOKEN)
        spreadsheet_text(sheet, row->token);
    else
        spreadsheet_text(sheet, NULL);
}
