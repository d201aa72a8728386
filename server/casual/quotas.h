/* How often things may be done. One origin may take three quarters of each limit: enough for a whole hall
 * behind one address, and never all. */
#ifndef CASUAL_QUOTAS_H
#define CASUAL_QUOTAS_H

#include "server/casual/request.h"

enum {
    NEW_MATCHES_A_MINUTE = 240,
    NEW_MATCHES_A_DAY = 20000,
    ACTIONS_A_MINUTE = 300, /* in one casual match, or at one team seat */
};

/* Each of these starts as zeros. */
struct quota {
    millis since;
    int used;
};

struct match_quota {
    struct quota minute;
    struct quota day;
};

struct match_quotas {
    struct match_quota all;
    struct id_map by_origin; /* of the origins that have opened a match in the day of `all` */
};

/* What one origin may have of that limit. */
int64_t share_of(int64_t most);

/* Each counts one more, or refuses the request if that would be too many. */
bool count_action(struct quota *actions, millis now, struct casual_request *request, struct problem *problem);
bool count_new_match(struct match_quotas *quotas, millis now, struct casual_request *request,
                     struct problem *problem);

void match_quotas_free(struct match_quotas *quotas);

#endif
