#include "server/cli/team/token_file.h"

#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/os/lock.h"
#include "common/os/process.h"
#include "common/sheet/delimited.h"
#include "common/sheet/xlsx.h"
#include "common/text/encoding.h"
#include "server/cli/reply.h"
#include "server/cli/team/token_rows.h"
#include "server/files/roster/heading_row.h"
#include "server/files/roster/roster.h"
#include "server/views/token_table.h"

enum { LONGEST_CHARACTER = 4 };

static const struct row *find_headings(const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->row_count; i++) {
        const struct row *row = &sheet->rows[i];
        bool has[TOKEN_COLUMNS + 1] = {false};
        for (size_t k = 0; k < row->count; k++)
            has[token_column_at(row, row->cells[k].column)] = true;
        if (has[TOKEN_COLUMN_NAME] && has[TOKEN_COLUMN_TOKEN])
            return row;
    }
    return NULL;
}

static bool copy_sheet(void *context, const char *name __attribute__((unused)), const struct sheet *sheet,
                       struct problem *problem)
{
    struct token_file *tokens = context;
    struct sheet *copy = &tokens->sheet;
    if (!sheet || copy->row_count > 0 || !find_headings(sheet)) {
        tokens->has_other_sheets = tokens->has_other_sheets || !sheet || sheet->row_count > 0;
        return true;
    }
    for (size_t i = 0; i < sheet->row_count; i++)
        for (size_t k = 0; k < sheet->rows[i].count; k++) {
            const struct cell *cell = &sheet->rows[i].cells[k];
            if (!sheet_add(copy, sheet->rows[i].number, cell->column, cell->text, cell->kind, problem))
                return false;
        }
    return true;
}

static bool read_text(struct token_file *tokens, const struct text *bytes, struct problem *problem)
{
    struct text text = {0};
    struct encoding encoding = {0};
    bool sound = encoding_decode(bytes->data, bytes->length, &encoding, &text, problem) &&
                 delimited_read(text_string(&text), header_find_row, &tokens->sheet, problem);
    text_free(&text);
    if (sound && encoding.assumed && find_headings(&tokens->sheet))
        fprintf(stderr, "arbiter: %s: assumed %s; check the names in it afterwards\n", tokens->path,
                encoding.name);
    return sound;
}

static bool begin_sheet(struct sheet *sheet, struct problem *problem)
{
    for (int column = 0; column < TOKEN_COLUMNS; column++)
        if (!sheet_add(sheet, 1, column, token_headings[column], CELL_TEXT, problem))
            return false;
    return true;
}

static bool read_sheet(struct token_file *tokens, struct problem *problem)
{
    struct text bytes = {0};
    bool sound = file_read(tokens->path, ROSTER_MAX_BYTES, &bytes, problem);
    tokens->is_blank = sound && bytes.length == 0;
    if (tokens->is_blank)
        sound = begin_sheet(&tokens->sheet, problem);
    else if (sound && strncmp(bytes.data, "PK\3\4", 4) == 0)
        sound = xlsx_read(bytes.data, bytes.length, copy_sheet, tokens, problem);
    else if (sound && strncmp(bytes.data, "\xD0\xCF\x11\xE0", 4) == 0)
        sound = refuse_in_english(problem, "it has a password, or was saved as .xls");
    else if (sound)
        sound = read_text(tokens, &bytes, problem);
    text_free(&bytes);
    return sound;
}

/* The reader gives only one sheet of plain text, and only so much of each cell. */
static bool can_be_written_again(const struct token_file *tokens)
{
    const struct sheet *sheet = &tokens->sheet;
    for (size_t i = 0; i < sheet->row_count; i++)
        for (size_t k = 0; k < sheet->rows[i].count; k++) {
            const struct cell *cell = &sheet->rows[i].cells[k];
            if (cell->kind != CELL_TEXT || strlen(cell->text) > CELL_MAX_BYTES - LONGEST_CHARACTER)
                return false;
        }
    return !tokens->has_other_sheets;
}

static bool write_bytes(const struct token_file *tokens, const cJSON *teams, struct text *bytes,
                        struct problem *problem)
{
    struct spreadsheet out;
    spreadsheet_begin(&out, spreadsheet_format_of(tokens->path), bytes);
    token_rows_write(&out, &tokens->sheet, tokens->headings, teams);
    return spreadsheet_finish(&out, TOKEN_SHEET_NAME, problem);
}

static bool check_content(struct token_file *tokens, struct problem *problem)
{
    if (!read_sheet(tokens, problem))
        return false;
    tokens->headings = find_headings(&tokens->sheet);
    if (!tokens->headings)
        return refuse_in_english(problem, "it holds something other than tokens");
    for (size_t i = 0; i < tokens->sheet.row_count; i++)
        if (tokens->sheet.rows[i].misquoted)
            return refuse_in_english(problem, "the quotation marks in row %d do not pair up",
                                     tokens->sheet.rows[i].number);
    return true;
}

/* All of saving but its last step. */
static bool try_writing(const struct token_file *tokens, struct problem *problem)
{
    char full[PATH_SIZE], folder[PATH_SIZE];
    os_error error = folder_check_writable(path_folder(path_resolve(tokens->path, full), folder));
    if (error)
        return refuse_in_english(problem, "cannot write in %.400s (%s); give --out another file", folder,
                                 os_error_text(error));
    struct text bytes = {0};
    bool written = write_bytes(tokens, NULL, &bytes, problem);
    text_free(&bytes);
    return written;
}

static bool open_and_read(struct token_file *tokens, const char *path, struct problem *problem)
{
    *tokens = (struct token_file){0};
    snprintf(tokens->path, sizeof tokens->path, "%s", path);
    os_error error = lock_to_replace(&tokens->held, path);
    if (error)
        return refuse_in_english(problem, "cannot write %s (%s); give --out another file", path,
                                 os_error_text(error));
    if (!file_status(path).is_ordinary)
        return refuse_in_english(problem, "%s is not an ordinary file; give --out a new file", path);
    struct problem cause;
    if (!check_content(tokens, &cause))
        return refuse_in_english_as(problem, PROBLEM_CONFLICT, "cannot add to %s: %s; give --out a new file",
                                    path, cause.sentence.text);
    return true;
}

bool token_file_open(struct token_file *tokens, const char *path, struct problem *problem)
{
    if (!path)
        return true;
    survive_failed_writes();
    if (!open_and_read(tokens, path, problem))
        return false;
    char name[PATH_SIZE];
    const char *dot = strrchr(path_name(path, name), '.'), *extension = dot ? dot : "";
    for (int number = 2; !can_be_written_again(tokens); number++) {
        char next[PATH_SIZE];
        snprintf(next, sizeof next, "%.*s-%d%s", (int)(strlen(path) - strlen(extension)), path, number,
                 extension);
        fprintf(stderr,
                "arbiter: %s has a second sheet or cells that are not plain text, so it is left as it is, "
                "and %s is used\n",
                tokens->path, next);
        token_file_close(tokens);
        if (!open_and_read(tokens, next, problem))
            return false;
    }
    return try_writing(tokens, problem);
}

static bool save(struct token_file *tokens, const cJSON *teams)
{
    struct text bytes = {0};
    struct problem problem;
    bool saved = write_bytes(tokens, teams, &bytes, &problem) &&
                 file_write(tokens->path, bytes.data, bytes.length, 0600, &problem);
    text_free(&bytes);
    if (saved)
        tokens->is_blank = false;
    return saved;
}

bool token_file_add(struct token_file *tokens, const cJSON *teams)
{
    for (const cJSON *team = cJSON_GetArrayItem(teams, 0); team; team = team->next)
        if (json_member(team, "token") || json_member(team, "kept"))
            return save(tokens, teams);
    return true;
}

void token_file_close(struct token_file *tokens)
{
    /* Excel calls a workbook of no bytes damaged. */
    if (tokens->is_blank)
        save(tokens, NULL);
    if (tokens->path[0])
        descriptor_close(tokens->held);
    sheet_free(&tokens->sheet);
}
