/* Hints and evaluations, each from one `arbiter-bot solve`. Nothing waits for one: the question is asked
 * again until its answer is there. Each worker has its own `struct hints`, which starts as zeros. */
#ifndef HOUSE_HINTS_H
#define HOUSE_HINTS_H

#include "rules/game.h"
#include "server/house/runner.h"

enum { MOST_THINKING = 2, HINTS_KEPT = 32 };

struct question {
    const struct game_rules *rules;
    char position[GAME_POSITION_SIZE];
    int die;
};

struct hints {
    struct hint {
        struct question question;
        int64_t origin;  /* of whoever asked first */
        struct run *run; /* NULL while the place is free */
        millis asked_at;
    } kept[HINTS_KEPT];
};

/* Sets `answer` to JSON that is valid until the next call, or to NULL while there is none yet. One origin's
 * questions are taken one at a time. */
bool hints_ask(struct hints *hints, struct runner *runner, const struct question *question, int64_t origin,
               const char **answer, struct problem *problem);
void hints_free(struct hints *hints);

#endif
