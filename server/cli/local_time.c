#include "server/cli/local_time.h"

#include <string.h>

#include "common/json/write.h"
#include "common/os/clock.h"
#include "common/text/name.h"
#include "common/text/period.h"

static bool read_local_time(const char *typed, millis *date)
{
    char narrow[NAME_KEY_SIZE], today[DATE_SIZE];
    name_key(typed, narrow);
    const char *day = write_local_date(date_now(), "%Y-%m-%d", today, sizeof today), *time = narrow;
    char *space = strchr(narrow, ' ');
    if (space) {
        *space = '\0';
        day = narrow;
        time = space + 1;
    }
    struct text full = {0};
    struct period period = {0};
    text_format(&full, "%sT%s%s", day, strcspn(time, ":") == 1 ? "0" : "", time);
    bool valid = read_period(full.data, &period);
    text_free(&full);
    *date = period.start;
    return valid;
}

bool local_time_write(const struct arguments *arguments, const char *typed, const char *key,
                      struct text *body)
{
    char text[DATE_SIZE];
    millis date = 0;
    if (strcmp(typed, "none") != 0 && !read_local_time(typed, &date)) {
        usage_error(arguments,
                    "\"%s\" is not a time; give one such as 14:30 or \"2026-05-16 14:30\", or none", typed);
        return false;
    }
    json_string(body, key, date ? write_date(date, text) : NULL);
    return true;
}
