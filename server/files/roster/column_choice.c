#include "server/files/roster/column_choice.h"

#include <stdio.h>
#include <string.h>

#include "common/text/ascii.h"
#include "server/files/roster/word_lists.h"

static int column_lettered(const struct sheet *sheet, const char *word)
{
    int last = 0;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++)
        if (row->cells[row->count - 1].column > last)
            last = row->cells[row->count - 1].column;
    for (int column = 0; column <= last; column++) {
        char letters[4], range[8];
        column_letters(column, letters);
        snprintf(range, sizeof range, "%s:%s", letters, letters);
        if (equals_ignoring_case(word, letters) || equals_ignoring_case(word, range))
            return column;
    }
    return NO_COLUMN;
}

/* A visible heading that is the word, or else a hidden one. */
static int column_headed(const struct row *headings, const char *word)
{
    int hidden = NO_COLUMN;
    for (size_t i = 0; headings && i < headings->count; i++) {
        const struct cell *cell = &headings->cells[i];
        char key[NAME_KEY_SIZE];
        key_without_spaces(cell->text, key);
        if (strcmp(key, word) == 0 && !cell->hidden)
            return cell->column;
        if (strcmp(key, word) == 0)
            hidden = cell->column;
    }
    return hidden;
}

bool choice_read(const struct sheet *sheet, const struct row *headings, const char *choice,
                 struct source *source)
{
    char key[NAME_KEY_SIZE];
    key_without_spaces(choice, key);
    *source = (struct source){.translation = NO_COLUMN};
    for (char *word = key; *word;) {
        /* A heading may itself hold a plus. */
        char *rest = word + (column_headed(headings, word) == NO_COLUMN ? strcspn(word, "+") : strlen(word));
        if (*rest)
            *rest++ = '\0';
        int column = column_headed(headings, word);
        if (column == NO_COLUMN)
            column = column_lettered(sheet, word);
        if (column == NO_COLUMN || source->count == MOST_JOINED)
            return false;
        source->columns[source->count++] = column;
        word = rest;
    }
    return true;
}

bool choice_is_ambiguous(const struct row *headings, const char *choice)
{
    char key[NAME_KEY_SIZE], parts[NAME_KEY_SIZE + 2], part[NAME_KEY_SIZE + 2];
    key_without_spaces(choice, key);
    snprintf(parts, sizeof parts, "+%s+", key);
    for (size_t i = 0; headings && i < headings->count; i++) {
        const struct cell *cell = &headings->cells[i];
        key_without_spaces(cell->text, key);
        snprintf(part, sizeof part, "+%s+", key);
        if (!cell->hidden && strstr(parts, part) && column_headed(headings, key) != cell->column)
            return true;
    }
    return false;
}

const struct row *choice_find_headings(const struct sheet *sheet, const char *choice)
{
    struct source source;
    const struct row *lone_cell = NULL; /* which may be a title */
    if (!choice || choice_read(sheet, NULL, choice, &source))
        return NULL;
    for (size_t i = 0; i < sheet->row_count && i < ROWS_SEARCHED; i++) {
        const struct row *row = &sheet->rows[i];
        if (!choice_read(sheet, row, choice, &source))
            continue;
        if (row->count > 1)
            return row;
        lone_cell = lone_cell ? lone_cell : row;
    }
    return lone_cell;
}
