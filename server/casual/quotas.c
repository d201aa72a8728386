/* How often things may be done, and how much of each limit one origin may take. */
#include "server/casual/state.h"

#include "text/alloc.h"

#define DAY HOURS(24)

int64_t share_of(int64_t most)
{
    return most - most / 4;
}

/* Begins the quota anew if its period has passed, and returns whether it did. */
static bool renew(const struct parlour *parlour, struct quota *quota, millis period)
{
    bool over = parlour_now(parlour) - quota->since >= period;
    if (over)
        *quota = (struct quota){parlour_now(parlour)};
    return over;
}

static bool check_minute(const struct parlour *parlour, struct quota *quota, int64_t most,
                         struct visit *visit, struct problem *problem)
{
    renew(parlour, quota, MINUTES(1));
    return quota->used < most ||
           deny(visit, DENIED_BY_LIMIT, problem, "that is too many at once; try again in a minute");
}

bool count_deed(struct parlour *parlour, struct quota *deeds, struct visit *visit, struct problem *problem)
{
    if (!check_minute(parlour, deeds, DEEDS_A_MINUTE, visit, problem))
        return false;
    deeds->used++;
    return true;
}

bool count_opening(struct parlour *parlour, struct visit *visit, struct problem *problem)
{
    struct openings *all = &parlour->openings;
    if (renew(parlour, &all->day, DAY))
        free_items(&parlour->origins);
    if (all->day.used >= OPENINGS_A_DAY)
        return deny(visit, DENIED_BY_LIMIT, problem,
                    "the server has had all the casual games of one day; try again tomorrow");
    if (!check_minute(parlour, &all->minute, OPENINGS_A_MINUTE, visit, problem))
        return false;

    struct openings *own = roll_find(&parlour->origins, visit->origin);
    if (!own) {
        own = must_alloc(1, sizeof *own);
        roll_put(&parlour->origins, visit->origin, own);
    }
    if (own->day.used >= share_of(OPENINGS_A_DAY))
        return deny(visit, DENIED_BY_LIMIT, problem,
                    "your address has had its share of today's casual games; try again tomorrow");
    if (!check_minute(parlour, &own->minute, share_of(OPENINGS_A_MINUTE), visit, problem))
        return false;
    all->day.used++;
    all->minute.used++;
    own->day.used++;
    own->minute.used++;
    return true;
}
