/* The programs that took over a side of a game from the one that began it.
 *
 * A side's first TAKEOVERS_KEPT_WHOLE are all kept. After those, one that played no move gives way to the
 * next. So logging in again and again adds no rows, and yet cannot hide who made a move. */
#ifndef STORE_TAKEOVERS_H
#define STORE_TAKEOVERS_H

#include "server/store/store.h"

enum { TAKEOVERS_KEPT_WHOLE = 20 };

/* Oldest first. A move is by the last of its side whose `ply` is not later than the move's. */
void read_takeovers(struct database *database, int64_t game,
                    void (*each)(void *context, const struct takeover_facts *takeover, millis date),
                    void *context);

/* For read_game: sets `taken_over` and `latest_agent` in the seats. */
void read_latest_agents(struct database *database, struct game_facts *game);

/* For store_commit. */
void write_takeover(struct database *database, const struct change *change);

#endif
