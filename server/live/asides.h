/* The messages of a live stream that are not stored facts. Only the latest of each kind matters. */
#ifndef LIVE_ASIDES_H
#define LIVE_ASIDES_H

#include "server/live/feed.h"

void aside_write_opening(struct text *out, const struct watch *watch);
void aside_write_heartbeat(struct text *out);
void aside_write_presence(struct text *out, struct database *database, const struct presence *presence,
                          const struct scope *scope);
void aside_write_clock(struct text *out, int64_t game, const struct game_clocks *clocks);

#endif
