/* Why a hand-in or the token file cannot be used: a sentence in Chinese, a newline, and the same in English.
 */
#ifndef BOT_HAND_IN_PROBLEM_H
#define BOT_HAND_IN_PROBLEM_H

#include "common/text/problem.h"

enum { HAND_IN_PROBLEM_SIZE = 1024 };

/* The two formats take the same values in the same order. Whatever is quoted comes out printable. */
void hand_in_problem_format(char problem[static HAND_IN_PROBLEM_SIZE], const char *chinese,
                            const char *english, ...) PRINTF_LIKE(3, 4);

/* The same, and gives false. */
#define refuse_in_both(problem, ...) (hand_in_problem_format(problem, __VA_ARGS__), problem_false())

#endif
