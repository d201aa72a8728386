#include "text/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "text/utf8.h"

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
