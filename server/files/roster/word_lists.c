#include "server/files/roster/word_lists.h"

#include <string.h>

size_t find_word(const char *words, const char *text, enum word_match match)
{
    size_t text_length = strlen(text);
    for (size_t length; (length = strcspn(words, " ")) > 0; words += length + 1) {
        bool found = match == ANYWHERE ? memmem(text, text_length, words, length) != NULL
                                       : strncmp(text, words, length) == 0;
        if (found && (match != WHOLE || length == text_length))
            return length;
    }
    return 0;
}

void key_without_spaces(const char *text, char key[NAME_KEY_SIZE])
{
    name_key(text, key);
    char *out = key;
    for (const char *at = key; *at; at++)
        if (*at != ' ')
            *out++ = *at;
    *out = '\0';
}
