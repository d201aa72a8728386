/* For ThreadSanitizer's build of arbiter-bot. libuv closes descriptors by a raw system call, which the
 * sanitizer does not see, so it would report a race whenever another thread got the same number. This takes
 * the place of the C library's `syscall`, and has `close` do those. */
#include <dlfcn.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 6 };

long syscall(long sysno, ...)
{
    long given[MOST_ARGUMENTS];
    va_list arguments;
    va_start(arguments, sysno);
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        given[i] = va_arg(arguments, long);
    va_end(arguments);
    if (sysno == SYS_close)
        return close((int)given[0]);
    long (*real)(long, ...);
    *(void **)&real = dlsym(RTLD_NEXT, "syscall");
    return real(sysno, given[0], given[1], given[2], given[3], given[4], given[5]);
}
