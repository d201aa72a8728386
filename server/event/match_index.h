/* Finds the stored match that a fixture stands for.
 *
 * A correction can move two teams to another line of a bracket, another round of a later round robin or a
 * play-off for another place, and can swap their sides. Their match is then still the same match. So a match
 * is looked for by its key, and failing that by its teams. Each is taken by at most one fixture. */
#ifndef SERVER_EVENT_MATCH_INDEX_H
#define SERVER_EVENT_MATCH_INDEX_H

#include "server/event/event.h"

struct match_index {
    const struct stored_match *matches;
    const struct stored_match **by_key; /* the latest of each key */
    int key_count;
    const struct stored_match **by_teams; /* those that a correction can move */
    int movable_count;
    bool *taken; /* in the order of `matches` */
};

/* The matches must outlive the index. */
void match_index_make(struct match_index *index, const struct stored_match matches[], int count);
void match_index_free(struct match_index *index);

/* The latest match at that key, even a cancelled one, or NULL. */
const struct stored_match *match_index_at(const struct match_index *index, const struct match_key *key);

/* What a match must share with a fixture, besides its stage, its bracket and its two teams. */
enum match_criterion { SAME_KEY_AND_SIDES, SAME_ROUND, SAME_SIDES, SAME_TEAMS };

/* Such a match that is neither cancelled nor taken, or NULL. */
const struct stored_match *match_index_find(const struct match_index *index, const struct match_key *key,
                                            const int teams[2], enum match_criterion criterion);

void match_index_take(struct match_index *index, const struct stored_match *match);
bool match_index_is_taken(const struct match_index *index, const struct stored_match *match);

/* The key for a fixture's new match. If a match that has moved still holds the fixture's own, the number is
 * raised by thousands, beyond that of any fixture. */
struct match_key match_index_unused_key(const struct match_index *index, struct match_key key);

#endif
