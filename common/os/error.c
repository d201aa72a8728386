#include "common/os/error.h"

#include <string.h>

#include "common/sentences.h"

/* libuv's own list lacks some causes, such as a full quota. Its codes are errno's, negated. */
const char *os_error_text(os_error error)
{
    return strerror(-error);
}

bool os_check(os_error error, struct problem *problem)
{
    return !error || refuse_as(problem, PROBLEM_FAILURE, SAY(system_error, os_error_text(error)));
}
