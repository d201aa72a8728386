/* What `play` and `bridge` share: their flags, one connection, and a seat for each game in progress.
 *
 * The main thread only listens. Each seat has a thread, which gives its player the events of one game in
 * order, so that no game waits for another's thinking and a dead link is noticed meanwhile. A seat and its
 * player's memory serve game after game. */
#ifndef CLIENTS_BOT_SESSION_H
#define CLIENTS_BOT_SESSION_H

#include <stdatomic.h>

#include "clients/c/arbiter.h"
#include "common/command/options.h"
#include "common/text/problem.h"

enum { ANSWER_SIZE = 256 }; /* enough for a whole turn */

struct answer {
    bool given;
    char text[ANSWER_SIZE];  /* a placement ("" for the default), a move, or ARBITER_RESIGN */
    char nonce[ANSWER_SIZE]; /* "" leaves it to the library */
    struct arbiter_info info;
    bool crashed; /* in place of all these: the game is given up, because the program died in it */
};

struct task {
    const struct arbiter_event *event; /* a start, a turn or an end */
    const atomic_bool *stop;           /* becomes true once no answer is wanted */
    const atomic_bool *leaving;        /* becomes true, before `stop`, when the program is ending */
    millis move_time;                  /* the user's time for a move, or 0 */
    struct answer answer;              /* zeroed beforehand */
};

/* A function that returns false ends the program, with the problem as its last line. */
struct player {
    const char *agent;
    bool instant; /* it takes microseconds, so its seats need no threads */
    void *settings;

    void *(*create)(void *settings);
    void (*destroy)(void *memory);
    /* Optional. Called on the first seat before connecting, so that a broken player never takes a game. */
    bool (*try_out)(void *memory, struct task *task, struct problem *problem);
    bool (*handle)(void *memory, struct task *task, struct problem *problem);

    const char *rules; /* the games that it can play, with commas between; NULL if they are not known */
};

extern const struct flag session_flags[];

/* Plays until the matches are over, a signal comes, or something fails. Returns the exit status. */
int session_run(const struct arguments *arguments, const struct player *player);

/* Sends it, unless that start or turn no longer stands. */
void give_answer(struct arbiter_client *client, const struct arbiter_event *question,
                 const struct answer *answer);

/* Appends a move to the expected line, if all of it fits. */
void info_add_move(struct arbiter_info *info, const char *move);

#endif
