#include "common/os/priority.h"

#include <uv.h>

void lower_thread_priority(int niceness)
{
#ifdef __linux__
    int present;
    if (uv_os_getpriority(0, &present) == 0)
        uv_os_setpriority(0, present + niceness < UV_PRIORITY_LOW ? present + niceness : UV_PRIORITY_LOW);
#else
    (void)niceness;
#endif
}
