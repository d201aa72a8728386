#include "clients/bot/hand_in/class_list.h"

#include <stdlib.h>

#include "clients/bot/hand_in/name_match.h"
#include "common/os/file.h"
#include "common/sheet/delimited.h"
#include "common/sheet/xlsx.h"
#include "common/text/encoding.h"
#include "common/text/name.h"
#include "common/text/utf8.h"

enum { MAX_FILE_BYTES = 16 << 20, TOKEN_CHARACTERS = 20 };

struct reading {
    struct class_list *list;
    size_t capacity;
    bool has_headings;
    char *problem; /* empty until a row is refused */
};

static int column_of(const struct row *row, const char *heading)
{
    for (size_t i = 0; i < row->count; i++)
        if (names_are_same(row->cells[i].text, heading))
            return row->cells[i].column;
    return -1;
}

static const struct row *find_headings(const struct sheet *sheet, int *known)
{
    *known = 2;
    for (size_t i = 0; i < sheet->row_count; i++)
        if (column_of(&sheet->rows[i], "name") >= 0 && column_of(&sheet->rows[i], "token") >= 0)
            return &sheet->rows[i];
    *known = 0;
    return NULL;
}

static bool is_token(const char *text)
{
    char key[NAME_KEY_SIZE];
    size_t count = 0;
    name_key(text, key);
    for (const char *at = key; *at; at++)
        count += strchr(DIGITS LETTERS, *at) != NULL;
    return count == TOKEN_CHARACTERS && strspn(key, DIGITS LETTERS "- ") == strlen(key);
}

/* As when the student's number 202100130001 has become 2.021E+11. */
static bool was_changed_by_spreadsheet(const struct cell *name)
{
    const char *exponent = name->text + strspn(name->text, DIGITS ".,");
    if (exponent > name->text && (strncmp(exponent, "E+", 2) == 0 || strncmp(exponent, "e+", 2) == 0))
        return true;
    return name->kind != CELL_TEXT && name->kind != CELL_FORMATTED;
}

struct class_member *class_list_with_key(const struct class_list *list, const char *key)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->members[i].key, key) == 0)
            return &list->members[i];
    return NULL;
}

static void add_member(struct reading *reading, const char *name, const char *token)
{
    struct class_list *list = reading->list;
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    struct class_member *member = class_list_with_key(list, key);
    if (!member) {
        list->members = must_grow(list->members, &reading->capacity, list->count + 1, sizeof *member);
        member = &list->members[list->count++];
        *member =
            (struct class_member){.name = must_copy(name), .key = must_copy(key), .words = words_of_key(key)};
    }
    free(member->token);
    member->token = must_copy(token);
}

static bool read_row(struct reading *reading, const struct row *row, int name_column, int token_column)
{
    const struct cell *name = row_cell(row, name_column), *token = row_cell(row, token_column);
    if (row->misquoted)
        return refuse_in_both(reading->problem, "令牌文件第 %d 行的引号不成对。",
                              "The quotation marks in row %d of the token file do not pair up.", row->number);
    if (!token || names_are_same(token->text, "token"))
        return true;
    if (!is_token(token->text))
        return refuse_in_both(
            reading->problem, "令牌文件第 %d 行的 token 一栏不是令牌：令牌有 %d 个字母或数字。",
            "Row %d of the token file has no token in that column: a token has %d letters and digits.",
            row->number, TOKEN_CHARACTERS);
    if (!name)
        return refuse_in_both(reading->problem, "令牌文件第 %d 行有令牌，却没有队名。",
                              "Row %d of the token file has a token but no name.", row->number);
    if (utf8_has_control(name->text))
        return refuse_in_both(
            reading->problem, "令牌文件第 %d 行的队名含有换行或其他控制字符。",
            "The name in row %d of the token file has a line break or another control character.",
            row->number);
    if (was_changed_by_spreadsheet(name))
        return refuse_in_both(
            reading->problem,
            "令牌文件第 %d 行的队名被表格软件改成了“%.100s”。请把这一列设为文本，再重新输入。",
            "A spreadsheet has turned the name in row %d of the token file into \"%.100s\". Make that column "
            "text, "
            "and type the name again.",
            row->number, name->text);
    add_member(reading, name->text, token->text);
    return true;
}

/* Only the first sheet with the headings counts, as it does for `team import`. */
static bool read_sheet(void *context, const char *name __attribute__((unused)), const struct sheet *sheet,
                       struct problem *problem __attribute__((unused)))
{
    struct reading *reading = context;
    int known;
    const struct row *headings = sheet && !reading->has_headings ? find_headings(sheet, &known) : NULL;
    if (!headings)
        return true;
    reading->has_headings = true;
    int name_column = column_of(headings, "name"), token_column = column_of(headings, "token");
    const struct row *row = headings + 1;
    while (row < sheet->rows + sheet->row_count && read_row(reading, row, name_column, token_column))
        row++;
    return true;
}

static bool read_text(const char *bytes, size_t length, struct reading *reading, struct problem *problem)
{
    struct text text = {0};
    struct sheet sheet = {0};
    struct encoding encoding = {0};
    bool sound = encoding_decode(bytes, length, &encoding, &text, problem) &&
                 delimited_read(text_string(&text), find_headings, &sheet, problem) &&
                 read_sheet(reading, "", &sheet, problem);
    reading->list->assumed_encoding = encoding.assumed ? encoding.name : NULL;
    sheet_free(&sheet);
    text_free(&text);
    return sound;
}

static bool refuse_unread(const struct problem *cause, char *problem)
{
    return refuse_in_both(problem, "无法读取令牌文件：%s", "Cannot read the token file: %s",
                          cause->sentence.text);
}

static bool read_members(const char *bytes, size_t length, struct class_list *list, char *problem)
{
    struct reading reading = {.list = list, .problem = problem};
    struct problem cause;
    if (length >= 4 && memcmp(bytes, "\xD0\xCF\x11\xE0", 4) == 0)
        return refuse_in_both(
            problem, "令牌文件有密码，或者存成了 .xls。请另存为没有密码的 .xlsx。",
            "The token file has a password, or was saved as .xls. Save it as .xlsx without a password.");
    bool is_workbook = length >= 4 && memcmp(bytes, "PK\3\4", 4) == 0;
    if (is_workbook ? !xlsx_read(bytes, length, read_sheet, &reading, &cause)
                    : !read_text(bytes, length, &reading, &cause))
        return refuse_unread(&cause, problem);
    if (problem[0])
        return false;
    if (!reading.has_headings)
        return refuse_in_both(
            problem, "令牌文件没有 name 和 token 这两列。请用 arbiter team import --out 写出的文件。",
            "The token file lacks the columns name and token. Use the file that arbiter team import --out "
            "wrote.");
    return list->count > 0 ||
           refuse_in_both(problem, "令牌文件里没有任何令牌。", "The token file holds no tokens.");
}

bool class_list_parse(const char *bytes, size_t length, struct class_list *list,
                      char problem[static HAND_IN_PROBLEM_SIZE])
{
    *list = (struct class_list){0};
    problem[0] = '\0';
    if (read_members(bytes, length, list, problem))
        return true;
    class_list_free(list);
    return false;
}

bool class_list_read(const char *token_file, struct class_list *list,
                     char problem[static HAND_IN_PROBLEM_SIZE])
{
    struct text bytes = {0};
    struct problem cause;
    *list = (struct class_list){0};
    bool sound = file_read(token_file, MAX_FILE_BYTES, &bytes, &cause)
                     ? class_list_parse(text_string(&bytes), bytes.length, list, problem)
                     : refuse_unread(&cause, problem);
    text_free(&bytes);
    return sound;
}

void class_list_free(struct class_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->members[i].name);
        free(list->members[i].token);
        free(list->members[i].key);
        free(list->members[i].words);
    }
    free(list->members);
    *list = (struct class_list){0};
}
