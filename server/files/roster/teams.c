#include "server/files/roster/teams.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/files/roster/delimited.h"
#include "server/files/roster/heading_row.h"
#include "server/files/roster/known_words.h"
#include "server/sentences.h"

struct reader {
    const struct sheet *sheet;
    struct header header; /* its row is NULL for a bare list of names */
    struct roster *roster;
    size_t capacity;
    size_t teams_with_details; /* those whose row holds more than the name */
};

void roster_note(struct roster *roster, const struct sentence *note)
{
    if (roster->note_count == ROSTER_MAX_NOTES)
        roster->notes[ROSTER_MAX_NOTES - 1] = *SAY(note_more);
    else
        sentence_copy_printable(&roster->notes[roster->note_count++], note);
}

static bool leave_out(struct reader *reader, const struct row *row, const struct sentence *why)
{
    roster_note(reader->roster, SAY(note_row_left_out, row->number, why));
    return true;
}

static const struct cell *own_cell(const struct reader *reader, const struct row *row, enum roster_use use)
{
    return row_cell(row, reader->header.columns[use]);
}

static bool is_seed(const struct cell *cell)
{
    int seed;
    return cell && read_seed(cell->text, &seed) && seed > 0;
}

static bool take_text(const struct cell *cell, const struct sentence *what, char text[NAME_SIZE],
                      struct problem *problem)
{
    if (cell->kind == CELL_FORMATTED)
        return refuse(problem, SAY(cell_not_text, what));
    if (strstr(cell->text, "\xEF\xBF\xBD") || strstr(cell->text, "锟斤拷"))
        return refuse(problem, SAY(cell_garbled, what, cell->text));
    return name_clean(what, cell->text, false, text, problem);
}

static bool take_team(const struct reader *reader, const struct row *row, struct roster_team *team,
                      struct problem *problem)
{
    const struct cell *cells[ROSTER_USES];
    for (int use = ROSTER_NAME; use < ROSTER_USES; use++) {
        const struct cell *cell = sheet_shown(reader->sheet, row, reader->header.columns[use]);
        cells[use] = cell;
        char letters[4];
        if (cell && (cell->kind == CELL_UNCOMPUTED || is_formula_error(cell->text)))
            return refuse(problem, SAY(cell_formula_without_value, column_letters(cell->column, letters)));
    }
    const struct cell *name = cells[ROSTER_NAME], *school = cells[ROSTER_SCHOOL], *seed = cells[ROSTER_SEED];
    *team = (struct roster_team){.row = row->number};
    if (row->hidden)
        return refuse(problem, SAY(row_hidden));
    if (!name)
        return refuse(problem, SAY(row_has_no_name));
    if (seed && !read_seed(seed->text, &team->seed))
        return refuse(problem, SAY(seed_form, seed->text, ROSTER_MAX_SEED));
    return take_text(name, SAY(the_teams_name), team->name, problem) &&
           (!school || take_text(school, SAY(the_school), team->school, problem));
}

/* In a text file, a slip with a separator moves cells into the wrong columns. */
static bool check_fields(const struct reader *reader, const struct row *row, struct problem *problem)
{
    int fields = reader->header.row ? reader->header.row->fields : 0;
    if (fields > 0 && row->cells[row->count - 1].column >= fields)
        return refuse(problem, SAY(row_has_too_many_cells));
    if (fields > 1 && row->fields == 1 && delimited_has_separator(row->cells[0].text))
        return refuse(problem, SAY(row_has_other_separator));
    return true;
}

/* A lone cell at the very end, after a gap, under teams that all have more. */
static bool check_not_remark(const struct reader *reader, const struct row *row, struct problem *problem)
{
    size_t teams = reader->roster->team_count;
    if (teams < 2 || reader->teams_with_details < teams || row[-1].number + 1 == row->number)
        return true;
    for (const struct row *rest = row; rest < reader->sheet->rows + reader->sheet->row_count; rest++)
        if (rest->count > 1)
            return true;
    return refuse(problem, SAY(row_stands_alone, row->cells[0].text));
}

static bool add_team(struct reader *reader, const struct row *row, struct problem *problem)
{
    struct roster *roster = reader->roster;
    if (roster->team_count == ROSTER_MAX_TEAMS)
        return refuse(problem, SAY(roster_has_too_many_teams, ROSTER_MAX_TEAMS));
    roster->teams =
        must_grow(roster->teams, &reader->capacity, roster->team_count + 1, sizeof *roster->teams);
    if (!check_fields(reader, row, problem) || !check_not_remark(reader, row, problem) ||
        !take_team(reader, row, &roster->teams[roster->team_count], problem))
        return false;
    if (row->count == 1 && reader->teams_with_details > 0)
        roster_note(roster, SAY(note_row_only_a_name, row->number));
    roster->team_count++;
    if (row->count > 1)
        reader->teams_with_details++;
    return true;
}

/* A team may be called "Total", but then it has a school, or a seed and teams below it. */
static bool is_footer_row(const struct reader *reader, const struct row *row)
{
    const struct cell *first = &row->cells[0], *name = own_cell(reader, row, ROSTER_NAME);
    const struct cell *school = own_cell(reader, row, ROSTER_SCHOOL);
    if (!is_footer(first->text))
        return name && !school && is_footer(name->text) && !is_seed(own_cell(reader, row, ROSTER_SEED));
    if (first != name)
        return !name || is_seed(name) || is_footer(name->text) || !school;
    if (school)
        return is_seed(school) || is_footer(school->text);
    return row + 1 == reader->sheet->rows + reader->sheet->row_count ||
           !is_seed(own_cell(reader, row, ROSTER_SEED));
}

/* Lists pasted together each bring their headings, perhaps in another order. */
static bool is_header_again(const struct reader *reader, const struct row *row, struct header *header)
{
    const struct row *first = reader->header.row;
    if (!first || !header_read(row, header))
        return false;
    if (header->known > 1 && (size_t)header->known * 2 >= row->count &&
        !is_seed(own_cell(reader, row, ROSTER_SEED)))
        return true;
    if (row->count != first->count)
        return false;
    for (size_t i = 0; i < row->count; i++)
        if (strcmp(row->cells[i].text, first->cells[i].text) != 0)
            return false;
    return true;
}

/* Whether the row holds nothing but numbers, as an unused line of a form does. */
static bool is_blank_form(const struct row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (!is_seed(&row->cells[i]))
            return false;
    return true;
}

static bool read_row(struct reader *reader, const struct row *row, struct problem *problem)
{
    const struct merge *merge =
        sheet_merge_at(reader->sheet, row->number, reader->header.columns[ROSTER_NAME]);
    bool named = own_cell(reader, row, ROSTER_NAME);
    struct header header;
    if (merge && merge->top < row->number)
        return true; /* a further line of the team or the heading above */
    if (is_header_again(reader, row, &header)) {
        reader->header = header;
        return leave_out(reader, row, SAY(row_repeats_headings));
    }
    if (is_footer_row(reader, row))
        return leave_out(reader, row, SAY(row_is_total));
    if (merge && row->count == 1 && reader->header.row) {
        const struct row *headings = reader->header.row;
        for (size_t i = 0; i < headings->count; i++) {
            int column = headings->cells[i].column;
            if (column != reader->header.columns[ROSTER_NAME] && column >= merge->left &&
                column <= merge->right)
                return leave_out(reader, row, SAY(row_is_title));
        }
    }
    bool has_details = own_cell(reader, row, ROSTER_SCHOOL) || own_cell(reader, row, ROSTER_SEED);
    if (!named && (!has_details || is_blank_form(row)))
        return leave_out(reader, row, SAY(row_is_without_name));
    return add_team(reader, row, problem);
}

/* Sorting a whole sheet can leave its headings among the teams. */
static bool read_row_above(struct reader *reader, const struct row *headings, const struct row *row,
                           struct problem *problem)
{
    bool fills_the_table = row->count > 1 && row->count >= headings->count &&
                           !strchr(row->cells[0].text, ':') && !strstr(row->cells[0].text, "：") &&
                           reader->header.columns[ROSTER_SEED] == NO_COLUMN;
    if (own_cell(reader, row, ROSTER_NAME) &&
        (is_seed(own_cell(reader, row, ROSTER_SEED)) || fills_the_table))
        return refuse(problem, SAY(row_above_headings, headings->number));
    return leave_out(reader, row, SAY(row_is_above_headings));
}

static bool is_bare_list(const struct sheet *sheet)
{
    size_t with_separators = 0;
    for (size_t i = 0; i < sheet->row_count; i++) {
        const struct row *row = &sheet->rows[i];
        if (row->count > 1 || row->cells[0].column != sheet->rows[0].cells[0].column)
            return false;
        if (delimited_has_separator(row->cells[0].text))
            with_separators++;
    }
    return with_separators * 2 < sheet->row_count && !could_be_title(sheet->rows[0].cells[0].text);
}

static void list_columns(const struct header *header, struct roster *roster)
{
    roster->column_count = header->row->count;
    roster->columns = must_alloc(roster->column_count, sizeof *roster->columns);
    for (size_t i = 0; i < roster->column_count; i++) {
        const struct cell *cell = &header->row->cells[i];
        UTF8_COPY(roster->columns[i].heading, cell->text);
        column_letters(cell->column, roster->columns[i].letters);
        for (enum roster_use use = ROSTER_NAME; use < ROSTER_USES; use++)
            if (header->columns[use] == cell->column)
                roster->columns[i].use = use;
    }
}

static bool find_columns(struct reader *reader, struct problem *problem)
{
    const struct sheet *sheet = reader->sheet;
    if (header_find(sheet, &reader->header)) {
        list_columns(&reader->header, reader->roster);
        return header_check(sheet, &reader->header, problem);
    }
    if (!is_bare_list(sheet))
        return refuse(problem, SAY(roster_has_no_name_column, sheet->rows[0].number));
    reader->header =
        (struct header){.columns = {NO_COLUMN, sheet->rows[0].cells[0].column, NO_COLUMN, NO_COLUMN}};
    roster_note(reader->roster, SAY(note_no_headings, sheet->rows[0].number));
    return true;
}

bool teams_read(const struct sheet *sheet, struct roster *roster, struct problem *problem)
{
    struct reader reader = {.sheet = sheet, .roster = roster};
    if (sheet->row_count == 0)
        return true;
    if (!find_columns(&reader, problem))
        return false;
    const struct row *headings = reader.header.row;
    for (size_t i = 0; i < sheet->row_count; i++) {
        const struct row *row = &sheet->rows[i];
        if (row == headings)
            continue;
        bool above = headings && row < headings;
        bool sound =
            above ? read_row_above(&reader, headings, row, problem) : read_row(&reader, row, problem);
        if (!sound)
            return refuse(problem, SAY(in_row, row->number, &problem->sentence));
    }
    return true;
}
