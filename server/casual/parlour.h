/* The parlour: where people play. It knows who holds which seat, what has been offered and how much casual
 * play there may be. The games are the referee's, like any other.
 *
 * A *table* is a casual match of one game. Its people play for the guest teams, which are always present. A
 * *desk* is a real team's seat for a person, who is present while the page keeps looking.
 *
 * One origin may take three quarters of each limit: enough for a hall behind one address, and never all.
 *
 * It does no I/O, and all calls come from the referee's thread. Offers are not stored: a restart withdraws
 * them, as any move does. */
#ifndef CASUAL_PARLOUR_H
#define CASUAL_PARLOUR_H

#include "server/casual/facts.h"
#include "server/contest/contest.h"
#include "server/referee/people.h"

enum {
    MOST_TABLES = 1000,
    MOST_ENGINE_SEATS = 16,
    MOST_SEATS_OF_AN_ENGINE = 8,
    OPENINGS_A_MINUTE = 240,
    OPENINGS_A_DAY = 20000,
    DEEDS_A_MINUTE = 300,  /* at one table or desk */
    MOST_TAKE_BACKS = 100, /* in one game */
};

#define NO_CLOCK HOURS(168) /* the clock of a game without one */

enum deed {
    DEED_JOIN,
    DEED_READY,
    DEED_MOVE,
    DEED_RESIGN,
    DEED_TAKE_BACK, /* these two make an offer, or accept the same one */
    DEED_DRAW,
    DEED_DECLINE,
    DEED_LEAVE,
    DEED_REMATCH,
    DEED_LOOK,
};

/* Ended by NULL, in the place of DEED_LOOK. */
extern const char *const deed_names[];

struct offer {
    enum deed deed;
    enum party by;
    int64_t version; /* of the match when it was made; 0 for no offer */
};

enum denial { DENIED_BY_PROBLEM, DENIED_BY_KEY, DENIED_BY_LIMIT };

/* One request to the parlour, and what came of it. */
struct visit {
    enum deed deed;
    struct key key;
    struct key fresh_key; /* replaces an invitation */
    struct action action;
    int64_t origin; /* a number for the visitor's address, not 0 */
    /* As stored, and then as they stand. A rematch and a desk name other ones than those given. */
    struct table_facts table;
    struct match_facts match;

    bool holds[2]; /* by party */
    struct glance glance;
    struct offer offer;
    struct desk_facts desk;
    enum denial denial;
};

struct parlour;

/* `presence` hears that a desk's team may have come or gone. */
struct parlour *parlour_create(struct referee *referee, const struct contest *contest,
                               struct casual_terms terms, void (*presence)(void *context, int64_t team),
                               void *context);
void parlour_destroy(struct parlour *parlour);

/* Recovery, after the referee's: the tables of unfinished matches, and every desk. */
void parlour_recover_table(struct parlour *parlour, const struct table_facts *facts);
void parlour_recover_desk(struct parlour *parlour, const struct desk_facts *facts);

/* Ends what has been abandoned. */
void parlour_tick(struct parlour *parlour);
bool parlour_is_timing(const struct parlour *parlour);

struct casual_terms parlour_terms(const struct parlour *parlour);
/* Switching casual play off ends every table. */
void parlour_set_terms(struct parlour *parlour, struct casual_terms terms);

/* Makes a match and a table of the visit's teams, checked settings and seats. */
bool parlour_open_table(struct parlour *parlour, struct visit *visit, struct problem *problem);
bool parlour_visit_table(struct parlour *parlour, struct visit *visit, struct problem *problem);

struct desk_facts parlour_desk(const struct parlour *parlour, int64_t team);
/* A change of key sends away whoever had the old one. */
void parlour_set_desk(struct parlour *parlour, const struct desk_facts *facts);
/* The visit's key names the desk. It gets the match that is, or was last, played there. */
bool parlour_visit_desk(struct parlour *parlour, struct visit *visit, struct problem *problem);

#endif
