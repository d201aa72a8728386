#include "clients/bot/hand_in/name_match.h"

#include <utf8proc.h>

#include "common/text/buffer.h"
#include "common/text/utf8.h"

enum { FIRST_EAST_ASIAN = 0x2E80, FEWEST_DIGITS = 5 };

enum script { SCRIPT_NONE, SCRIPT_DIGITS, SCRIPT_ALPHABET, SCRIPT_EAST_ASIAN };

static enum script script_of(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    if (category == UTF8PROC_CATEGORY_ND)
        return SCRIPT_DIGITS;
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_NO)
        return SCRIPT_NONE;
    return character < FIRST_EAST_ASIAN ? SCRIPT_ALPHABET : SCRIPT_EAST_ASIAN;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

char *words_of_key(const char *key)
{
    struct text words = {0};
    enum script last = SCRIPT_NONE;
    text_add(&words, " ");
    size_t size;
    for (uint32_t character; *key && (size = utf8_decode(key, strlen(key), &character)) > 0; key += size) {
        enum script script = script_of(character);
        if (script != last && last != SCRIPT_NONE)
            text_add(&words, " ");
        last = script;
        /* A spreadsheet drops the zeros before a number. */
        bool is_leading_zero = *key == '0' && is_digit(key[1]) && words.data[words.length - 1] == ' ';
        if (script != SCRIPT_NONE && !is_leading_zero)
            text_add_bytes(&words, key, size);
    }
    text_add(&words, last == SCRIPT_NONE ? "" : " ");
    return words.data;
}

/* A space between two numbers counts, since "1-12" is not "11-2". */
static const char *skip_space(const char *words, char before)
{
    return words + (*words == ' ' && !(is_digit(before) && is_digit(words[1])));
}

bool words_are_same(const char *one, const char *other)
{
    for (char before = '\0';; before = *one++, other++) {
        one = skip_space(one, before);
        other = skip_space(other, before);
        if (*one != *other || !*one)
            return *one == *other && before;
    }
}

bool words_include(const char *file, const char *team)
{
    size_t length = strlen(team);
    bool is_short_number = strspn(team, " " DIGITS) == length && length < FEWEST_DIGITS + 2;
    return !is_short_number && strstr(file, team);
}

/* From the space before it, or NULL. */
static const char *find_student_number(const char *words)
{
    for (; words[1]; words = strchr(words + 1, ' '))
        if (strspn(words + 1, DIGITS) >= FEWEST_DIGITS)
            return words;
    return NULL;
}

enum student_fit words_fit_student(const char *file, const char *team)
{
    const char *start = find_student_number(team);
    if (!start)
        return FITS_NOT;
    const char *end = strchr(start + 1, ' ');
    struct text number = {0}, name = {0};
    text_add_bytes(&number, start, (size_t)(end + 1 - start));
    text_format(&name, "%.*s%s", (int)(start - team), team, end);
    bool has_number = words_include(file, number.data), has_name = words_include(file, name.data);
    text_free(&number);
    text_free(&name);
    if (has_number)
        return has_name ? FITS_BOTH : FITS_ONE;
    return !has_name ? FITS_NOT : find_student_number(file) ? FITS_BUT_FOR_NUMBER : FITS_ONE;
}
