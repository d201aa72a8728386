#include "server/event/presets.h"

#include <stddef.h>

const char *const preset_names[] = {"ccgc-2012", "ccgc", "ccgc-xiangqi", "one-day", NULL};
const char *const preset_requests[] = {
    "{\"format\":\"round_robin\",\"best_of\":7,\"clock_ms\":180000}",
    ("{\"format\":\"groups\",\"final\":\"round_robin\",\"cycles\":2,\"points\":[2,1,0],\"best_of\":7,"
     "\"clock_ms\":240000}"),
    "{\"format\":\"round_robin\",\"rules\":\"xiangqi\",\"best_of\":2,\"clock_ms\":2700000}",
    "{\"format\":\"swiss\",\"final\":\"single_elimination\",\"third_place\":true}",
};
