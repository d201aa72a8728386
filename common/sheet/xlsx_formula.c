#include "common/sheet/xlsx_formula.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/ascii.h"

const char *xlsx_read_place(const char *text, int *row, int *column)
{
    if (*text == '$')
        text++;
    size_t letters = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    const char *number = text[letters] == '$' ? text + letters + 1 : text + letters;
    size_t digits = strspn(number, "0123456789");
    if (letters < 1 || letters > 3 || digits < 1 || digits > 7)
        return NULL;
    *column = -1;
    for (size_t i = 0; i < letters; i++)
        *column = (*column + 1) * 26 + toupper((unsigned char)text[i]) - 'A';
    *row = (int)strtol(number, NULL, 10);
    return *row > 0 ? number + digits : NULL;
}

bool xlsx_formula_calculates(const char *formula)
{
    static const char *const starts[] = {"SUM(", "SUMIF", "SUMPRODUCT(", "COUNT(", "COUNTA(", "COUNTIF",
                                         "LEN(", "MOD(",  "INT(",        "ROUND(", "ABS(",    "VALUE("};
    formula += strspn(formula, "=+ "); /* some people type =+A1 */
    if (*formula && !formula[strspn(formula, "0123456789.")])
        return true;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (starts_ignoring_case(formula, starts[i]))
            return true;
    int depth = 0;
    char quote = '\0';
    for (; *formula; formula++) {
        if (quote) {
            if (*formula == quote)
                quote = '\0';
        } else if (strchr("\"'", *formula)) {
            quote = *formula;
        } else if (strchr("([{", *formula)) {
            depth++;
        } else if (strchr(")]}", *formula)) {
            depth--;
        } else if (depth == 0 && strchr("+-*/^", *formula)) {
            return true;
        }
    }
    return false;
}
