#include "server/views/xlsx_write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <xlsxwriter.h>
#include <zip.h>

#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/sheet/xml.h"
#include "common/text/table.h"
#include "common/text/utf8.h"
#include "server/sentences.h"

enum {
    COLUMN_MARGIN = 3, /* capitals and bold letters are wider than the digit that widths are counted in */
    WIDEST_COLUMN = 60,
};

struct written_cell {
    uint32_t row;
    uint16_t column;
    bool is_text;
    int64_t value; /* the number, or where the text starts in `strings` */
};

static void add_cell(struct xlsx_writer *xlsx, bool is_text, int64_t value, size_t width)
{
    xlsx->cells = must_grow(xlsx->cells, &xlsx->cell_capacity, xlsx->cell_count + 1, sizeof *xlsx->cells);
    xlsx->cells[xlsx->cell_count++] =
        (struct written_cell){.row = xlsx->row, .column = xlsx->column, .is_text = is_text, .value = value};
    xlsx->widths =
        must_grow(xlsx->widths, &xlsx->column_capacity, (size_t)xlsx->column + 1, sizeof *xlsx->widths);
    while (xlsx->column_count <= xlsx->column)
        xlsx->widths[xlsx->column_count++] = 0;
    if (width > xlsx->widths[xlsx->column])
        xlsx->widths[xlsx->column] = width;
}

/* XML cannot hold these, or would turn a carriage return into a line feed. */
static bool needs_escape(uint32_t character)
{
    return (character < ' ' && character != '\t' && character != '\n') || character == 0xFFFE ||
           character == 0xFFFF;
}

/* Excel reads _x0041_ as A, and LibreOffice _x41_ too. The last underscore may be that of a real escape. */
static bool looks_escaped(const char *text, const char *end)
{
    if (strncmp(text, "_x", 2) != 0)
        return false;
    size_t digits = strspn(text + 2, "0123456789abcdefABCDEF");
    const char *after = text + 2 + digits;
    uint32_t next;
    return digits >= 1 && digits <= 4 && after < end && utf8_decode(after, (size_t)(end - after), &next) &&
           (next == '_' || needs_escape(next));
}

/* The library escapes control characters, but neither U+FFFF nor text that looks like an escape. */
static void add_escaped(struct text *out, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character;
        size_t size = utf8_decode(text, (size_t)(end - text), &character);
        if (size == 0)
            text_add(out, "\uFFFD");
        else if (needs_escape(character) || looks_escaped(text, end))
            text_format(out, "_x%04" PRIX32 "_", character);
        else
            text_add_bytes(out, text, size);
        text += size ? size : 1;
    }
}

void xlsx_write_text(struct xlsx_writer *xlsx, const char *text)
{
    if (text && *text) {
        size_t start = xlsx->strings.length;
        add_escaped(&xlsx->strings, text);
        text_add_char(&xlsx->strings, '\0');
        add_cell(xlsx, true, (int64_t)start, display_width(xlsx->strings.data + start));
    }
    xlsx->column++;
}

void xlsx_write_number(struct xlsx_writer *xlsx, int64_t number)
{
    add_cell(xlsx, false, number, (size_t)snprintf(NULL, 0, "%" PRId64, number));
    xlsx->column++;
}

void xlsx_write_end_row(struct xlsx_writer *xlsx)
{
    xlsx->row++;
    xlsx->column = 0;
}

static lxw_error fill_workbook(const struct xlsx_writer *xlsx, lxw_workbook *workbook, const char *sheet_name)
{
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, sheet_name);
    lxw_format *heading = workbook_add_format(workbook), *as_text = workbook_add_format(workbook);
    if (!sheet || !heading || !as_text)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    format_set_bold(heading);
    format_set_num_format(as_text, "@");
    worksheet_freeze_panes(sheet, 1, 0);
    /* Excel would otherwise mark 007 as a mistake, and offer to make it 7. */
    lxw_error error = worksheet_ignore_errors(sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:XFD1048576");
    for (size_t i = 0; !error && i < xlsx->column_count; i++) {
        size_t width = xlsx->widths[i] + COLUMN_MARGIN;
        error = worksheet_set_column(sheet, (lxw_col_t)i, (lxw_col_t)i,
                                     width < WIDEST_COLUMN ? (double)width : WIDEST_COLUMN, NULL);
    }
    for (size_t i = 0; !error && i < xlsx->cell_count; i++) {
        const struct written_cell *cell = &xlsx->cells[i];
        if (cell->is_text)
            error = worksheet_write_string(sheet, cell->row, cell->column, xlsx->strings.data + cell->value,
                                           cell->row == 0 ? heading : as_text);
        else
            error = worksheet_write_number(sheet, cell->row, cell->column, (double)cell->value, NULL);
    }
    return error;
}

static bool write_file(const struct xlsx_writer *xlsx, const char *sheet_name, const char *path,
                       struct problem *problem)
{
    char folder[PATH_SIZE];
    path_folder(path, folder);
    lxw_workbook *workbook = workbook_new_opt(path, &(lxw_workbook_options){.tmpdir = folder});
    lxw_error error = workbook ? fill_workbook(xlsx, workbook, sheet_name) : LXW_ERROR_MEMORY_MALLOC_FAILED;
    if (error)
        lxw_workbook_free(workbook);
    else
        error = workbook_close(workbook);
    return !error || refuse_as(problem, PROBLEM_FAILURE, SAY(workbook_not_written, lxw_strerror(error)));
}

static bool take_any_element(void *context __attribute__((unused)),
                             const char *element __attribute__((unused)),
                             const char **attributes __attribute__((unused)),
                             struct problem *problem __attribute__((unused)))
{
    return true;
}

static bool is_whole_part(zip_t *archive, zip_uint64_t index)
{
    struct text xml = {0};
    struct problem ignored;
    char piece[16 * 1024];
    zip_int64_t length = -1;
    zip_file_t *part = zip_fopen_index(archive, index, 0);
    while (part && (length = zip_fread(part, piece, sizeof piece)) > 0)
        text_add_bytes(&xml, piece, (size_t)length);
    if (part)
        zip_fclose(part);
    bool whole =
        length == 0 && xml_read(&xml, (struct xml_handlers){.open = take_any_element}, NULL, &ignored);
    text_free(&xml);
    return whole;
}

/* The library does not check its writes: on a full disk it can pack half a sheet, and report success. */
static bool check_whole(const char *path, struct problem *problem)
{
    zip_t *archive = zip_open(path, ZIP_RDONLY, NULL);
    zip_int64_t parts = archive ? zip_get_num_entries(archive, 0) : 0;
    bool whole = parts > 0;
    for (zip_int64_t i = 0; whole && i < parts; i++)
        whole = is_whole_part(archive, (zip_uint64_t)i);
    if (archive)
        zip_discard(archive);
    return whole ||
           refuse_as(problem, PROBLEM_FAILURE, SAY(workbook_needs_folder, SAY(workbook_was_cut_short)));
}

static uv_mutex_t turn;

static void make_lock(void)
{
    if (uv_mutex_init(&turn) != 0)
        abort();
}

/* The library uses rand, gmtime and a static counter, so only one thread may be at it. */
static bool write_in_turn(const struct xlsx_writer *xlsx, const char *sheet_name, const char *path,
                          struct problem *problem)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, make_lock);
    uv_mutex_lock(&turn);
    bool written = write_file(xlsx, sheet_name, path, problem) && check_whole(path, problem);
    uv_mutex_unlock(&turn);
    return written;
}

static bool pack(const struct xlsx_writer *xlsx, const char *sheet_name, struct problem *problem)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    path_join(temporary_folder(false), "arbiter-workbook-XXXXXX", folder);
    os_error error = folder_make_unique(folder);
    if (error)
        return refuse_as(problem, PROBLEM_FAILURE, SAY(workbook_needs_folder, os_error_text(error)));
    path_join(folder, "workbook", path);
    bool packed =
        write_in_turn(xlsx, sheet_name, path, problem) && file_read(path, SIZE_MAX, xlsx->out, problem);
    folder_remove_all(folder);
    return packed;
}

bool xlsx_write_finish(struct xlsx_writer *xlsx, const char *sheet_name, struct problem *problem)
{
    bool packed = pack(xlsx, sheet_name, problem);
    free(xlsx->cells);
    free(xlsx->widths);
    text_free(&xlsx->strings);
    *xlsx = (struct xlsx_writer){0};
    return packed;
}
