/* Making a sentence. A list, in a file named sentences.h, gives its id and its English:
 *
 *     SENTENCE(no_such_team, "there is no team \"{name:40}\" in event {event}");
 *
 * and SAY(no_such_team, name, 17) fills in the values, in that order. A value is a string, a whole number or
 * another sentence. A number after its name is the most bytes of it that are shown.
 *
 * The site gives each sentence in Chinese: see clients/web/ui/sentence.js. One that no page can show, because
 * only an operator or a program meets it, is listed with UNTRANSLATED instead of SENTENCE.
 *
 * An id and the names of its values never change once they are released. The English may. */
#ifndef RULES_SAY_H
#define RULES_SAY_H

#include <stddef.h>
#include <stdint.h>

#include "rules/sentence.h"

struct wording {
    const char *id;
    const char *english;
};

#define SENTENCE(id, english) static const struct wording wording_of_##id = {#id, english}
#define UNTRANSLATED(id, english) SENTENCE(id, english)

/* Gives a `const struct sentence *`, which lasts until the end of the enclosing block. */
#define SAY(...)                                                                                             \
    SAY_PICK(__VA_ARGS__, SAY_7, SAY_6, SAY_5, SAY_4, SAY_3, SAY_2, SAY_1, SAY_0, unused)(__VA_ARGS__)

/* For a value that is one character. */
#define SAY_LETTER(character) ((const char[]){(char)(character), '\0'})

/* A sentence without values, where one must last: in a table, or as what a function returns. SAY_WORDING
 * makes the sentence itself. */
#define WORDING(id) (&wording_of_##id)
#define SAY_WORDING(wording) SAY_WITH(wording, SAY_END)

/* The rest is how these work. */

struct sentence_value {
    enum { VALUE_MISSING, VALUE_NUMBER, VALUE_STRING, VALUE_SENTENCE } kind;
    int64_t number;
    const char *string;
    const struct sentence *sentence;
};

struct sentence_value value_of_number(int64_t number);
struct sentence_value value_of_string(const char *string);
struct sentence_value value_of_sentence(const struct sentence *sentence);

/* `values` ends with one that is missing. Returns `sentence`, which must be all zeros. */
const struct sentence *sentence_fill(struct sentence *sentence, const struct wording *wording,
                                     const struct sentence_value values[]);

/* clang-format off */
#define SAY_VALUE(value)                                                                                     \
    _Generic((value),                                                                                        \
        char *: value_of_string, const char *: value_of_string,                                              \
        struct sentence *: value_of_sentence, const struct sentence *: value_of_sentence,                    \
        default: value_of_number)(value)
#define SAY_WITH(wording, ...)                                                                               \
    sentence_fill(&(struct sentence){{0}}, wording, (struct sentence_value[]){__VA_ARGS__})
#define SAY_END {VALUE_MISSING}
#define SAY_PICK(id, a, b, c, d, e, f, g, chosen, ...) chosen
#define SAY_0(id) SAY_WITH(&wording_of_##id, SAY_END)
#define SAY_1(id, a) SAY_WITH(&wording_of_##id, SAY_VALUE(a), SAY_END)
#define SAY_2(id, a, b) SAY_WITH(&wording_of_##id, SAY_VALUE(a), SAY_VALUE(b), SAY_END)
#define SAY_3(id, a, b, c) SAY_WITH(&wording_of_##id, SAY_VALUE(a), SAY_VALUE(b), SAY_VALUE(c), SAY_END)
#define SAY_4(id, a, b, c, d)                                                                                \
    SAY_WITH(&wording_of_##id, SAY_VALUE(a), SAY_VALUE(b), SAY_VALUE(c), SAY_VALUE(d), SAY_END)
#define SAY_5(id, a, b, c, d, e)                                                                             \
    SAY_WITH(&wording_of_##id, SAY_VALUE(a), SAY_VALUE(b), SAY_VALUE(c), SAY_VALUE(d), SAY_VALUE(e), SAY_END)
#define SAY_6(id, a, b, c, d, e, f)                                                                          \
    SAY_WITH(&wording_of_##id, SAY_VALUE(a), SAY_VALUE(b), SAY_VALUE(c), SAY_VALUE(d), SAY_VALUE(e),         \
             SAY_VALUE(f), SAY_END)
#define SAY_7(id, a, b, c, d, e, f, g)                                                                       \
    SAY_WITH(&wording_of_##id, SAY_VALUE(a), SAY_VALUE(b), SAY_VALUE(c), SAY_VALUE(d), SAY_VALUE(e),         \
             SAY_VALUE(f), SAY_VALUE(g), SAY_END)
/* clang-format on */

#endif
