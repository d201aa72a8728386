#include "server/files/roster/xlsx_cells.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/text/alloc.h"
#include "common/text/ascii.h"
#include "common/text/units.h"
#include "server/files/roster/xml.h"
#include "server/sentences.h"

enum { LAST_ROW = 1048576, MAX_FORMATS = 4096, MAX_PADDING = 30, NOT_PLAIN = 127 };

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

/* The UTF-16 unit that `text` starts with as _x000D_, or -1. */
static int32_t escaped_unit(const char *text)
{
    if (strncmp(text, "_x", 2) != 0 || strspn(text + 2, "0123456789abcdefABCDEF") != 4 || text[6] != '_')
        return -1;
    return (int32_t)strtol(text + 2, NULL, 16);
}

static void add_unescaped(struct text *out, const char *text)
{
    while (*text) {
        int32_t character = escaped_unit(text);
        if (character < 0) {
            text_add_char(out, *text++);
            continue;
        }
        text += 7;
        int32_t low = escaped_unit(text);
        if ((character & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
            character = 0x10000 + (character - 0xD800) * 0x400 + (low - 0xDC00);
            text += 7;
        }
        /* What a string cannot hold becomes a control character, which no name may have. */
        if (character == 0 || !utf8proc_codepoint_valid(character))
            character = 0x1A;
        utf8proc_uint8_t bytes[4];
        text_add_bytes(out, bytes, (size_t)utf8proc_encode_char(character, bytes));
    }
}

/* A string is its runs of text, without the phonetic guides above them. */
struct runs {
    struct text text;
    bool phonetic;
};

static void runs_open(struct runs *runs, const char *element)
{
    if (is(element, "rPh"))
        runs->phonetic = true;
}

static void runs_close(struct runs *runs, const char *element, const char *text)
{
    if (is(element, "rPh"))
        runs->phonetic = false;
    if (is(element, "t") && !runs->phonetic)
        add_unescaped(&runs->text, text);
}

struct string_reader {
    struct xlsx_tables *tables;
    struct runs runs;
};

static bool open_string(void *context, const char *element, const char **attributes __attribute__((unused)),
                        struct problem *problem __attribute__((unused)))
{
    runs_open(&((struct string_reader *)context)->runs, element);
    return true;
}

static bool close_string(void *context, const char *element, const char *text,
                         struct problem *problem __attribute__((unused)))
{
    struct string_reader *reader = context;
    struct xlsx_tables *tables = reader->tables;
    runs_close(&reader->runs, element, text);
    if (is(element, "si")) {
        tables->starts = must_grow(tables->starts, &tables->string_capacity, tables->string_count + 1,
                                   sizeof *tables->starts);
        tables->starts[tables->string_count++] = (uint32_t)tables->strings.length;
        text_add_bytes(&tables->strings, text_string(&reader->runs.text), reader->runs.text.length + 1);
        text_cut(&reader->runs.text, 0);
    }
    return true;
}

bool xlsx_read_strings(const struct text *xml, struct xlsx_tables *tables, struct problem *problem)
{
    struct string_reader reader = {.tables = tables};
    bool sound =
        xml_read(xml, (struct xml_handlers){.open = open_string, .close = close_string}, &reader, problem);
    text_free(&reader.runs.text);
    return sound;
}

struct style_reader {
    struct xlsx_tables *tables;
    char formats[MAX_FORMATS];
    bool in_cell_styles;
};

/* "000" shows 7 as 007. What follows an underscore is only spacing. */
static char least_digits(const char *code)
{
    size_t zeros = strspn(code, "0");
    if (equals_ignoring_case(code, "General") || is(code, "@"))
        return 0;
    if (zeros > 0 && zeros <= MAX_PADDING && (!code[zeros] || code[zeros] == '_' || code[zeros] == ';'))
        return (char)zeros;
    return NOT_PLAIN;
}

static bool open_style(void *context, const char *element, const char **attributes,
                       struct problem *problem __attribute__((unused)))
{
    struct style_reader *reader = context;
    int64_t format = 0;
    if (read_whole(xml_attribute(attributes, "numFmtId"), &format) && format >= MAX_FORMATS)
        format = MAX_FORMATS - 1;
    if (is(element, "numFmt"))
        reader->formats[format] = least_digits(xml_attribute(attributes, "formatCode"));
    else if (is(element, "cellXfs") || is(element, "cellStyleXfs"))
        reader->in_cell_styles = is(element, "cellXfs");
    else if (is(element, "xf") && reader->in_cell_styles)
        text_add_char(&reader->tables->styles, reader->formats[format]);
    return true;
}

bool xlsx_read_styles(const struct text *xml, struct xlsx_tables *tables, struct problem *problem)
{
    enum { GENERAL = 0, WHOLE_NUMBER = 1, AS_TEXT = 49 };
    struct style_reader reader = {.tables = tables};
    memset(reader.formats, NOT_PLAIN, sizeof reader.formats);
    reader.formats[GENERAL] = reader.formats[AS_TEXT] = 0;
    reader.formats[WHOLE_NUMBER] = 1;
    return xml_read(xml, (struct xml_handlers){.open = open_style}, &reader, problem);
}

struct cell_reader {
    const struct xlsx_tables *tables;
    struct sheet *sheet;
    struct runs runs;
    int row, column;
    char type[16];
    int least_digits;
    bool hidden, has_formula, has_value;
};

/* Reads "B7", and returns what follows it, or NULL. */
static const char *read_place(const char *text, int *row, int *column)
{
    size_t letters = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
           digits = strspn(text + letters, "0123456789");
    if (letters < 1 || letters > 3 || digits < 1 || digits > 7)
        return NULL;
    *column = -1;
    for (size_t i = 0; i < letters; i++)
        *column = (*column + 1) * 26 + text[i] - 'A';
    *row = (int)strtol(text + letters, NULL, 10);
    return *row > 0 ? text + letters + digits : NULL;
}

/* A row or a cell that does not give its place follows the one before. */
static bool open_row(struct cell_reader *reader, const char **attributes, struct problem *problem)
{
    const char *given = xml_attribute(attributes, "r"), *hidden = xml_attribute(attributes, "hidden");
    int64_t number = reader->row + 1;
    if ((*given && !read_whole(given, &number)) || number < 1 || number > LAST_ROW)
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_bad_row_number)));
    reader->row = (int)number;
    reader->column = -1;
    reader->hidden = is(hidden, "1") || is(hidden, "true");
    return true;
}

static bool open_cell(struct cell_reader *reader, const char **attributes, struct problem *problem)
{
    const char *place = xml_attribute(attributes, "r");
    reader->column++;
    if (*place && !read_place(place, &reader->row, &reader->column))
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_bad_cell_address)));
    if (reader->row == 0)
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_cell_outside_row)));
    const struct text *styles = &reader->tables->styles;
    int64_t style = 0;
    read_whole(xml_attribute(attributes, "s"), &style);
    reader->least_digits = (size_t)style < styles->length ? (unsigned char)styles->data[style] : 0;
    snprintf(reader->type, sizeof reader->type, "%s", xml_attribute(attributes, "t"));
    reader->has_formula = reader->has_value = false;
    text_cut(&reader->runs.text, 0);
    return true;
}

static bool open_in_sheet(void *context, const char *element, const char **attributes,
                          struct problem *problem)
{
    struct cell_reader *reader = context;
    runs_open(&reader->runs, element);
    if (is(element, "row"))
        return open_row(reader, attributes, problem);
    if (is(element, "c"))
        return open_cell(reader, attributes, problem);
    if (is(element, "mergeCell")) {
        struct merge merge;
        const char *rest = read_place(xml_attribute(attributes, "ref"), &merge.top, &merge.left);
        if (rest && *rest == ':' && read_place(rest + 1, &merge.bottom, &merge.right))
            return sheet_add_merge(reader->sheet, merge, problem);
    }
    return true;
}

/* As a spreadsheet shows it, to 15 digits: 1.1 is stored as 1.1000000000000001. */
static enum cell_kind show_number(const char *value, int digits, char *shown, size_t size)
{
    char *end;
    double number = strtod(value, &end);
    bool plain = digits != NOT_PLAIN;
    if (*end || end == value)
        snprintf(shown, size, "%s", value);
    else
        snprintf(shown, size, "%0*.15g", plain ? digits : 0, number);
    bool has_exponent = strchr(shown, 'e');
    bool is_rounded = digits > 0 && strchr(shown, '.'); /* a format of zeros shows no fraction */
    return plain && !*end && !has_exponent && !is_rounded ? CELL_TEXT : CELL_FORMATTED;
}

static bool close_cell(struct cell_reader *reader, struct problem *problem)
{
    const char *text = text_string(&reader->runs.text), *type = reader->type;
    enum cell_kind kind = is(type, "d") ? CELL_FORMATTED : CELL_TEXT;
    char number[64];
    bool gives_empty_string = reader->has_value && is(type, "str");
    if (reader->has_formula && !*text && !gives_empty_string) {
        text = "=";
        kind = CELL_UNCOMPUTED;
    } else if (*text && is(type, "s")) {
        int64_t index;
        if (!read_whole(text, &index) || (size_t)index >= reader->tables->string_count)
            return refuse(problem, SAY(workbook_damaged, SAY(xlsx_text_missing)));
        text = reader->tables->strings.data + reader->tables->starts[index];
    } else if (*text && is(type, "b")) {
        text = is(text, "0") ? "FALSE" : "TRUE";
    } else if (*text && (is(type, "n") || !*type)) {
        kind = show_number(text, reader->least_digits, number, sizeof number);
        text = number;
    }
    if (!sheet_add(reader->sheet, reader->row, reader->column, text, kind, problem))
        return false;
    struct row *row = sheet_open_row(reader->sheet, reader->row);
    if (row)
        row->hidden = reader->hidden;
    return true;
}

static bool close_in_sheet(void *context, const char *element, const char *text, struct problem *problem)
{
    struct cell_reader *reader = context;
    runs_close(&reader->runs, element, text);
    if (is(element, "f"))
        reader->has_formula = true;
    if (is(element, "v")) {
        add_unescaped(&reader->runs.text, text);
        reader->has_value = true;
    }
    if (is(element, "c") && reader->column < 0)
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_row_inside_cell)));
    return !is(element, "c") || close_cell(reader, problem);
}

bool xlsx_read_cells(const struct text *xml, const struct xlsx_tables *tables, struct sheet *sheet,
                     struct problem *problem)
{
    struct cell_reader reader = {.tables = tables, .sheet = sheet, .column = -1};
    bool sound = xml_read(xml, (struct xml_handlers){.open = open_in_sheet, .close = close_in_sheet}, &reader,
                          problem);
    text_free(&reader.runs.text);
    return sound;
}

void xlsx_tables_free(struct xlsx_tables *tables)
{
    text_free(&tables->strings);
    text_free(&tables->styles);
    free(tables->starts);
    *tables = (struct xlsx_tables){0};
}
