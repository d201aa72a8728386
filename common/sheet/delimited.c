#include "common/sheet/delimited.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/ascii.h"
#include "common/text/buffer.h"
#include "common/text/csv_write.h"
#include "common/text/name.h"

/* libcsv takes a separator of one byte, so a longer one is swapped for a byte that UTF-8 never has. */
#define STAND_IN '\xFF'

static const char *const separators[] = {",", "\t", ";", "|", "，", "；"};

/* The fields of one record, each ended by a NUL. */
struct csv_record {
    struct text fields;
    const char *separator;
    int count;
    bool ended;
    bool misquoted;
};

bool delimited_has_separator(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (strstr(text, separators[i]))
            return true;
    return false;
}

static void on_field(void *bytes, size_t length, void *context)
{
    struct csv_record *record = context;
    for (const char *at = bytes; length > 0; at++, length--) {
        if (*at == STAND_IN)
            text_add(&record->fields, record->separator);
        else
            text_add_char(&record->fields, *at);
    }
    text_add_char(&record->fields, '\0');
    record->count++;
}

static void on_end(int terminator, void *context)
{
    (void)terminator;
    ((struct csv_record *)context)->ended = true;
}

/* Returns where the next record starts, or NULL if the quotes are not as CSV has them. A `quote` of 0 reads
 * them as plain characters. */
static const char *parse_record(const char *text, unsigned char quote, struct csv_record *record)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)(record->separator[1] ? STAND_IN : record->separator[0]));
    csv_set_quote(&parser, quote);
    csv_set_blk_size(&parser, 1 << 16);
    text_cut(&record->fields, 0);
    record->count = 0;
    record->ended = false;
    while (*text && !record->ended) {
        size_t length = strcspn(text, "\n") + 1;
        if (csv_parse(&parser, text, length, on_field, on_end, record) != length)
            break;
        text += length;
    }
    csv_free(&parser);
    return record->ended ? text : NULL;
}

/* Whether the quotes in a line that is not strict CSV are surely part of the text, as in `"A" Team`. */
static bool quotes_are_text(const struct csv_record *record)
{
    const char *field = record->fields.data;
    for (int i = 0; i < record->count; i++, field += strlen(field) + 1) {
        size_t length, quotes = 0;
        const char *start = name_trim(field, &length);
        for (size_t at = 0; at < length; at++)
            if (start[at] == '"')
                quotes++;
        if (*start == '"' && (quotes % 2 || start[length - 1] == '"'))
            return false;
    }
    return true;
}

/* Undoes the two ways in which an export keeps text from being computed: ="007" and '=text. */
static const char *unguarded(char *field)
{
    size_t length = strlen(field);
    if (length >= 3 && strncmp(field, "=\"", 2) == 0 && strchr(field + 2, '"') == field + length - 1) {
        field[length - 1] = '\0';
        return field + 2;
    }
    if (field[0] == '\'' && csv_could_run(field + 1))
        return field + 1;
    return field;
}

static bool add_record(struct sheet *sheet, int number, struct csv_record *record, struct problem *problem)
{
    char *field = record->fields.data;
    for (int column = 0; column < record->count; column++) {
        char *next = field + strlen(field) + 1;
        if (!sheet_add(sheet, number, column, unguarded(field), CELL_TEXT, problem))
            return false;
        field = next;
    }
    struct row *row = sheet_open_row(sheet, number);
    if (row) {
        row->fields = record->count;
        row->misquoted = record->misquoted;
    }
    return true;
}

/* `text` starts with a CR. A CRLF that was written in text mode on Windows has a second one. */
static size_t line_end_length(const char *text)
{
    if (strncmp(text, "\r\r\n", 3) == 0)
        return 3;
    return text[1] == '\n' ? 2 : 1;
}

/* Ends every line with LF, and drops the end-of-file mark of DOS. */
static void prepare(const char *text, const char *separator, struct text *out)
{
    size_t length = strlen(separator);
    while (*text && strcmp(text, "\x1A") != 0) {
        if (*text == '\r') {
            text += line_end_length(text);
            text_add_char(out, '\n');
        } else if (length > 1 && strncmp(text, separator, length) == 0) {
            text += length;
            text_add_char(out, STAND_IN);
        } else {
            text_add_char(out, *text++);
        }
    }
    text_add_char(out, '\n');
}

/* Returns where the next record starts. One whose quotes are neither CSV's nor surely text ends with its
 * line. */
static const char *read_record(const char *text, struct csv_record *record)
{
    const char *next = parse_record(text, '"', record);
    record->misquoted = false;
    if (next)
        return next;
    parse_record(text, 0, record);
    record->misquoted = !record->ended || !quotes_are_text(record);
    return strchr(text, '\n') + 1;
}

static bool read_with(const char *text, const char *separator, struct sheet *sheet, struct problem *problem)
{
    struct text lines = {0};
    struct csv_record record = {.separator = separator};
    prepare(text, separator, &lines);
    bool sound = true;
    const char *at = lines.data;
    for (int number = 1; sound && *at; number++) {
        if (*at == '\n') {
            at++;
            continue;
        }
        at = read_record(at, &record);
        sound = add_record(sheet, number, &record, problem);
    }
    text_free(&record.fields);
    text_free(&lines);
    return sound;
}

/* How well the separator splits the row of headings: by the headings that are known, and then by its cells.
 * Without such a row, it must split most rows. A tab then wins a tie, being rare inside a cell. */
static size_t merit_of(const char *text, const char *separator, headings_finder *find_headings)
{
    struct sheet sheet = {0};
    struct problem ignored;
    int known = 0;
    read_with(text, separator, &sheet, &ignored);
    const struct row *headings = find_headings(&sheet, &known);
    size_t split = 0, merit = 0;
    for (size_t i = 0; i < sheet.row_count; i++)
        if (sheet.rows[i].fields > 1)
            split++;
    if (headings)
        merit = (size_t)known * 4 * SHEET_MAX_ROWS + headings->count;
    else if (split * 2 >= sheet.row_count)
        merit = 2 * split + (*separator == '\t');
    sheet_free(&sheet);
    return merit;
}

bool delimited_read(const char *text, headings_finder *find_headings, struct sheet *sheet,
                    struct problem *problem)
{
    const char *hint = *text == '"' ? text + 1 : text;
    if (starts_ignoring_case(hint, "sep=") && hint[4] && strchr(",;\t|: ^~", hint[4])) {
        const char separator[] = {hint[4], '\0'};
        return read_with(text + strcspn(text, "\r\n"), separator, sheet, problem);
    }
    size_t best = 0, best_merit = 0;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        /* The first also stands for a file of one column, which has no separator at all. */
        if (i > 0 && !strstr(text, separators[i]))
            continue;
        size_t merit = merit_of(text, separators[i], find_headings);
        if (merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    return read_with(text, separators[best], sheet, problem);
}
