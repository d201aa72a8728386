/* A series is an event without a plan: a ladder, or a sequential test of one team against another. Its
 * matches are made one at a time, when both teams can begin at once, and are forgotten as they end. */
#ifndef RUNNING_SERIES_H
#define RUNNING_SERIES_H

#include "common/text/units.h"
#include "server/event/sprt.h"

enum series_kind { SERIES_NONE, SERIES_LADDER, SERIES_SPRT };

/* By kind, and ended by NULL. SERIES_NONE's is "". */
extern const char *const series_names[];

struct series_terms {
    enum series_kind kind;
    bool open;          /* ladder: every new team is entered */
    millis rest_ms;     /* ladder: the least time from the start of a team's match to that of its next */
    struct sprt test;   /* sprt */
    int64_t most_games; /* sprt: 0 for no limit */
};

#endif
