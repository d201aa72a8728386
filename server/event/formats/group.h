/* What a format sees: one group of one stage. Its `lay_out` adds the group's fixtures in an order of play,
 * reading results from those that it has added. Ranking, play-offs and advancing are done for it. */
#ifndef FORMATS_GROUP_H
#define FORMATS_GROUP_H

#include "server/event/plan.h"

struct group {
    struct plan *plan;
    const struct stage *stage;
    struct group_table *table;
    const struct slot *field; /* in seed order. Unless the format is a knockout, all are known or none is. */
    int size;
    int *row_of; /* by team: its index in the table's rows, or -1 */
};

/* Adds a fixture, joins it to its stored match, and returns its index. The key's stage and group are filled
 * in. In a knockout or a play-off, any match of its two teams in that round is its own. */
int add_fixture(struct group *group, struct match_key key, int wave, struct slot a, struct slot b);

/* If the fixture has no match yet, gives it a stored one that meets the criterion, if there is one. */
void join_match(struct group *group, struct fixture *fixture, enum match_criterion criterion);

/* The latest stored match at that key of this group, even a cancelled one, or NULL. */
const struct stored_match *find_stored(const struct group *group, struct match_key key);

/* Whether every fixture from that index on is over. */
bool all_over_from(const struct group *group, int first);

struct standing *row_of(const struct group *group, int team);

/* Whether the team has left in this stage or before it. */
bool has_left(const struct group *group, int team);
/* The same, by disqualification. */
bool is_disqualified(const struct group *group, int team);

struct slot slot_for(int team);

/* The rounds of a knockout of that many teams. */
int knockout_rounds(int teams);

#endif
