#include "server/files/roster/teams.h"

#include <string.h>

#include "common/sheet/delimited.h"
#include "common/text/alloc.h"
#include "server/files/roster/heading_pair.h"
#include "server/files/roster/kept_cells.h"
#include "server/files/roster/known_words.h"
#include "server/files/roster/team_cells.h"
#include "server/sentences.h"

/* Of the teams so far. */
struct progress {
    size_t capacity;
    size_t with_details; /* those whose row holds more than the name */
    int last_line;       /* the number of the latest row that was part of a team */
    bool lines_are_members;
    bool must_stop;
};

static void leave_out(struct team_reader *reader, const struct row *row, const struct sentence *why)
{
    remarks_add(&reader->roster->notes, row->number, SAY(note_row_left_out, row->number, why));
}

static bool is_seed(const struct cell *cell)
{
    int seed;
    return cell && read_seed(cell->text, &seed) && seed > 0;
}

/* In a text file, a slip with a separator or a quote moves cells into the wrong columns. */
static bool check_fields(const struct team_reader *reader, const struct row *row, struct problem *problem)
{
    int fields = reader->layout.headings ? reader->layout.headings->fields : 0;
    if (fields > 0 && row->cells[row->count - 1].column >= fields)
        return refuse(problem, SAY(row_has_too_many_cells));
    if (fields > 1 && row->fields == 1 && delimited_has_separator(row->cells[0].text))
        return refuse(problem, SAY(row_has_other_separator));
    return true;
}

/* A lone cell at the very end, after a gap, under teams that all have more. */
static bool stands_alone(const struct team_reader *reader, const struct progress *progress,
                         const struct row *row)
{
    size_t teams = reader->roster->team_count;
    if (teams < 2 || progress->with_details < teams || row[-1].number + 1 == row->number)
        return false;
    for (const struct row *rest = row; rest < reader->sheet->rows + reader->sheet->row_count; rest++)
        if (rest->count > 1)
            return false;
    return true;
}

static bool check_row(const struct team_reader *reader, struct progress *progress, const struct row *row,
                      struct problem *problem)
{
    progress->must_stop = reader->roster->team_count == ROSTER_MAX_TEAMS;
    if (progress->must_stop)
        return refuse(problem, SAY(roster_has_too_many_teams, ROSTER_MAX_TEAMS));
    if (row->hidden)
        return refuse(problem, SAY(row_hidden));
    if (stands_alone(reader, progress, row))
        return refuse(problem, SAY(row_stands_alone, row->cells[0].text));
    return check_fields(reader, row, problem);
}

/* The earlier row of which this one is a copy in every cell, or 0. */
static int copied_row(const struct team_reader *reader, const struct row *row, const struct roster_team *team)
{
    for (const struct roster_team *earlier = reader->roster->teams; earlier < team; earlier++)
        if (strcmp(earlier->name, team->name) == 0 && strcmp(earlier->school, team->school) == 0 &&
            strcmp(earlier->suffix, team->suffix) == 0 &&
            rows_are_same(sheet_row(reader->sheet, earlier->row), row) &&
            !kept_games_differ(kept_first(earlier->rows), kept_first(team->rows)))
            return earlier->row;
    return 0;
}

static void add_team(struct team_reader *reader, struct progress *progress, const struct row *row)
{
    struct roster *roster = reader->roster;
    struct problem problem;
    if (!check_row(reader, progress, row, &problem)) {
        remarks_add_in_row(&roster->faults, row->number, &problem.sentence);
        return;
    }
    roster->teams =
        must_grow(roster->teams, &progress->capacity, roster->team_count + 1, sizeof *roster->teams);
    struct roster_team *team = &roster->teams[roster->team_count];
    if (!team_read(reader, row, team))
        return;
    kept_read_first_line(reader, row, team);
    /* Once the organiser has said what tells teams apart, a row that nothing does is the same team. */
    int original = reader->choices->columns[ROSTER_SUFFIX] ? copied_row(reader, row, team) : 0;
    if (original) {
        leave_out(reader, row, SAY(row_is_copy, original));
        return;
    }
    if (roster->team_count == 0 && !reader->layout.headings)
        remarks_add(&roster->notes, row->number, SAY(note_no_headings, row->number));
    if (row->count == 1 && progress->with_details > 0)
        remarks_add(&roster->notes, row->number, SAY(note_row_only_a_name, row->number));
    roster->team_count++;
    reader->lines_of_team = 1;
    progress->last_line = row->number;
    if (row->count > 1)
        progress->with_details++;
}

static bool follows_team(const struct progress *progress, const struct row *row)
{
    return progress->last_line > 0 && progress->last_line == row[-1].number;
}

static void continue_team(struct team_reader *reader, struct progress *progress, const struct row *row)
{
    struct roster *roster = reader->roster;
    struct problem problem;
    progress->last_line = row->number;
    if (roster_keeps(roster) && row->hidden)
        remarks_add_in_row(&roster->faults, row->number, SAY(row_hidden));
    else if (roster_keeps(roster) && !check_fields(reader, row, &problem))
        remarks_add_in_row(&roster->faults, row->number, &problem.sentence);
    else
        kept_read_further_line(reader, row, &roster->teams[roster->team_count - 1]);
}

/* A team may be called "Total", but then it has a school, or a seed and teams below it. */
static bool is_footer_row(const struct team_reader *reader, const struct row *row)
{
    const struct cell *first = &row->cells[0], *name = team_cell(reader, row, ROSTER_NAME);
    const struct cell *school = team_cell(reader, row, ROSTER_SCHOOL);
    if (!is_footer(first->text))
        return name && !school && is_footer(name->text) && !is_seed(team_cell(reader, row, ROSTER_SEED));
    if (first != name)
        return !name || is_seed(name) || is_footer(name->text) || !school;
    if (school)
        return is_seed(school) || is_footer(school->text);
    return row + 1 == reader->sheet->rows + reader->sheet->row_count ||
           !is_seed(team_cell(reader, row, ROSTER_SEED));
}

/* Whether the row holds nothing but numbers, as an unused line of a form does. */
static bool is_blank_form(const struct row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (!is_seed(&row->cells[i]) && row->cells[i].kind != CELL_FALSE_ZERO)
            return false;
    return true;
}

/* A dash, which says that there is no seed, is no detail. */
static bool has_details(const struct team_reader *reader, const struct row *row)
{
    const struct cell *cell = team_cell(reader, row, ROSTER_SEED);
    int seed;
    return team_cell(reader, row, ROSTER_SCHOOL) || (cell && (!read_seed(cell->text, &seed) || seed > 0));
}

/* Whether it is a further line of the team or the heading above. */
static bool continues_row_above(const struct team_reader *reader, const struct row *row)
{
    const struct source *names = &reader->layout.sources[ROSTER_NAME];
    bool is_merged = false;
    for (int i = 0; i < names->count; i++) {
        const struct merge *merge = sheet_merge_at(reader->sheet, row->number, names->columns[i]);
        if (merge && merge->top < row->number)
            is_merged = true;
        else if (row_cell(row, names->columns[i]))
            return false;
    }
    return is_merged;
}

static bool is_title(const struct team_reader *reader, const struct row *row)
{
    const struct layout *layout = &reader->layout;
    const struct merge *merge =
        sheet_merge_at(reader->sheet, row->number, layout->sources[ROSTER_NAME].columns[0]);
    for (size_t i = 0; merge && row->count == 1 && layout->headings && i < layout->headings->count; i++) {
        int column = layout->headings->cells[i].column;
        if (column != layout->sources[ROSTER_NAME].columns[0] && column >= merge->left &&
            column <= merge->right)
            return true;
    }
    return false;
}

/* Whether it belongs to the team above with no merged cell to say so. Saving as CSV leaves a merged name in
 * its first row alone. */
static bool is_further_line(const struct team_reader *reader, const struct progress *progress,
                            const struct row *row)
{
    if (!follows_team(progress, row) || row->number != progress->last_line + 1)
        return false;
    if (team_cell(reader, row, ROSTER_NAME))
        return progress->lines_are_members && kept_line_adds_member(reader, row);
    return !has_details(reader, row) && !is_blank_form(row) && kept_line_is_filled(reader, row);
}

static bool find_further_columns(struct team_reader *reader)
{
    return kept_find_columns(reader->sheet, &reader->layout, reader->choices->keep, &reader->further,
                             reader->roster);
}

static void read_row(struct team_reader *reader, struct progress *progress, const struct row *row)
{
    const struct row *headings = reader->layout.headings;
    const struct cell *name = team_cell(reader, row, ROSTER_NAME);
    struct header header;
    if (continues_row_above(reader, row)) {
        if (follows_team(progress, row))
            continue_team(reader, progress, row);
    } else if (headings && rows_are_same(row, headings)) {
        leave_out(reader, row, SAY(row_repeats_headings));
    } else if (headings && header_read_among_teams(row, &header) &&
               !is_seed(team_cell(reader, row, ROSTER_SEED))) {
        /* Lists pasted together each bring their headings, perhaps in another order. */
        leave_out(reader, row, SAY(row_repeats_headings));
        progress->must_stop =
            !columns_under(reader->sheet, &header, reader->choices, &reader->layout, reader->roster) ||
            !find_further_columns(reader);
    } else if (is_example(row->cells[0].text, &row->cells[0] == name)) {
        leave_out(reader, row, SAY(row_is_example));
    } else if (is_footer_row(reader, row)) {
        leave_out(reader, row, SAY(row_is_total));
    } else if (is_title(reader, row)) {
        leave_out(reader, row, SAY(row_is_title));
    } else if (is_further_line(reader, progress, row)) {
        tally_row(&reader->further_lines, row);
        continue_team(reader, progress, row);
    } else if (!name && (!has_details(reader, row) || is_blank_form(row))) {
        leave_out(reader, row, SAY(row_is_without_name));
    } else {
        add_team(reader, progress, row);
    }
}

/* Sorting a whole sheet can leave its headings among the teams. */
static void read_row_above(struct team_reader *reader, const struct row *row)
{
    const struct row *headings = reader->layout.headings;
    bool fills_the_table = row->count > 1 && row->count >= headings->count &&
                           !strchr(row->cells[0].text, ':') && !strstr(row->cells[0].text, "：") &&
                           reader->layout.sources[ROSTER_SEED].count == 0;
    const struct cell *name = team_cell(reader, row, ROSTER_NAME);
    const struct merge *merge = name ? sheet_merge_at(reader->sheet, row->number, name->column) : NULL;
    bool heads_a_group = merge && merge->right > merge->left;
    if (!reader->choices->heading_row_given && name && !heads_a_group &&
        (is_seed(team_cell(reader, row, ROSTER_SEED)) || fills_the_table))
        remarks_add_in_row(&reader->roster->faults, row->number, SAY(row_above_headings, headings->number));
    else
        leave_out(reader, row, SAY(row_is_above_headings));
}

static void read_rows(const struct sheet *sheet, const struct roster_choices *choices, struct roster *roster)
{
    struct team_reader reader = {.sheet = sheet, .choices = choices, .roster = roster};
    struct progress progress = {0};
    if (!columns_find(sheet, choices, &reader.layout, roster) ||
        !kept_choose(sheet, &reader.layout, choices->keep, roster) || !find_further_columns(&reader))
        return;
    progress.lines_are_members = !roster->teams_are_people && kept_lines_are_members(&reader);
    const struct row *headings = reader.layout.headings;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->row_count && !progress.must_stop;
         row++) {
        if (row->misquoted)
            remarks_add(&roster->faults, row->number, SAY(roster_quote_unclosed, row->number));
        else if (headings && row < headings)
            read_row_above(&reader, row);
        else if (row != headings)
            read_row(&reader, &progress, row);
    }
    team_reader_add_notes(&reader);
}

void teams_read(const struct sheet *sheet, const struct roster_choices *choices, struct roster *roster)
{
    if (sheet->row_count == 0)
        return;
    struct header header;
    struct sheet joined = {0};
    columns_find_headings(sheet, choices, &header);
    read_rows(heading_pair_join(sheet, &header, &joined) ? &joined : sheet, choices, roster);
    sheet_free(&joined);
}
