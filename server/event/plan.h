/* All that follows from an event's facts: every match that it has or will have, which of them are due, the
 * standings, and which stored matches are suspended or no longer belong (see unplaced.h).
 *
 * A plan is made afresh after each change and keeps nothing between times. To see what a correction would
 * do, make a plan from the corrected facts. A plan points into its facts, which must outlive it. */
#ifndef SERVER_EVENT_PLAN_H
#define SERVER_EVENT_PLAN_H

#include <stddef.h>

#include "server/event/fixture.h"
#include "server/event/formats/format.h"
#include "server/event/formats/swiss_pairing.h"
#include "server/event/lead.h"
#include "server/event/match_index.h"

/* A team's line in the table of one stage. */
struct standing {
    int team;
    int stage, group;
    int seed; /* in its group, from 0 */
    int rank; /* in its group; level teams share one */
    int won, drawn, lost;
    int games_won, games_lost;
    int points;
    double tiebreaks[TIEBREAK_COUNT];
    int reached;  /* in a knockout: greater for going further */
    int play_off; /* its place among the teams that it was level with; 0 if it played none */
    bool advances;
    struct lead lead; /* over the next row; read it with row_lead */
};

struct group_table {
    int stage, group;
    struct standing *rows; /* best first; only the teams already known */
    int row_count;
    int first_fixture, fixture_count;
    int splits; /* how many comparisons have ranked its rows */
    bool finished;
};

/* A line of the standings of the whole event. */
struct placing {
    int team;
    int rank;
    const struct standing *standing; /* in the last stage that it reached; NULL if it left before the start */
};

struct plan {
    struct event_facts facts;
    struct fixture *fixtures; /* by stage and group; each after those that feed it */
    int fixture_count;
    struct group_table *tables; /* by stage and group */
    int table_count;
    struct placing *placings;           /* one for each entrant, best first */
    const struct stored_match **undone; /* stored, but no longer part of the event */
    int undone_count;
    const struct stored_match **suspended; /* they count for nothing until it is known whether they belong */
    int suspended_count;
    struct pairing *pairing; /* a Swiss round that waits to be paired, or NULL */
    bool finished;

    size_t fixture_capacity;
    struct match_index index;
};

/* The definition must have passed check_plannable. */
void plan_make(struct plan *plan, const struct event_facts *facts);
void plan_free(struct plan *plan);

/* Puts the teams into the round that waits, which makes its fixtures due. Pairing is slow, so the caller runs
 * pairing_solve where it likes. Returns false if `solved` is not for the round as it stands now. */
bool plan_take_pairing(struct plan *plan, const struct pairing *solved);

/* The `left_in` of a team that leaves now. It gives up its place in a stage that has not begun, and keeps its
 * place, to be forfeited, in one that has. */
int plan_leaving_stage(const struct plan *plan, int team);

#endif
