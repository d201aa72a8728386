#include "server/referee/clock.h"

millis clock_left(const struct clock *clock, struct moment now)
{
    millis elapsed = clock->running ? now.listened - clock->since.listened : 0;
    return elapsed <= 0 ? clock->left : elapsed < clock->left ? clock->left - elapsed : 0;
}

void clock_run(struct clock *clock, bool running, struct moment now)
{
    if (clock->running == running)
        return;
    if (clock->running) {
        millis left = clock_left(clock, now);
        clock->charge.spent += clock->left - left;
        clock->charge.refund += now.stalled - clock->since.stalled;
        clock->left = left;
    }
    clock->running = running;
    clock->since = now;
}

struct charge clock_take_charge(struct clock *clock, struct moment now)
{
    clock_run(clock, false, now);
    struct charge charge = clock->charge;
    clock->charge = (struct charge){0};
    return charge;
}

millis clock_due(const struct clock *clock)
{
    return clock->running ? clock->since.listened + clock->left : NEVER;
}
