#include "clients/bot/hand_in/problem.h"

#include <stdarg.h>

#include "common/text/utf8.h"

enum { HALF = HAND_IN_PROBLEM_SIZE / 2 };

void hand_in_problem_format(char problem[static HAND_IN_PROBLEM_SIZE], const char *chinese,
                            const char *english, ...)
{
    char raw[HAND_IN_PROBLEM_SIZE];
    va_list values;
    va_start(values, english);
    vsnprintf(raw, sizeof raw, chinese, values);
    va_end(values);
    utf8_copy_printable(problem, HALF, raw, strlen(raw));

    char *second = problem + strlen(problem);
    *second++ = '\n';
    va_start(values, english);
    vsnprintf(raw, sizeof raw, english, values);
    va_end(values);
    utf8_copy_printable(second, HALF, raw, strlen(raw));
}
