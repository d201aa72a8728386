/* Where a student's code runs: under bubblewrap and the system's limits or, if it is trusted, as it is.
 *
 * A sandbox has none of our files in it. It gets the program's folder through a pipe, as a tar archive, and
 * unpacks that into its scratch space. A build gives the folder back in the same way. So each game begins
 * from the same files, and we never unpack what a student's code has written. */
#ifndef BOT_HOST_SANDBOX_H
#define BOT_HOST_SANDBOX_H

#include "clients/bot/host/words.h"
#include "clients/bot/program.h"
#include "common/os/path.h"

#define MIB(count) ((int64_t)(count) << 20)

/* In a version's folder: the program as it was handed in, and in a sandbox what its build left. */
#define SOURCE_FOLDER "source"
#define BUILT_ARCHIVE "built.tar"

enum { MOST_BUILT_MIB = 128 };

struct sandbox {
    bool trusted;         /* then there is none, and no limit on memory */
    struct words shared;  /* more folders that programs may read, each from the root */
    char work[PATH_SIZE]; /* our private folder */
    char self[PATH_SIZE];
};

/* Makes the work folder. Close it whatever the result. */
bool sandbox_open(struct sandbox *sandbox, struct problem *problem);
void sandbox_close(struct sandbox *sandbox);

/* For programs that are not trusted, once it is open. Refuses on a system that has no sandbox. */
bool sandbox_prepare(const struct sandbox *sandbox, struct problem *problem);

/* Whether programs could read that file, or anything in that folder. */
bool sandbox_shows(const struct sandbox *sandbox, const char *path);

/* As a program there knows them: arbiter-bot, and the port to listen on for it, where "0" is any. */
const char *sandbox_own_program(const struct sandbox *sandbox);
const char *sandbox_port(const struct sandbox *sandbox);

struct sandbox_order {
    const char *folder;  /* the version's */
    const char *command; /* the student's, for the shell */
    /* One of our commands that takes the student's as its last words. NULL for a build, which leaves the
     * folder for later orders. */
    const struct words *in_front;
    int core;
    int64_t memory;
};

struct program *sandbox_start(const struct sandbox *sandbox, const struct sandbox_order *order,
                              struct problem *problem);

#endif
