#include "common/json/bot_line.h"

#include "common/text/ascii.h"
#include "common/text/buffer.h"

static bool is_non_finite(const char *word, size_t length)
{
    static const char *const spellings[] = {"nan", "nan(ind)", "inf", "infinity", "∞"};
    char copy[sizeof "-infinity"] = "";
    if (length >= sizeof copy)
        return false;
    memcpy(copy, word, length);
    const char *unsigned_word = copy[0] == '-' || copy[0] == '+' ? copy + 1 : copy;
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (equals_ignoring_case(unsigned_word, spellings[i]))
            return true;
    return false;
}

static bool ends_word(char character)
{
    return strchr(" \t\r\n,:[]{}\"", character) != NULL;
}

/* Of the string, the word or the single other character that `text` starts with. */
static size_t token_length(const char *text, size_t most)
{
    size_t length = 1;
    if (text[0] == '"') {
        while (length < most && text[length] != '"')
            length += text[length] == '\\' ? 2 : 1;
        return length < most ? length + 1 : most;
    }
    while (!ends_word(text[0]) && length < most && !ends_word(text[length]))
        length++;
    return length;
}

/* Returns whether there were any. */
static bool replace_non_finite(const char *line, size_t length, struct text *out)
{
    bool found = false;
    for (size_t at = 0, size; at < length; at += size) {
        size = token_length(line + at, length - at);
        if (is_non_finite(line + at, size)) {
            text_add(out, "null");
            found = true;
        } else {
            text_add_bytes(out, line + at, size);
        }
    }
    return found;
}

cJSON *json_parse_bot_line(const char *line, size_t length, struct problem *problem)
{
    cJSON *message = json_parse(line, length, problem);
    if (message)
        return message;
    struct text mended = {0};
    struct problem ignored;
    if (replace_non_finite(line, length, &mended))
        message = json_parse(mended.data, mended.length, &ignored);
    text_free(&mended);
    if (strcmp(json_get_string(message, "type"), "move") == 0)
        return message;
    cJSON_Delete(message);
    return NULL;
}
