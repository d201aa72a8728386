#include "common/text/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "common/sentences.h"
#include "common/text/buffer.h"
#include "common/text/utf8.h"

enum { REPLACEMENT = 0xFFFD, ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF, BRAILLE_BLANK = 0x2800 };

static size_t next_character(const char *bytes, uint32_t *character)
{
    size_t length = utf8_decode(bytes, strnlen(bytes, 4), character);
    if (length == 0)
        *character = REPLACEMENT;
    return length ? length : 1;
}

static bool is_space(uint32_t character)
{
    return (character >= '\t' && character <= '\r') || character == BRAILLE_BLANK ||
           utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_ZS;
}

const char *name_trim(const char *raw, size_t *length)
{
    const char *start = NULL;
    *length = 0;
    for (const char *at = raw; *at;) {
        uint32_t character;
        size_t size = next_character(at, &character);
        if (!is_space(character) && character != ZERO_WIDTH_SPACE && character != BYTE_ORDER_MARK) {
            start = start ? start : at;
            *length = (size_t)(at - start) + size;
        }
        at += size;
    }
    return start ? start : raw;
}

/* Valid UTF-8 without invisible characters, with one plain space between words and none outside. */
static void add_visible(struct text *out, const char *raw)
{
    bool space_due = false;
    while (*raw) {
        uint32_t character;
        raw += next_character(raw, &character);
        if (is_space(character)) {
            space_due = out->length > 0;
        } else if (!utf8proc_get_property((utf8proc_int32_t)character)->ignorable) {
            utf8proc_uint8_t bytes[4];
            text_add(out, space_due ? " " : "");
            text_add_bytes(out, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, bytes));
            space_due = false;
        }
    }
}

static void fold(struct text *text)
{
    utf8proc_uint8_t *folded = utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text_string(text));
    if (!folded)
        abort(); /* the text is valid, so memory ran out */
    text_cut(text, 0);
    add_visible(text, (const char *)folded);
    free(folded);
}

static void whole_key(const char *name, struct text *key)
{
    add_visible(key, name);
    /* Twice, since folding the width can uncover a capital: U+2122 is "TM". */
    fold(key);
    fold(key);
}

void name_key(const char *name, char key[NAME_KEY_SIZE])
{
    struct text whole = {0};
    whole_key(name, &whole);
    const char *bytes = text_string(&whole);
    size_t length = utf8_fitting_length(bytes, whole.length, NAME_KEY_SIZE - 1);
    memcpy(key, bytes, length);
    key[length] = '\0';
    text_free(&whole);
}

bool names_are_same(const char *one, const char *other)
{
    char one_key[NAME_KEY_SIZE], other_key[NAME_KEY_SIZE];
    name_key(one, one_key);
    name_key(other, other_key);
    return strcmp(one_key, other_key) == 0;
}

static size_t key_length(const char *name)
{
    struct text key = {0};
    whole_key(name, &key);
    size_t length = key.length;
    text_free(&key);
    return length;
}

bool name_clean(const struct sentence *what, const char *raw, bool may_be_empty, char name[NAME_SIZE],
                struct problem *problem)
{
    size_t length;
    const char *start = name_trim(raw, &length);
    if (!utf8_valid(start, length))
        return refuse(problem, SAY(name_not_utf8, what));
    size_t characters = 0;
    for (size_t at = 0; at < length; characters++) {
        uint32_t character;
        at += next_character(start + at, &character);
        if (utf8_is_control(character)) {
            char code[16];
            snprintf(code, sizeof code, "U+%04X", character);
            return refuse(problem, SAY(name_holds_control, what, code));
        }
    }
    if (characters > NAME_MAX_CHARACTERS)
        return refuse(problem, SAY(name_too_long, what, characters, NAME_MAX_CHARACTERS));
    size_t folded = key_length(raw);
    if (folded >= NAME_KEY_SIZE)
        return refuse(problem, SAY(name_too_long_spelled_out, what));
    if (folded == 0 && !may_be_empty)
        return refuse(problem, SAY(name_empty, what));
    length = folded ? length : 0;
    memmove(name, start, length);
    name[length] = '\0';
    return true;
}
