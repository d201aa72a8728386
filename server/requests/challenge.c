#include "server/requests/challenge.h"

#include "common/text/alloc.h"
#include "server/sentences.h"

/* An opponent has few seats, so a team may not keep one for long. */
static const struct {
    const char *setting;
    int64_t most;
} limits[] = {{"best_of", 101},          {"deciders", 9},
              {"clock_ms", MINUTES(15)}, {"increment_ms", SECONDS(10)},
              {"grace_ms", MINUTES(3)},  {"no_show_ms", MINUTES(10)},
              {"pace_ms", SECONDS(2)}};

static bool check_limits(const struct settings *settings, struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (setting_get(settings, setting_find(limits[i].setting)) > limits[i].most)
            return refuse(problem, SAY(challenge_setting_too_high, limits[i].setting, limits[i].most));
    return (settings->practice && settings->no_show == NO_SHOW_FORFEITS) ||
           refuse(problem, SAY(challenge_is_practice));
}

struct settings challenge_default_settings(void)
{
    struct settings settings = settings_default();
    settings.practice = true;
    settings.illegal = ILLEGAL_RETRIES;
    return settings;
}

bool challenge_settings_read(const cJSON *request, const char *const own_keys[], struct settings *settings,
                             struct problem *problem)
{
    return settings_read(request, own_keys, settings, problem) && settings_check(settings, problem) &&
           check_limits(settings, problem);
}
