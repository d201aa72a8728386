#include "common/os/confinement.h"

#include <uv.h>

#include "common/sentences.h"

int usable_cores(int numbers[MOST_USABLE_CORES])
{
    int count = 0;
    for (; count < (int)uv_available_parallelism() && count < MOST_USABLE_CORES; count++)
        numbers[count] = count;
    return count;
}

bool runs_as_root(void)
{
    return false;
}

bool write_call_filter(const char *path, struct problem *problem)
{
    (void)path;
    return refuse(problem, SAY(sandbox_needs_linux));
}

int64_t memory_of_tree(int process)
{
    (void)process;
    return 0;
}
