#include "rules/einstein/wtn_header.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FIELDS = 8, FIELD_SIZE = 2 * RECORD_TEXT_SIZE };

static const char FIRST_WINS[] = "先手胜";
static const char SECOND_WINS[] = "后手胜";
static const char *const COLOURS[2] = {"红方", "蓝方"};
static const char MARKS[] = "RB";

static bool skip_prefix(const char **text, const char *prefix)
{
    if (strncmp(*text, prefix, strlen(prefix)) != 0)
        return false;
    *text += strlen(prefix);
    return true;
}

static void set_text(char target[RECORD_TEXT_SIZE], const char *text)
{
    record_copy_text(target, RECORD_TEXT_SIZE, text, strlen(text));
}

/* Brackets inside a field belong to it if they pair up. */
static void split_fields(const char *line, size_t length, char fields[MOST_FIELDS][FIELD_SIZE])
{
    int count = 0;
    size_t depth = 0;
    size_t begin = 0;
    for (size_t at = 0; at < length && count < MOST_FIELDS; at++) {
        if (line[at] == '[' && depth++ == 0)
            begin = at + 1;
        else if (line[at] == ']' && depth > 0 && --depth == 0)
            record_copy_text(fields[count++], FIELD_SIZE, line + begin, at - begin);
    }
}

static bool is_tag(const char *field)
{
    return strlen(field) == 3 && (field[0] | ' ') == 'w' && (field[1] | ' ') == 't' &&
           (field[2] | ' ') == 'n';
}

/* The side that "Alpha R" or "红方:Alpha" names, if any, and the name without it. */
static enum side read_marked_name(const char *field, char name[RECORD_TEXT_SIZE])
{
    size_t length = strlen(field);
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        const char *rest = field;
        if (skip_prefix(&rest, COLOURS[side]) && (skip_prefix(&rest, ":") || skip_prefix(&rest, "："))) {
            set_text(name, rest);
            return side;
        }
    }
    for (enum side side = SIDE_RED; side <= SIDE_OTHER && length > 0; side++) {
        if ((field[length - 1] | ' ') == (MARKS[side] | ' ') && (length == 1 || field[length - 2] == ' ')) {
            record_copy_text(name, RECORD_TEXT_SIZE, field, length - 1);
            return side;
        }
    }
    return SIDE_NONE;
}

/* "Team B" may be a whole name, so marks count only as a pair. */
static void read_players(const char *one, const char *another, enum side first, struct record *record)
{
    char names[2][RECORD_TEXT_SIZE];
    enum side side = read_marked_name(one, names[0]);
    bool marked = side != SIDE_NONE && read_marked_name(another, names[1]) == side_opposite(side);
    if (!marked)
        side = first;
    set_text(record->players[side], marked ? names[0] : one);
    set_text(record->players[side_opposite(side)], marked ? names[1] : another);
}

static enum side read_winner(const char *field, enum side first)
{
    enum side side = SIDE_NONE;
    if (skip_prefix(&field, "先手"))
        side = first;
    else if (skip_prefix(&field, "后手") || skip_prefix(&field, "後手"))
        side = side_opposite(first);
    else if (skip_prefix(&field, "红") || skip_prefix(&field, "紅"))
        side = SIDE_RED;
    else if (skip_prefix(&field, "蓝") || skip_prefix(&field, "藍"))
        side = SIDE_OTHER;
    skip_prefix(&field, "方");
    skip_prefix(&field, "获");
    return strcmp(field, "胜") == 0 || strcmp(field, "勝") == 0 ? side : SIDE_NONE;
}

/* The length of a run of digits and separators that starts with a digit and holds a separator, or 0. */
static size_t numbers_joined_by(const char *text, const char *separators)
{
    static const char digits[] = "0123456789";
    size_t first = strspn(text, digits);
    size_t length = first;
    while (length > 0 && text[length] && strchr(separators, text[length]) &&
           strspn(text + length + 1, digits))
        length += 1 + strspn(text + length + 1, digits);
    return length > first ? length : 0;
}

static void read_time_and_place(const char *field, struct record *record)
{
    size_t length = numbers_joined_by(field, "./-");
    if (length > 0 && field[length] == ' ' && numbers_joined_by(field + length + 1, ":"))
        length += 1 + numbers_joined_by(field + length + 1, ":");
    record_copy_text(record->date, sizeof record->date, field, length);
    set_text(record->place, field + length);
}

void wtn_read_header(const char *line, size_t length, enum side first, struct record *record)
{
    char fields[MOST_FIELDS][FIELD_SIZE] = {""};
    split_fields(line, length, fields);
    int next = is_tag(fields[0]) ? 1 : 0;
    read_players(fields[next], fields[next + 1], first, record);
    next += 2;
    /* Seven fields: this one says who moved first, which the moves show too. */
    if (strstr(fields[next], "方先手"))
        next++;
    record->winner = read_winner(fields[next], first);
    record->over = record->winner != SIDE_NONE;
    read_time_and_place(fields[next + 1], record);
    set_text(record->event, fields[next + 2]);
}

bool wtn_header_names_players(const char *line, size_t length)
{
    char fields[MOST_FIELDS][FIELD_SIZE] = {""};
    split_fields(line, length, fields);
    int first = is_tag(fields[0]) ? 1 : 0;
    return fields[first][0] && fields[first + 1][0];
}

static bool brackets_pair_up(const char *text)
{
    int depth = 0;
    for (; *text && depth >= 0; text++) {
        if (*text == '[')
            depth++;
        else if (*text == ']')
            depth--;
    }
    return depth == 0;
}

/* Two texts joined by a space. WTN has no escapes, so brackets that would end the field become round. */
static void write_field(const char *one, const char *another, const struct record_writer *writer)
{
    char joined[FIELD_SIZE];
    char field[FIELD_SIZE];
    snprintf(joined, sizeof joined, "%s %s", one, another);
    record_copy_text(field, sizeof field, joined, strlen(joined));
    if (!brackets_pair_up(field))
        for (char *bracket = field; (bracket = strpbrk(bracket, "[]"));)
            *bracket = *bracket == '[' ? '(' : ')';
    record_print(writer, "[%s]", field);
}

static const char *result_word(const struct record *record, enum side first)
{
    return record->winner == SIDE_NONE ? "未结束" : record->winner == first ? FIRST_WINS : SECOND_WINS;
}

void wtn_write_header(const struct record *record, enum side first, const struct record_writer *writer)
{
    enum side second = side_opposite(first);
    record_print(writer, "#[WTN]");
    write_field(record->players[first], (const char[]){MARKS[first], '\0'}, writer);
    write_field(record->players[second], (const char[]){MARKS[second], '\0'}, writer);
    write_field(result_word(record, first), "", writer);
    write_field(record->date, record->place, writer);
    write_field(record->event, "", writer);
    record_print(writer, ";\n");
}

void wtn_file_name(const struct record *record, enum side first, char name[RECORD_FILE_NAME_SIZE])
{
    char stem[6 * RECORD_TEXT_SIZE];
    bool has_date = record->date[0];
    bool has_place = record->place[0];
    snprintf(stem, sizeof stem, "WTN-%s vs %s-%s%s%s%s%s%s%s", record->players[first],
             record->players[side_opposite(first)], result_word(record, first),
             has_date || has_place ? "-" : "", record->date, has_date && has_place ? " " : "", record->place,
             record->event[0] ? "-" : "", record->event);
    record_make_file_name(name, stem, "txt");
}
