#include "common/sheet/xlsx_numbers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/ascii.h"

enum { FORMAT_COUNT = UINT16_MAX + 1, MAX_CODE = 255, MAX_PADDING = 30, SECONDS_A_DAY = 86400 };

void number_styles_define(struct number_styles *styles, uint16_t format, const char *code)
{
    if (!styles->codes)
        styles->codes = must_alloc(FORMAT_COUNT, sizeof *styles->codes);
    free(styles->codes[format]);
    styles->codes[format] = must_alloc(MAX_CODE + 1, 1);
    snprintf(styles->codes[format], MAX_CODE + 1, "%s", code);
}

void number_styles_add(struct number_styles *styles, uint16_t format)
{
    styles->formats = must_grow(styles->formats, &styles->capacity, styles->count + 1, sizeof format);
    styles->formats[styles->count++] = format;
}

void number_styles_free(struct number_styles *styles)
{
    for (size_t i = 0; styles->codes && i < FORMAT_COUNT; i++)
        free(styles->codes[i]);
    free(styles->codes);
    free(styles->formats);
    *styles = (struct number_styles){0};
}

/* The built-in formats differ by language, so each has here a code of its own kind. The dates from 27 to 36
 * and from 50 to 58 are East Asian, and those from 71 are Thai. */
static const char *format_code(const struct number_styles *styles, uint16_t format)
{
    static const struct {
        uint16_t first, last;
        const char *code;
    } built_in[] = {
        {0, 0, "General"},   {1, 1, "0"},       {3, 3, "#,##0"},           {14, 22, "y/m/d"},
        {23, 26, "General"}, {27, 36, "y/m/d"}, {37, 38, "#,##0;(#,##0)"}, {41, 41, "#,##0;(#,##0);-"},
        {45, 47, "m:s"},     {49, 49, "@"},     {50, 58, "y/m/d"},         {71, 81, "y/m/d"},
    };
    if (styles->codes && styles->codes[format])
        return styles->codes[format];
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        if (format >= built_in[i].first && format <= built_in[i].last)
            return built_in[i].code;
    return "0.00";
}

/* What one of a code's sections does. They are for positive numbers, negative ones, zero and text. */
struct section {
    int zeros;    /* "000" shows 7 as 007 */
    bool digits;  /* it has places for digits, and so rounds */
    bool general; /* it shows the number as it is */
    bool grouped; /* 1,000 */
    bool date;
    bool adorned; /* it shows more than digits and spaces, or other digits */
};

static size_t general_length(const char *code)
{
    static const char *const names[] = {"General", "G/通用格式", "G/標準", "@"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (starts_ignoring_case(code, names[i]))
            return strlen(names[i]);
    return 0;
}

/* A colour and a language change nothing. A condition, a currency and Chinese numerals do. */
static void read_brackets(const char *inside, size_t length, struct section *section)
{
    if (length > 0 && strspn(inside, "hmsHMS") == length)
        section->date = true;
    else if (strcspn(inside, "<>=") < length || starts_ignoring_case(inside, "DBNum") ||
             (inside[0] == '$' && inside[1] != '-'))
        section->adorned = true;
}

/* Reads one sign of a code, or one quoted or bracketed run, and returns what follows. */
static const char *read_sign(const char *code, struct section *section)
{
    if (general_length(code)) {
        section->general = true;
        return code + general_length(code);
    }
    char sign = *code++;
    if (sign == '"' || sign == '[') {
        size_t length = strcspn(code, sign == '"' ? "\"" : "]");
        if (sign == '[')
            read_brackets(code, length, section);
        else if (strspn(code, " ") < length)
            section->adorned = true;
        return code[length] ? code + length + 1 : code + length;
    }
    if (strchr("\\_*", sign) && *code) { /* the next character, a space as wide as it, or a fill of it */
        if (sign != '_' && *code != ' ')
            section->adorned = true;
        code++;
        while ((*code & 0xC0) == 0x80)
            code++;
    } else if (strchr("0#?", sign)) {
        section->digits = true;
        if (sign == '0')
            section->zeros++;
    } else if (sign == ',' && strspn(code, "0#?") > 0) {
        section->grouped = true;
    } else if (strchr("ymdhsYMDHS", sign) || starts_ignoring_case(code - 1, "aaa")) {
        section->date = true;
    } else if (sign != ' ') {
        section->adorned = true;
    }
    return code;
}

static struct section section_for(const char *code, double number)
{
    struct section sections[3] = {{.general = !*code}};
    size_t last = 0;
    while (*code && (*code != ';' || last + 1 < COUNT_OF(sections))) {
        if (*code == ';') {
            last++;
            code++;
        } else {
            code = read_sign(code, &sections[last]);
        }
    }
    if (number < 0 && last >= 1) {
        sections[1].adorned = true; /* it shows the minus in a way of its own */
        sections[1].date = sections[0].date;
        return sections[1];
    }
    return sections[number == 0 && last == 2 ? 2 : 0];
}

/* Counts from 1 March of the year 0, so that a leap day is the last of its year. */
static int write_day(int64_t days, char text[NUMBER_TEXT_SIZE])
{
    int64_t century = (4 * days + 3) / 146097, day_of_century = (4 * days + 3) % 146097 / 4;
    int64_t year = 100 * century + (4 * day_of_century + 3) / 1461;
    int day_of_year = (int)((4 * day_of_century + 3) % 1461 / 4);
    int month = (5 * day_of_year + 2) / 153 + 3, day = (5 * day_of_year + 2) % 153 / 5 + 1;
    if (month > 12) {
        month -= 12;
        year++;
    }
    return snprintf(text, NUMBER_TEXT_SIZE, "%04d-%02d-%02d", (int)year, month, day);
}

/* `number` counts days. Spreadsheets take 1900 for a leap year, whose 29 February would be day 60. */
static void write_moment(double number, bool from_1904, char text[NUMBER_TEXT_SIZE])
{
    enum { DECEMBER_30_1899 = 693899, JANUARY_1_1904 = 695361, FALSE_LEAP_DAY = 60, YEAR_10000 = 2958466 };
    if (!(number >= 0 && number < YEAR_10000)) {
        snprintf(text, NUMBER_TEXT_SIZE, "########");
        return;
    }
    int64_t seconds = (int64_t)(number * SECONDS_A_DAY + 0.5), days = seconds / SECONDS_A_DAY;
    int time = (int)(seconds % SECONDS_A_DAY), length = 0;
    if (days > 0 && from_1904)
        length = write_day(JANUARY_1_1904 + days, text);
    else if (days > 0)
        length = write_day(DECEMBER_30_1899 + (days < FALSE_LEAP_DAY ? days + 1 : days), text);
    if (days == 0 || time > 0)
        snprintf(text + length, NUMBER_TEXT_SIZE - (size_t)length, "%s%02d:%02d:%02d", length ? " " : "",
                 time / 3600, time / 60 % 60, time % 60);
}

enum cell_kind number_show(const struct number_styles *styles, size_t style, double number,
                           char text[NUMBER_TEXT_SIZE])
{
    uint16_t format = style < styles->count ? styles->formats[style] : 0;
    struct section section = section_for(format_code(styles, format), number);
    if (section.date) {
        write_moment(number, styles->days_from_1904, text);
        return CELL_DATE;
    }
    if (number == 0)
        number = 0; /* and not -0 */
    /* A spreadsheet shows 15 digits: 1.1 is stored as 1.1000000000000001. */
    snprintf(text, NUMBER_TEXT_SIZE, "%.15G", number);
    if (section.adorned || text[strspn(text, "-.0123456789")] || section.general == section.digits)
        return CELL_FORMATTED;
    if (section.general)
        return CELL_TEXT;
    if (strchr(text, '.') || (number < 0 && section.zeros > 1) || section.zeros > MAX_PADDING ||
        (number == 0 && section.zeros == 0) || (section.grouped && (strlen(text) > 3 || section.zeros > 3)))
        return CELL_FORMATTED;
    snprintf(text, NUMBER_TEXT_SIZE, "%0*.15G", section.zeros, number);
    return CELL_TEXT;
}
