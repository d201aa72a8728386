/* Somebody else's program, run as a child and talked to in lines.
 *
 * Neither it nor its children outlive us (see common/os/child.h), and it never sees the team's token.
 * Nothing here blocks on it: its output is drained whenever we wait, and its last lines are kept to show.
 * One thread at a time may use a program. */
#ifndef CLIENTS_BOT_PROGRAM_H
#define CLIENTS_BOT_PROGRAM_H

#include <stdatomic.h>

#include "common/text/buffer.h"
#include "common/text/problem.h"
#include "common/text/units.h"

#define NO_DEADLINE INT64_MAX

/* For a program that talks only to us, and whose library wants a token all the same. */
#define STAND_IN_TOKEN "0000-0000-0000-0000-0000"

struct child_options;
struct program;

/* `variables` is a list of "NAME=value" ended by NULL, added to our own environment. With `verbose`, every
 * line in either direction is logged. NULL if it cannot be started. */
struct program *program_start(char *const command[], const char *const variables[], bool verbose,
                              struct problem *problem);

/* The same with more of a child's options. It takes `words`, and makes the pipes itself. */
struct program *program_start_with(const struct child_options *options, bool verbose,
                                   struct problem *problem);

/* Closes its input, gives it `grace` to leave by itself, then kills its group and frees it. Takes NULL. */
void program_end(struct program *program, millis grace);

/* Sends exactly this text, as soon as the program takes it. */
void program_say(struct program *program, const char *text);

/* The next line without its ending, which may be changed and lasts until the next call. NULL at the deadline
 * (on monotonic_now's clock), once `stop` is true, or when no more can come. */
char *program_hear(struct program *program, millis deadline, const atomic_bool *stop);

/* Lets time pass. What it says meanwhile can be heard afterwards. */
void program_wait(struct program *program, millis time);

/* Takes in all that it has said so far, to be heard with a deadline that has passed. A line that it has only
 * begun belongs to the past too, and will never be heard. */
void program_catch_up(struct program *program);

/* Passes over all the whole lines that it has said so far. */
void program_skip_output(struct program *program);

/* What it has said since its last whole line. */
const char *program_unfinished_line(const struct program *program);

/* Forgets that, so that what follows begins a line. */
void program_drop_unfinished_line(struct program *program);

/* From now on its standard error is heard too. After the second, a CR, a tab or a NUL also ends a line. */
void program_hear_errors(struct program *program);
void program_hear_all_output(struct program *program);

/* Once it has taken all that was said to it. */
void program_close_input(struct program *program);

/* As far as was known at the last wait. */
bool program_is_running(const struct program *program);

/* NULL while more can come. Otherwise why not: "ended with status 1", "closed its connection". */
const char *program_gone(struct program *program);

/* Whether it has exited with status 0. */
bool program_ended_well(struct program *program);

/* How much it has printed in all, and how much memory it has now, with all that it has started. In bytes. */
int64_t program_output_size(const struct program *program);
int64_t program_memory(const struct program *program);

/* The first adds all that are kept to the text, and the second prints a few. */
void program_add_last_lines(struct program *program, struct text *lines);
void program_show_last_lines(struct program *program);

/* A socket that listens on 127.0.0.1, or NO_SOCKET. A `port` of 0 is replaced by the one chosen. */
int listen_locally(int *port, struct problem *problem);

/* Waits for the program to connect, and from then on talks over that connection, in messages that it ends
 * with `terminator`. Its standard output is then only kept to show. Any earlier connection is closed first.
 */
bool program_accept(struct program *program, int listener, char terminator, millis deadline,
                    const atomic_bool *stop);

/* Closes the connection, as a network would. */
void program_hang_up(struct program *program);

#endif
