/* Has the compiler check a function's format and values as it checks printf's. */
#ifndef TEXT_PRINTF_LIKE_H
#define TEXT_PRINTF_LIKE_H

#include <stdio.h>

/* To mingw-w64, "printf" is Microsoft's old one, which lacks %zu. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#endif

#endif
