/* A libuv loop that its owner turns by hand, in between other work. */
#ifndef OS_MANUAL_LOOP_H
#define OS_MANUAL_LOOP_H

#include <uv.h>

#include "common/text/problem.h"
#include "common/text/units.h"

struct manual_loop {
    uv_loop_t uv;
    uv_timer_t timer;
};

bool manual_loop_open(struct manual_loop *loop, struct problem *problem);

/* Handles what has happened. If nothing has, it first waits for that, but for `most` at the longest. */
void manual_loop_turn(struct manual_loop *loop, millis most);

/* Waits until every handle on it has been closed, and every child has ended. */
void manual_loop_close(struct manual_loop *loop);

#endif
