#include "common/text/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/sentences.h"
#include "common/text/buffer.h"
#include "common/text/utf8.h"

/* What is not printable can only be inside a JSON string, where a backslash is written twice. */
static void copy_printable_args(char target[SENTENCE_ARGS_SIZE], const char *args)
{
    struct text printable = {0};
    for (size_t at = 0, length = strlen(args); at < length;) {
        uint32_t character;
        size_t size = utf8_decode(args + at, length - at, &character);
        if (size > 0 && !utf8_is_control(character)) {
            text_add_bytes(&printable, args + at, size);
            at += size;
        } else {
            text_format(&printable, "\\\\x%02x", (unsigned char)args[at++]);
        }
    }
    bool fits = printable.length < SENTENCE_ARGS_SIZE;
    snprintf(target, SENTENCE_ARGS_SIZE, "%s", fits ? text_string(&printable) : "{}");
    text_free(&printable);
}

void sentence_copy_printable(struct sentence *target, const struct sentence *sentence)
{
    UTF8_COPY(target->text, sentence->text);
    UTF8_COPY(target->id, sentence->id);
    copy_printable_args(target->args, sentence->args);
}

void problem_set(struct problem *problem, enum problem_kind kind, const struct sentence *sentence)
{
    problem->kind = kind;
    sentence_copy_printable(&problem->sentence, sentence);
}

const struct sentence *sentence_of_choices(struct sentence *sentence, const char *const choices[])
{
    size_t count = 0;
    while (choices[count])
        count++;
    struct text others = {0};
    for (size_t i = 0; i + 1 < count; i++)
        text_format(&others, "%s%s", i ? ", " : "", choices[i]);
    if (count == 0)
        *sentence = *SAY(nothing_to_choose);
    else if (count == 1)
        *sentence = *SAY(one_choice, choices[0]);
    else
        *sentence = *SAY(several_choices, others.data, choices[count - 1]);
    text_free(&others);
    return sentence;
}

void problem_format(struct problem *problem, enum problem_kind kind, const char *format, ...)
{
    /* A copy, so that the values may include the text that this one replaces. */
    char raw[SENTENCE_TEXT_SIZE + 4];
    va_list values;
    va_start(values, format);
    vsnprintf(raw, sizeof raw, format, values);
    va_end(values);
    *problem = (struct problem){.kind = kind};
    UTF8_COPY(problem->sentence.text, raw);
}
