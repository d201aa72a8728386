/* Why something was refused: one sentence that names the cause and the way out. */
#ifndef TEXT_PROBLEM_H
#define TEXT_PROBLEM_H

#include <stdbool.h>

#include "common/text/printf_like.h"
#include "rules/say.h"

/* Whose fault it is. The HTTP API turns this into a status. */
enum problem_kind {
    PROBLEM_INVALID,  /* the input is wrong in itself */
    PROBLEM_UNKNOWN,  /* it names something that does not exist */
    PROBLEM_CONFLICT, /* it does not fit the present state */
    PROBLEM_FAILURE,  /* the machine failed */
};

struct problem {
    enum problem_kind kind;
    struct sentence sentence; /* always printable UTF-8, whatever was quoted in it */
};

void problem_set(struct problem *problem, enum problem_kind kind, const struct sentence *sentence);

/* Sets the problem and gives false, for `return refuse(problem, SAY(no_such_team, name))`. These are macros
 * so that compilers and analysers see the false. */
#define refuse_as(problem, kind, sentence) (problem_set(problem, kind, sentence), problem_false())
#define refuse(problem, sentence) refuse_as(problem, PROBLEM_INVALID, sentence)

/* "use A, B or C", as a value for SAY. The list ends with NULL. */
#define SAY_CHOICES(choices) sentence_of_choices(&(struct sentence){{0}}, choices)
const struct sentence *sentence_of_choices(struct sentence *sentence, const char *const choices[]);

/* For a command, which tells only its own user, and in English: it takes a format as printf does, and has no
 * id. A server never uses this. */
void problem_format(struct problem *problem, enum problem_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define refuse_in_english_as(problem, kind, ...) (problem_format(problem, kind, __VA_ARGS__), problem_false())
#define refuse_in_english(problem, ...) refuse_in_english_as(problem, PROBLEM_INVALID, __VA_ARGS__)

/* Control characters and stray bytes become \xNN, in the text and in the values alike. */
void sentence_copy_printable(struct sentence *target, const struct sentence *sentence);

static inline bool problem_false(void)
{
    return false;
}

#endif
