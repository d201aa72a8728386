/* How often things may be done, and how much of each limit one origin may take. */
#include "server/casual/state.h"

#include "common/text/alloc.h"

#define DAY HOURS(24)

int64_t share_of(int64_t most)
{
    return most - most / 4;
}

/* Begins the quota anew if its period has passed, and returns whether it did. */
static bool renew(const struct casual *casual, struct quota *quota, millis period)
{
    bool over = casual_now(casual) - quota->since >= period;
    if (over)
        *quota = (struct quota){casual_now(casual)};
    return over;
}

static bool check_minute(const struct casual *casual, struct quota *quota, int64_t most,
                         struct casual_request *request, struct problem *problem)
{
    renew(casual, quota, MINUTES(1));
    return quota->used < most ||
           deny(request, DENIED_BY_LIMIT, problem, "that is too many at once; try again in a minute");
}

bool count_action(struct casual *casual, struct quota *actions, struct casual_request *request,
                  struct problem *problem)
{
    if (!check_minute(casual, actions, ACTIONS_A_MINUTE, request, problem))
        return false;
    actions->used++;
    return true;
}

bool count_opening(struct casual *casual, struct casual_request *request, struct problem *problem)
{
    struct openings *all = &casual->openings;
    if (renew(casual, &all->day, DAY))
        free_items(&casual->origins);
    if (all->day.used >= OPENINGS_A_DAY)
        return deny(request, DENIED_BY_LIMIT, problem,
                    "the server has had all the casual games of one day; try again tomorrow");
    if (!check_minute(casual, &all->minute, OPENINGS_A_MINUTE, request, problem))
        return false;

    struct openings *own = id_map_find(&casual->origins, request->origin);
    if (!own) {
        own = must_alloc(1, sizeof *own);
        id_map_put(&casual->origins, request->origin, own);
    }
    if (own->day.used >= share_of(OPENINGS_A_DAY))
        return deny(request, DENIED_BY_LIMIT, problem,
                    "your address has had its share of today's casual games; try again tomorrow");
    if (!check_minute(casual, &own->minute, share_of(OPENINGS_A_MINUTE), request, problem))
        return false;
    all->day.used++;
    all->minute.used++;
    own->day.used++;
    own->minute.used++;
    return true;
}
