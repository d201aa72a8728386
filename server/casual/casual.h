/* Casual play: where people play. It knows who holds which seat, what has been offered and how much casual
 * play there may be. The games are the referee's, like any other.
 *
 * A *casual match* is a casual match of one game. Its people play for the guest teams, which are always
 * present. A *team seat* is a real team's seat for a person, who is present while the page keeps looking.
 *
 * One origin may take three quarters of each limit: enough for a hall behind one address, and never all.
 *
 * It does no I/O, and all calls come from the referee's thread. Offers are not stored: a restart withdraws
 * them, as any move does. */
#ifndef CASUAL_CASUAL_H
#define CASUAL_CASUAL_H

#include "server/casual/facts.h"
#include "server/event/running/scheduler.h"
#include "server/referee/people.h"

enum {
    MOST_CASUAL_MATCHES = 1000,
    MOST_ENGINE_SEATS = 16,
    MOST_SEATS_OF_AN_ENGINE = 8,
    OPENINGS_A_MINUTE = 240,
    OPENINGS_A_DAY = 20000,
    ACTIONS_A_MINUTE = 300, /* at one casual match or team seat */
    MOST_TAKE_BACKS = 100,  /* in one game */
};

#define NO_CLOCK HOURS(168) /* the clock of a game without one */

enum casual_action {
    CASUAL_JOIN,
    CASUAL_READY,
    CASUAL_MOVE,
    CASUAL_RESIGN,
    CASUAL_TAKE_BACK, /* these two make an offer, or accept the same one */
    CASUAL_DRAW,
    CASUAL_DECLINE,
    CASUAL_LEAVE,
    CASUAL_REMATCH,
    CASUAL_LOOK,
};

/* Ended by NULL, in the place of CASUAL_LOOK. */
extern const char *const casual_action_names[];

struct offer {
    enum casual_action kind;
    enum party by;
    int64_t version; /* of the match when it was made; 0 for no offer */
};

enum denial { DENIED_BY_PROBLEM, DENIED_BY_KEY, DENIED_BY_LIMIT };

/* One request to casual play, and what came of it. */
struct casual_request {
    enum casual_action kind;
    struct key key;
    struct key fresh_key; /* replaces an invitation */
    struct action action;
    int64_t origin; /* a number for the visitor's address, not 0 */
    /* As stored, and then as they stand. A rematch and a team seat name other ones than those given. */
    struct casual_match_facts seats;
    struct match_facts match;

    bool holds[2]; /* by party */
    struct match_snapshot snapshot;
    struct offer offer;
    struct team_seat_facts team_seat;
    enum denial denial;
};

struct casual;

/* `presence` hears that a team seat's team may have come or gone. */
struct casual *casual_create(struct referee *referee, const struct scheduler *scheduler,
                             struct casual_terms terms, void (*presence)(void *context, int64_t team),
                             void *context);
void casual_destroy(struct casual *casual);

/* Recovery, after the referee's: the casual matchs of unfinished matches, and every team seat. */
void casual_recover_match(struct casual *casual, const struct casual_match_facts *facts);
void casual_recover_team_seat(struct casual *casual, const struct team_seat_facts *facts);

/* Ends what has been abandoned. */
void casual_tick(struct casual *casual);
bool casual_is_timing(const struct casual *casual);

struct casual_terms casual_terms(const struct casual *casual);
/* Switching casual play off ends every casual match. */
void casual_set_terms(struct casual *casual, struct casual_terms terms);

/* Makes a match and a casual match of the request's teams, checked settings and seats. */
bool casual_open_match(struct casual *casual, struct casual_request *request, struct problem *problem);
bool casual_serve_match(struct casual *casual, struct casual_request *request, struct problem *problem);

struct team_seat_facts casual_team_seat(const struct casual *casual, int64_t team);
/* A change of key sends away whoever had the old one. */
void casual_set_team_seat(struct casual *casual, const struct team_seat_facts *facts);
/* The request's key names the team seat. It gets the match that is, or was last, played there. */
bool casual_serve_team_seat(struct casual *casual, struct casual_request *request, struct problem *problem);

#endif
