#include "server/referee/clock.h"

static millis clamp(millis value, millis most)
{
    return value < 0 ? 0 : value < most ? value : most;
}

static millis allowance_left(const struct clock *clock)
{
    return clamp(clock->allowance - clock->allowance_used, NEVER);
}

static millis time_run(const struct clock *clock, struct moment now)
{
    return clock->running ? clamp(heard_until(now) - clock->since.listened, NEVER) : 0;
}

millis clock_left(const struct clock *clock, struct moment now)
{
    return clock->left - clamp(time_run(clock, now) - allowance_left(clock), clock->left);
}

bool clock_is_charging(const struct clock *clock, struct moment now)
{
    return clock->running && time_run(clock, now) >= allowance_left(clock);
}

static void stop(struct clock *clock, struct moment now)
{
    millis left = clock_left(clock, now);
    millis in_doubt = clamp(now.listened - clock->since.listened, now.unheard);
    clock->charge.spent += clock->left - left;
    clock->charge.refund += now.suspended - clock->since.suspended;
    if (left > 0 && in_doubt > LONGEST_GAP_MS)
        clock->charge.refund += in_doubt;
    clock->allowance_used += clamp(time_run(clock, now), allowance_left(clock));
    clock->left = left;
}

void clock_run(struct clock *clock, bool running, struct moment now)
{
    if (clock->running == running)
        return;
    if (clock->running)
        stop(clock, now);
    clock->running = running;
    clock->since = now;
}

struct charge clock_take_charge(struct clock *clock, struct moment now)
{
    clock_run(clock, false, now);
    struct charge charge = clock->charge;
    clock->charge = (struct charge){0};
    clock->allowance_used = 0;
    return charge;
}

millis clock_due(const struct clock *clock)
{
    return clock->running ? clock->since.listened + allowance_left(clock) + clock->left : NEVER;
}
