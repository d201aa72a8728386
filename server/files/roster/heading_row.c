#include "server/files/roster/heading_row.h"

#include <string.h>

#include "server/files/roster/known_words.h"
#include "server/sentences.h"

enum { ROWS_SEARCHED = 100 };

bool header_read(const struct row *row, struct header *header)
{
    *header = (struct header){.row = row, .columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    for (size_t i = 0; i < row->count; i++) {
        struct heading heading = heading_of(row->cells[i].text);
        if (heading.certainty > 0)
            header->known++;
        if (heading.use != ROSTER_IGNORED && heading.certainty > header->certainty[heading.use]) {
            header->certainty[heading.use] = heading.certainty;
            header->columns[heading.use] = row->cells[i].column;
        }
    }
    return header->columns[ROSTER_NAME] != NO_COLUMN;
}

bool header_find(const struct sheet *sheet, struct header *header)
{
    bool found = false;
    for (size_t i = 0; i < sheet->row_count && i < ROWS_SEARCHED; i++) {
        struct header candidate;
        if (!header_read(&sheet->rows[i], &candidate))
            continue;
        if (!found || candidate.known > 1 || header->row + 1 == candidate.row)
            *header = candidate;
        found = true;
        if (header->row->count > 1)
            break;
    }
    return found;
}

static const struct row *first_difference(const struct sheet *sheet, const struct row *header, int left,
                                          int right)
{
    for (const struct row *row = header + 1; row < sheet->rows + sheet->row_count; row++) {
        const struct cell *one = row_cell(row, left), *other = row_cell(row, right);
        if (other && (!one || strcmp(one->text, other->text) != 0))
            return row;
    }
    return NULL;
}

bool header_check(const struct sheet *sheet, const struct header *header, struct problem *problem)
{
    static const struct wording *const contents[ROSTER_USES] = {NULL, WORDING(team_names), WORDING(schools),
                                                                WORDING(seeds)};
    for (size_t i = 0; i < header->row->count; i++) {
        const struct cell *second = &header->row->cells[i];
        struct heading heading = heading_of(second->text);
        int chosen = header->columns[heading.use];
        if (chosen == NO_COLUMN || chosen == second->column ||
            heading.certainty < header->certainty[heading.use])
            continue;
        const struct row *row = first_difference(sheet, header->row, chosen, second->column);
        char one[4], other[4];
        if (row)
            return refuse(problem,
                          SAY(roster_columns_compete, column_letters(chosen, one),
                              row_cell(header->row, chosen)->text, column_letters(second->column, other),
                              second->text, SAY_WORDING(contents[heading.use]), row->number));
    }
    return true;
}
