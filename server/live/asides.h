/* The messages of a live stream that are not stored facts. Only the latest of each kind matters. */
#ifndef LIVE_ASIDES_H
#define LIVE_ASIDES_H

#include "server/live/feed.h"

void aside_write_opening(struct text *out, const struct watch *watch);
void aside_write_heartbeat(struct text *out);
/* Adds nothing if the database cannot be read. */
void aside_write_presence(struct text *out, struct database *database, const struct feed_host *host,
                          const struct scope *scope);
void aside_write_clocks(struct text *out, const struct live_games *games, const struct roll *clocks);

#endif
