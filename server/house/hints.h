/* Hints and evaluations, each from one `arbiter-bot solve` at the lowest priority. Nothing waits for one: the
 * question is asked again until its answer is there. Each worker has its own. Start with zeroes. */
#ifndef HOUSE_HINTS_H
#define HOUSE_HINTS_H

#include "common/os/child.h"
#include "common/text/units.h"
#include "rules/game.h"

enum { MOST_THINKING = 2, ANSWERS_KEPT = 32, ADVICE_SIZE = 4096 };

struct question {
    const struct game_rules *rules;
    char position[GAME_POSITION_SIZE];
    int die;
};

struct adviser {
    struct advice {
        struct question question;
        int64_t origin; /* of whoever asked first */
        struct child child;
        int output; /* while the child runs */
        millis started_at;
        char answer[ADVICE_SIZE]; /* JSON, or "" if the child failed */
    } answers[ANSWERS_KEPT];
};

/* Sets `answer`, which is NULL while there is none yet, and is valid until the next call. One origin's
 * questions are taken one at a time. */
bool adviser_ask(struct adviser *adviser, const struct question *question, int64_t origin,
                 const char **answer, struct problem *problem);
void adviser_stop(struct adviser *adviser);

#endif
