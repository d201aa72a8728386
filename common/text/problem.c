#include "common/text/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/text/buffer.h"
#include "common/text/utf8.h"

void problem_set(struct problem *problem, enum problem_kind kind, const char *format, ...)
{
    /* A copy, so that the arguments may include the message that this one replaces. */
    char raw[PROBLEM_SIZE + 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    problem->kind = kind;
    UTF8_COPY(problem->message, raw);
}

bool refuse_with_choices(struct problem *problem, const char *const choices[], const char *format, ...)
{
    char cause[PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    struct text list = {0};
    for (size_t i = 0; choices[i]; i++)
        text_format(&list, "%s%s", i == 0 ? "use " : choices[i + 1] ? ", " : " or ", choices[i]);
    problem_set(problem, PROBLEM_INVALID, "%s; %s", cause, list.length ? list.data : "none is taken here");
    text_free(&list);
    return false;
}
