/* The standings of a whole event, and why each team stands where it does.
 *
 * A later stage ranks higher, and then a better rank in the group. Points are never compared between groups.
 * The disqualified share the rank after all who played, and last come those who left before the start. */
#ifndef SERVER_EVENT_PLACINGS_H
#define SERVER_EVENT_PLACINGS_H

#include "server/event/formats/group.h"

/* Moves the disqualified to the end of a table that is its whole stage, where they share a rank as they do in
 * the placings. The others keep their order and their ties. */
void put_disqualified_last(const struct group *group);

/* Makes the plan's placings from its tables. */
void rank_placings(struct plan *plan);

/* How many placings have a standing. They are the first. */
int count_placed(const struct plan *plan);

/* The lead of a placing over a later one. Both must have a standing. */
struct lead placing_lead(const struct plan *plan, const struct placing *upper, const struct placing *lower);

/* The lead of a row over a later row of the same table. */
struct lead row_lead(const struct plan *plan, const struct standing *upper, const struct standing *lower);

const struct group_table *table_of(const struct plan *plan, const struct standing *row);

/* The team's row in a stage, or NULL if it has none there. */
const struct standing *row_in_stage(const struct plan *plan, int team, int stage);

/* In a knockout, the last fixture that the team has come to, play-offs aside. Otherwise NULL. */
const struct fixture *last_fixture(const struct plan *plan, const struct standing *row);

#endif
