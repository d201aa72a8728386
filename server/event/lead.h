/* Why one team stands above another. The code that ranks them notes it as it does so, and nothing works it
 * out afterwards, so the reason cannot disagree with the order. */
#ifndef SERVER_EVENT_LEAD_H
#define SERVER_EVENT_LEAD_H

#include "server/event/event.h"

enum lead_cause {
    /* The two share a rank. */
    LEAD_LEVEL,
    LEAD_PLAY_OFF_OPEN, /* until their play-off is over */
    LEAD_SEED,          /* but only the better seed advances */

    /* The lower team ranks last whatever its results. */
    LEAD_DISQUALIFIED,
    LEAD_ANNULLED,

    /* The upper team has the better of `merits`. */
    LEAD_STAGE,       /* counted from 1 */
    LEAD_GROUP_PLACE, /* the smaller is better */
    LEAD_REACHED,
    LEAD_POINTS,
    LEAD_TIEBREAK,
    LEAD_PLAY_OFF_WINS,
    LEAD_PLAY_OFF_GAMES,
    LEAD_CAUSE_COUNT
};

struct lead {
    enum lead_cause cause;
    enum tiebreak tiebreak; /* of LEAD_TIEBREAK */
    int try;                /* of a play-off, from 1 */
    double merits[2];       /* of the upper team and of the lower */
    int first, count;       /* the rows of the table that were compared */
    int split;              /* which of the table's comparisons it was, from 1; 0 if the teams are level */
};

/* The API's word: that of its cause, or of its tie-break. */
const char *lead_name(const struct lead *lead);

/* Whether its merits are figures that the teams can check, and not just an order. */
bool lead_has_figures(const struct lead *lead);

#endif
