#include "clients/bot/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/text/utf8.h"

enum { LINE_SIZE = 4096 };

void bot_log(const char *format, ...)
{
    char raw[LINE_SIZE], line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(raw, sizeof raw, format, values);
    va_end(values);
    UTF8_COPY(line, raw);
    fprintf(stderr, "arbiter-bot: %s\n", line);
}
