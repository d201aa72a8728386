#include "server/files/roster/heading_row.h"

static bool is_better(struct heading one, struct heading other)
{
    if (other.certainty > 0 && one.of_person != other.of_person)
        return other.of_person;
    return one.certainty != other.certainty ? one.certainty > other.certainty : one.language > other.language;
}

static bool mentions_team(const struct row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (heading_mentions_team(row->cells[i].text))
            return true;
    return false;
}

bool header_read(const struct row *row, struct header *header)
{
    *header = (struct header){.row = row};
    for (const struct cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        struct heading heading = heading_of(cell->text);
        if (heading.certainty > 0)
            header->known++;
        if (heading.use != ROSTER_IGNORED && !cell->hidden &&
            is_better(heading, header->headings[heading.use])) {
            header->headings[heading.use] = heading;
            header->cells[heading.use] = cell;
        }
    }
    if (!header->headings[ROSTER_NAME].of_person)
        return header->cells[ROSTER_NAME] != NULL;
    if (mentions_team(row))
        header->cells[ROSTER_NAME] = NULL;
    return false;
}

/* One known word may also be a team's name or a member's role, in a list without headings. */
static bool is_plausible(const struct header *header)
{
    if (header->row->count == 1 && header->headings[ROSTER_NAME].match == MATCH_DOUBTFUL)
        return false;
    return header->known > 1 || header->cells[ROSTER_NAME] || header->cells[ROSTER_SCHOOL];
}

bool header_find(const struct sheet *sheet, struct header *header)
{
    *header = (struct header){0};
    bool found = false;
    size_t widest = 0;
    for (size_t i = 0; i < sheet->row_count && i < ROWS_SEARCHED; i++) {
        struct header candidate;
        bool has_names = header_read(&sheet->rows[i], &candidate);
        /* Where the words leave doubt, only narrower rows, such as titles, can stand above the headings. */
        bool starts_table = candidate.row->count > widest && is_plausible(&candidate);
        if (candidate.row->count > widest)
            widest = candidate.row->count;
        if (has_names && (starts_table || candidate.headings[ROSTER_NAME].match == MATCH_EXACT)) {
            if (!found || candidate.known > 1 || header->row + 1 == candidate.row)
                *header = candidate;
            found = true;
            if (header->row->count > 1)
                break;
        } else if (!found && starts_table && candidate.known > header->known) {
            *header = candidate;
        }
    }
    return found;
}

bool header_read_among_teams(const struct row *row, struct header *header)
{
    header_read(row, header);
    return header->cells[ROSTER_NAME] && header->headings[ROSTER_NAME].match != MATCH_DOUBTFUL &&
           header->known > 1 && (size_t)header->known * 2 >= row->count;
}

const struct row *header_find_row(const struct sheet *sheet, int *known)
{
    struct header header;
    header_find(sheet, &header);
    *known = header.known;
    return header.row;
}
