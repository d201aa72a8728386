/* What ladders and sequential tests share. They have no plan: their matches are practice, are made one at a
 * time when both teams can begin at once, and are forgotten as they end. Their teams are rated by their
 * games. Here an entry is its index in the event. */
#ifndef KINDS_RATED_H
#define KINDS_RATED_H

#include "server/event/running/state.h"

/* Makes each match a pair of practice games. */
void rated_set_defaults(struct event_terms *terms);

/* For `check_terms`, `notice_match` and `update` of kind.h. An event that is `over` is finished, and its
 * matches are cancelled. */
bool rated_check_terms(const struct event_terms *terms, struct problem *problem);
void rated_notice_match(struct scheduler *scheduler, struct event *event, const struct match_facts *match);
void rated_update(struct scheduler *scheduler, struct event *event, bool over);

/* Whether the entry has not left, and its team could begin a match now. A team that waits for its opponent in
 * a challenge is not free, or the two might never be free together. */
bool rated_is_free(const struct scheduler *scheduler, const struct stored_event *stored, int entry);

/* The games played, and those still to be played in the open matches. */
int64_t rated_games_called(const struct stored_event *stored);

/* Makes a match of two entries. If the referee refuses it, the event is paused. */
void rated_call_match(struct scheduler *scheduler, struct event *event, int a, int b);

#endif
