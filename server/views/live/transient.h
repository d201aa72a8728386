/* The messages of a live stream that are not stored facts. Only the latest of each kind matters. */
#ifndef LIVE_TRANSIENT_H
#define LIVE_TRANSIENT_H

#include "server/views/live/feed.h"

void transient_write_opening(struct text *out, const struct watch *watch);
void transient_write_heartbeat(struct text *out, int64_t seq);
void transient_write_presence(struct text *out, struct database *database, const struct presence *presence,
                              const struct scope *scope);
void transient_write_clock(struct text *out, int64_t game, const struct game_clocks *clocks);

#endif
