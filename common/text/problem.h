/* Why something was refused: one line that names the cause and the way out. */
#ifndef TEXT_PROBLEM_H
#define TEXT_PROBLEM_H

#include <stdbool.h>

#include "common/text/printf_like.h"

enum { PROBLEM_SIZE = 768 };

/* Whose fault it is. The HTTP API turns this into a status. */
enum problem_kind {
    PROBLEM_INVALID,  /* the input is wrong in itself */
    PROBLEM_UNKNOWN,  /* it names something that does not exist */
    PROBLEM_CONFLICT, /* it does not fit the present state */
    PROBLEM_FAILURE,  /* the machine failed */
};

struct problem {
    enum problem_kind kind;
    char message[PROBLEM_SIZE]; /* always printable UTF-8, whatever was quoted in it */
};

void problem_set(struct problem *problem, enum problem_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Sets the problem and gives false, for `return refuse(problem, "...")`. These are macros so that compilers
 * and analysers see the false. */
#define refuse_as(problem, kind, ...) (problem_set(problem, kind, __VA_ARGS__), problem_false())
#define refuse(problem, ...) refuse_as(problem, PROBLEM_INVALID, __VA_ARGS__)

/* The same, with "; use one of" and the choices added. The list ends with NULL. */
bool refuse_with_choices(struct problem *problem, const char *const choices[], const char *format, ...)
    PRINTF_LIKE(3, 4);

static inline bool problem_false(void)
{
    return false;
}

#endif
