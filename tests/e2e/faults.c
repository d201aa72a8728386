/* Preloaded into a server to give it a bad disk or a wrong date. A fault is a file in $FAULTS_FOLDER that
 * holds a number, read afresh at each call, so that a test can switch it while the server runs:
 *
 *   sync_delay_ms   added to each fsync and fdatasync
 *   sync_waits      they do not return until this is 0 again
 *   sync_errno      they fail with this error
 *   write_errno     pwrite fails with this error
 *   db_errno        the same, but only on a file named *.db, so that checkpoints fail and commits do not
 *   kill_at_sync    the process is killed at its fsync or fdatasync of this number, from 1
 *   free_mib        what statfs says is free
 *   date_shift_s    added to the wall clock
 *   no_epoll        the HTTP library works as it does on systems without epoll
 *
 * It makes system calls itself, not through dlsym, which allocates and so upsets the sanitizers. */
#undef _FILE_OFFSET_BITS /* or the C library renames pwrite to pwrite64 */

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/vfs.h>
#include <time.h>
#include <unistd.h>

static long fault(const char *name)
{
    char path[PATH_MAX];
    char text[32] = "";
    const char *folder = getenv("FAULTS_FOLDER");
    int saved = errno;

    if (folder && snprintf(path, sizeof path, "%s/%s", folder, name) > 0) {
        long file = syscall(SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
        if (file >= 0) {
            syscall(SYS_read, file, text, sizeof text - 1);
            syscall(SYS_close, file);
        }
    }
    long number = strtol(text, NULL, 10);
    errno = saved;
    return number;
}

static int fails(const char *name)
{
    int error = (int)fault(name);
    if (error)
        errno = error;
    return error;
}

static int is_database(int file)
{
    char link[32], path[PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    long length = syscall(SYS_readlinkat, AT_FDCWD, link, path, sizeof path);
    return length > 3 && memcmp(path + length - 3, ".db", 3) == 0;
}

static int faulty_sync(long call, int file)
{
    static atomic_long syncs;
    if (++syncs == fault("kill_at_sync"))
        syscall(SYS_kill, getpid(), SIGKILL);

    long delay = fault("sync_delay_ms");
    struct timespec left = {delay / 1000, delay % 1000 * 1000000};

    while (delay && nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
    while (fault("sync_waits"))
        nanosleep(&(struct timespec){0, 2000000}, NULL);
    return fails("sync_errno") ? -1 : (int)syscall(call, file);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved */
int fsync(int file)
{
    return faulty_sync(SYS_fsync, file);
}

int fdatasync(int file)
{
    return faulty_sync(SYS_fdatasync, file);
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    if (fault("db_errno") && is_database(file) && fails("db_errno"))
        return -1;
    return fails("write_errno") ? -1 : syscall(SYS_pwrite64, file, bytes, size, offset);
}

ssize_t pwrite(int file, const void *bytes, size_t size, off_t offset)
{
    return pwrite64(file, bytes, size, offset);
}

int statfs64(const char *path, struct statfs64 *disk)
{
    int result = (int)syscall(SYS_statfs, path, disk);
    if (result == 0 && fault("free_mib"))
        disk->f_bavail = (unsigned long)(fault("free_mib") * 1024 * 1024 / disk->f_frsize);
    return result;
}

#pragma weak MHD_start_daemon_va /* only the server has it */

struct MHD_Daemon *MHD_start_daemon(unsigned flags, uint16_t port, MHD_AcceptPolicyCallback policy,
                                    void *policy_context, MHD_AccessHandlerCallback handler, void *context,
                                    ...)
{
    va_list options;
    va_start(options, context);
    struct MHD_Daemon *daemon = MHD_start_daemon_va(fault("no_epoll") ? flags & ~MHD_USE_AUTO : flags, port,
                                                    policy, policy_context, handler, context, options);
    va_end(options);
    return daemon;
}

int clock_gettime(clockid_t clock, struct timespec *now)
{
    int result = (int)syscall(SYS_clock_gettime, clock, now);
    if (result == 0 && (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE))
        now->tv_sec += fault("date_shift_s");
    return result;
}

int gettimeofday(struct timeval *now, void *zone)
{
    int result = (int)syscall(SYS_gettimeofday, now, zone);
    now->tv_sec += fault("date_shift_s");
    return result;
}

time_t time(time_t *result)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    if (result)
        *result = now.tv_sec;
    return now.tv_sec;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
