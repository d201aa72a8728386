#include "server/casual/quotas.h"

#include "common/text/alloc.h"
#include "server/sentences.h"

int64_t share_of(int64_t most)
{
    return most - most / 4;
}

static bool check_minute(struct quota *quota, int64_t most, millis now, struct casual_request *request,
                         struct problem *problem)
{
    if (now - quota->since >= MINUTES(1))
        *quota = (struct quota){.since = now};
    if (quota->used >= most)
        return refuse_request(request, REFUSED_OVER_LIMIT, problem, SAY(too_many_at_once));
    return true;
}

bool count_action(struct quota *actions, millis now, struct casual_request *request, struct problem *problem)
{
    if (!check_minute(actions, ACTIONS_A_MINUTE, now, request, problem))
        return false;
    actions->used++;
    return true;
}

static struct match_quota *quota_of(struct match_quotas *quotas, int64_t origin)
{
    struct match_quota *quota = id_map_find(&quotas->by_origin, origin);
    if (!quota) {
        quota = must_alloc(1, sizeof *quota);
        id_map_put(&quotas->by_origin, origin, quota);
    }
    return quota;
}

bool count_new_match(struct match_quotas *quotas, millis now, struct casual_request *request,
                     struct problem *problem)
{
    struct match_quota *all = &quotas->all;
    if (now - all->day.since >= HOURS(24)) {
        all->day = (struct quota){.since = now};
        id_map_free_with_items(&quotas->by_origin);
    }
    if (all->day.used >= NEW_MATCHES_A_DAY)
        return refuse_request(request, REFUSED_OVER_LIMIT, problem, SAY(days_casual_games_used));
    if (!check_minute(&all->minute, NEW_MATCHES_A_MINUTE, now, request, problem))
        return false;

    struct match_quota *own = quota_of(quotas, request->origin);
    if (own->day.used >= share_of(NEW_MATCHES_A_DAY))
        return refuse_request(request, REFUSED_OVER_LIMIT, problem, SAY(share_of_days_games_used));
    if (!check_minute(&own->minute, share_of(NEW_MATCHES_A_MINUTE), now, request, problem))
        return false;
    all->day.used++;
    all->minute.used++;
    own->day.used++;
    own->minute.used++;
    return true;
}

void match_quotas_free(struct match_quotas *quotas)
{
    id_map_free_with_items(&quotas->by_origin);
}
