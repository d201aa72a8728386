/* Child processes. None outlives this process, however that ends.
 *
 * A Ctrl-C reaches only us, and whatever a child has started ends with it. A child belongs to one loop, and
 * news of it comes only while that loop runs. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include "common/os/error.h"
#include "common/text/problem.h"

enum { CHILD_INPUT, CHILD_OUTPUT, CHILD_ERRORS, CHILD_STREAMS };
enum { CHILD_END_SIZE = 80 };

struct child;

/* Each list ends with NULL. Give `words` or `command`; all else may be left out. */
struct child_options {
    const char *const *words;     /* the program, which is looked for on the PATH, and its arguments */
    const char *command;          /* a line for the system's shell: sh, or on Windows cmd */
    const char *const *variables; /* each "NAME=value" is added to our environment */
    const char *const *hidden;    /* those of our variables that it must not see, besides our tokens */
    const char *folder;           /* its current one, in place of ours */

    /* Our ends of its streams. They must have been initialised, and are the caller's to close. A stream
     * without a pipe leads nowhere, but for the two outputs, which go to the end of `log` if there is one. */
    uv_pipe_t *pipes[CHILD_STREAMS];
    const char *log;

    bool in_background; /* it gets a core only when nothing else wants one */

    void (*ended)(void *context);
    void *context;
};

/* After a failure `started` is NULL. */
os_error child_start(struct child **started, uv_loop_t *loop, const struct child_options *options);

int child_id(const struct child *child);
bool child_is_running(const struct child *child);

/* How it ended: "ended with status 1", "crashed (Killed)". Returns `text`. */
const char *child_write_end(const struct child *child, char text[CHILD_END_SIZE]);

/* The first lets it end in good order, by SIGTERM or Ctrl-Break, and the second does not. Neither waits. */
void child_ask_to_end(struct child *child);
void child_kill(struct child *child);

/* Kills it if it still runs, and tells nothing more of it. The loop must run until it has ended. Takes NULL.
 */
void child_free(struct child *child);

/* What a person can do about an error of child_start that lies with the program's file, or NULL. */
const char *child_advice(os_error error);

#endif
