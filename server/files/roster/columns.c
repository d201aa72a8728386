#include "server/files/roster/columns.h"

#include <stdlib.h>
#include <string.h>

#include "common/sheet/delimited.h"
#include "common/text/alloc.h"
#include "common/text/ascii.h"
#include "common/text/utf8.h"
#include "server/files/roster/column_choice.h"
#include "server/files/roster/known_words.h"
#include "server/files/roster/one_line.h"
#include "server/sentences.h"

static const struct wording *const contents[ROSTER_USES] = {
    [ROSTER_NAME] = WORDING(team_names), [ROSTER_SCHOOL] = WORDING(schools), [ROSTER_SEED] = WORDING(seeds)};

#define LETTERS(column) column_letters(column, (char[4]){0})

bool columns_find_headings(const struct sheet *sheet, const struct roster_choices *choices,
                           struct header *header)
{
    if (choices->heading_row_given) {
        const struct row *row = sheet_row(sheet, choices->heading_row);
        *header = (struct header){0};
        return row && header_read(row, header);
    }
    const struct row *named = choice_find_headings(sheet, choices->columns[ROSTER_NAME]);
    if (!named)
        return header_find(sheet, header);
    header_read(named, header);
    return true;
}

bool columns_promise_teams(const struct sheet *sheet, const struct roster_choices *choices)
{
    struct header header;
    struct source source;
    const char *choice = choices->columns[ROSTER_NAME];
    return columns_find_headings(sheet, choices, &header) &&
           header.row != &sheet->rows[sheet->row_count - 1] &&
           (!choice || choice_read(sheet, header.row, choice, &source));
}

static const struct row *first_difference(const struct sheet *sheet, const struct row *headings, int left,
                                          int right)
{
    for (const struct row *row = headings + 1; row < sheet->rows + sheet->row_count; row++) {
        const struct cell *one = row_cell(row, left), *other = row_cell(row, right);
        if (other && (!one || strcmp(one->text, other->text) != 0))
            return row;
    }
    return NULL;
}

static bool is_translation(struct heading heading, struct heading best)
{
    if (heading.language == best.language || heading.is_general != best.is_general)
        return false;
    return heading.says_language || best.says_language || heading.certainty == best.certainty;
}

/* Tells of another column with a claim to the use for which `source` was guessed. */
static void weigh_rival(const struct sheet *sheet, const struct header *header, const struct cell *rival,
                        struct heading heading, struct source *source, struct roster *roster)
{
    const struct cell *taken = header->cells[heading.use];
    struct heading best = header->headings[heading.use];
    const struct sentence *content = SAY_WORDING(contents[heading.use]);
    int number = header->row->number;
    if (rival->hidden) {
        remarks_add(&roster->notes, number, SAY(note_column_hidden, LETTERS(rival->column), ONE_LINE(rival)));
        return;
    }
    const struct row *row = taken ? first_difference(sheet, header->row, taken->column, rival->column) : NULL;
    if (!row || heading.of_person != best.of_person)
        return;
    if (heading.certainty == best.certainty && heading.language == best.language) {
        remarks_add(&roster->faults, number,
                    SAY(roster_columns_compete, LETTERS(taken->column), ONE_LINE(taken),
                        LETTERS(rival->column), ONE_LINE(rival), content, row->number));
    } else if (is_translation(heading, best)) {
        source->translation = rival->column;
        remarks_add(&roster->notes, number,
                    SAY(note_language_chosen, content, LETTERS(taken->column), ONE_LINE(taken),
                        LETTERS(rival->column), ONE_LINE(rival)));
    }
}

/* A form's "Name" is often that of whoever filled it in. */
static void warn_of_general_name(const struct header *header, struct roster *roster)
{
    const struct cell *taken = header->cells[ROSTER_NAME];
    if (!header->row || !taken || !header->headings[ROSTER_NAME].is_general)
        return;
    for (size_t i = 0; i < header->row->count; i++) {
        const struct cell *cell = &header->row->cells[i];
        if (!cell->hidden && heading_mentions_team(cell->text) && heading_of(cell->text).certainty == 0) {
            remarks_add(&roster->warnings, header->row->number,
                        SAY(names_may_be_elsewhere, ONE_LINE(taken), LETTERS(cell->column), ONE_LINE(cell)));
            return;
        }
    }
}

static void guess_sources(const struct sheet *sheet, const struct header *header,
                          const struct roster_choices *choices, struct layout *layout, struct roster *roster)
{
    for (enum roster_use use = ROSTER_IGNORED; use < ROSTER_USES; use++) {
        layout->sources[use] = (struct source){.translation = NO_COLUMN};
        if (header->cells[use])
            layout->sources[use].columns[layout->sources[use].count++] = header->cells[use]->column;
    }
    for (size_t i = 0; header->row && i < header->row->count; i++) {
        const struct cell *cell = &header->row->cells[i];
        struct heading heading = heading_of(cell->text);
        if (contents[heading.use] && !choices->columns[heading.use] && cell != header->cells[heading.use])
            weigh_rival(sheet, header, cell, heading, &layout->sources[heading.use], roster);
    }
}

bool columns_under(const struct sheet *sheet, const struct header *header,
                   const struct roster_choices *choices, struct layout *layout, struct roster *roster)
{
    size_t faults = roster->faults.count;
    int number = header->row ? header->row->number : WHOLE_FILE;
    layout->headings = header->row;
    guess_sources(sheet, header, choices, layout, roster);
    for (enum roster_use use = ROSTER_NAME; use < ROSTER_USES; use++) {
        const char *choice = choices->columns[use];
        if (!choice)
            continue;
        if (use == ROSTER_SUFFIX && equals_ignoring_case(choice, "school") &&
            layout->sources[ROSTER_SCHOOL].count > 0)
            layout->sources[use] = layout->sources[ROSTER_SCHOOL];
        else if (!choice_read(sheet, header->row, choice, &layout->sources[use]))
            remarks_add(&roster->faults, number, SAY(roster_no_such_column, choice, MOST_JOINED));
        else if (choice_is_ambiguous(header->row, choice))
            remarks_add(&roster->faults, number, SAY(roster_heading_twice, choice));
    }
    return roster->faults.count == faults;
}

static bool is_bare_list(const struct sheet *sheet)
{
    size_t with_separators = 0;
    for (size_t i = 0; i < sheet->row_count; i++) {
        const struct row *row = &sheet->rows[i];
        if (row->count > 1 || row->cells[0].column != sheet->rows[0].cells[0].column || row->cells[0].hidden)
            return false;
        if (delimited_has_separator(row->cells[0].text))
            with_separators++;
    }
    return with_separators * 2 < sheet->row_count;
}

static enum roster_use use_of(const struct layout *layout, int column)
{
    for (enum roster_use use = ROSTER_NAME; use < ROSTER_USES; use++)
        for (int i = 0; i < layout->sources[use].count; i++)
            if (layout->sources[use].columns[i] == column)
                return use;
    return ROSTER_IGNORED;
}

static void list_columns(const struct sheet *sheet, const struct layout *layout, struct roster *roster)
{
    const struct cell **any_cells = must_alloc(SHEET_MAX_COLUMNS, sizeof(const struct cell *));
    const struct row *widest = sheet->rows;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        if (row < sheet->rows + ROWS_SEARCHED && row->count > widest->count)
            widest = row;
        for (size_t i = 0; i < row->count && (!layout->headings || row >= layout->headings); i++)
            any_cells[row->cells[i].column] = &row->cells[i];
    }
    size_t capacity = 0;
    for (int number = 0; number < SHEET_MAX_COLUMNS; number++) {
        if (!any_cells[number])
            continue;
        roster->columns =
            must_grow(roster->columns, &capacity, roster->column_count + 1, sizeof *roster->columns);
        struct roster_column *column = &roster->columns[roster->column_count++];
        *column = (struct roster_column){
            .number = number, .use = use_of(layout, number), .hidden = any_cells[number]->hidden};
        column_letters(number, column->letters);
        const struct cell *top = row_cell(layout->headings ? layout->headings : widest, number);
        if (top && layout->headings)
            UTF8_COPY(column->heading, ONE_LINE(top));
        else if (top)
            UTF8_COPY(column->example, ONE_LINE(top));
    }
    free(any_cells);
}

bool columns_find(const struct sheet *sheet, const struct roster_choices *choices, struct layout *layout,
                  struct roster *roster)
{
    struct header header;
    const struct row *first = &sheet->rows[0];
    struct source *names = &layout->sources[ROSTER_NAME];
    columns_find_headings(sheet, choices, &header);
    roster->heading_row = header.row ? header.row->number : 0;
    bool sound = columns_under(sheet, &header, choices, layout, roster);
    bool guessed = !choices->columns[ROSTER_NAME];
    if (guessed && !header.row && is_bare_list(sheet) &&
        (choices->heading_row_given || !could_be_title(first->cells[0].text)))
        names->columns[names->count++] = first->cells[0].column;
    if (guessed)
        warn_of_general_name(&header, roster);
    list_columns(sheet, layout, roster);
    for (enum roster_use use = ROSTER_NAME; use < ROSTER_USES; use++)
        roster->has[use] = layout->sources[use].count > 0;
    const struct cell *heading = header.row && names->count ? row_cell(header.row, names->columns[0]) : NULL;
    roster->teams_are_people = heading && heading_of(heading->text).of_person;

    if (choices->heading_row > 0 && !header.row)
        remarks_add(&roster->faults, WHOLE_FILE, SAY(roster_heading_row_empty, choices->heading_row));
    else if (names->count == 0 && (sound || guessed))
        remarks_add(&roster->faults, WHOLE_FILE, SAY(roster_has_no_name_column, first->number));
    else if (guessed && header.headings[ROSTER_NAME].of_person)
        remarks_add(&roster->notes, roster->heading_row,
                    SAY(note_people_as_teams, ONE_LINE(header.cells[ROSTER_NAME])));
    return roster->faults.count == 0;
}
