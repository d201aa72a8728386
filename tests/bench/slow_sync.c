/* Preloaded into a server to give it a laptop's disk: 10 ms more for each sync, and no other cost. */
#include <sys/syscall.h>
#include <unistd.h>

enum { DELAY_MICROSECONDS = 10000 };

int fdatasync(int fildes)
{
    usleep(DELAY_MICROSECONDS);
    return (int)syscall(SYS_fdatasync, fildes);
}

int fsync(int fd)
{
    return fdatasync(fd);
}
