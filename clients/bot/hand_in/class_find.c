/* Whose hand-in a file is, by its name. */
#include "clients/bot/hand_in/class_list.h"

#include <stdlib.h>

#include "clients/bot/hand_in/archive.h"
#include "clients/bot/hand_in/name_match.h"
#include "clients/bot/hand_in/source.h"
#include "common/text/encoding.h"
#include "common/text/name.h"

/* Of teams such as "Go" and "Go Fish", the longer name counts. */
static const struct class_member *find_among_words(const struct class_list *list, const char *words)
{
    const struct class_member *longest = NULL;
    for (size_t i = 0; i < list->count; i++)
        if (words_include(words, list->members[i].words) &&
            (!longest || strlen(list->members[i].words) > strlen(longest->words)))
            longest = &list->members[i];
    for (size_t i = 0; longest && i < list->count; i++) {
        const struct class_member *other = &list->members[i];
        if (other != longest && words_include(words, other->words) &&
            (!strstr(longest->words, other->words) || strcmp(longest->words, other->words) == 0))
            return NULL;
    }
    return longest;
}

/* One of the two will do, unless the file has something of another student's too. */
static const struct class_member *find_student(const struct class_list *list, const char *words)
{
    const struct class_member *found[FITS_BOTH + 1] = {0};
    size_t counts[FITS_BOTH + 1] = {0};
    for (size_t i = 0; i < list->count; i++) {
        enum student_fit fit = words_fit_student(words, list->members[i].words);
        found[fit] = &list->members[i];
        counts[fit]++;
    }
    if (counts[FITS_BOTH] > 0)
        return counts[FITS_BOTH] == 1 ? found[FITS_BOTH] : NULL;
    return counts[FITS_ONE] == 1 && counts[FITS_BUT_FOR_NUMBER] == 0 ? found[FITS_ONE] : NULL;
}

/* Such as a report, or a download that is not finished. */
static bool has_other_extension(const char *key)
{
    const char *dot = strrchr(key, '.');
    return dot && strspn(dot + 1, LETTERS) > 0 && strspn(dot + 1, LETTERS DIGITS) == strlen(dot + 1);
}

static const struct class_member *find_loosely(const struct class_list *list, const char *key)
{
    char *words = words_of_key(key);
    const struct class_member *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        if (words_are_same(words, list->members[i].words) && count++ == 0)
            found = &list->members[i];
    if (count == 0 && !has_other_extension(key)) {
        found = find_among_words(list, words);
        found = found ? found : find_student(list, words);
    }
    free(words);
    return count > 1 ? NULL : found;
}

const struct class_member *class_list_find(const struct class_list *list, const char *file_name)
{
    char key[NAME_KEY_SIZE];
    struct text name = {0};
    encoding_add_printed_line(file_name, strlen(file_name), &name);
    name_key(text_string(&name), key);
    text_free(&name);

    const struct class_member *found = class_list_with_key(list, key);
    /* Where Windows hides extensions, people add a second one. */
    for (const char *end; !found && (end = find_extension(key, ARCHIVE_EXTENSIONS " " PROGRAM_EXTENSIONS));) {
        key[end - key] = '\0';
        found = class_list_with_key(list, key);
    }
    if (found || key[0] == '.' || name_is_left_out(file_name))
        return found;
    return find_loosely(list, key);
}
