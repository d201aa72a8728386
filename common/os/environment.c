#include "common/os/environment.h"

#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "common/text/alloc.h"

static size_t count_of_list(const char *const list[])
{
    size_t count = 0;
    while (list && list[count])
        count++;
    return count;
}

static bool is_named_in(const char *variable, const char *const list[])
{
    size_t length = strcspn(variable, "=");
    for (; list && *list; list++)
        if (strcspn(*list, "=") == length && strncmp(variable, *list, length) == 0)
            return true;
    return false;
}

const char **environment_with(const char *const added[], const char *const hidden[])
{
    const char *const *ours = (const char *const *)environ;
    const char **all = must_alloc(count_of_list(ours) + count_of_list(added) + 1, sizeof *all);
    size_t count = 0;
    for (; ours && *ours; ours++)
        if (!is_named_in(*ours, added) && !is_named_in(*ours, hidden))
            all[count++] = *ours;
    for (; added && *added; added++)
        all[count++] = *added;
    return all;
}
