/* Which cores are in use. Each build and each program in a game has one to itself.
 *
 * Games never wait here: the server begins only as many as we offer cores for. So a build first takes its
 * core out of that offer, and begins once the server has had time to hear of it. Any thread may call these.
 */
#ifndef BOT_HOST_CORES_H
#define BOT_HOST_CORES_H

#include "common/text/units.h"

enum { NO_CORE = -1 };

struct cores;

/* The first `count` of those that this process may use. */
struct cores *cores_create(int count);
/* Takes NULL. */
void cores_destroy(struct cores *cores);
int cores_count(const struct cores *cores);

/* Both give the system's number of a core. If none is free, the first gives NO_CORE. The second waits a
 * moment for the threads of a game that has just ended, and then shares the least used. */
int cores_take_free(struct cores *cores);
int cores_take_any(struct cores *cores);
/* Takes NO_CORE too. */
void cores_give_back(struct cores *cores, int number);

/* Counts a build that waits or runs, by +1 and then -1. */
void cores_count_build(struct cores *cores, int change);
bool cores_are_building(struct cores *cores);

/* Offers none for a moment. After a restart, of the server or of us, the server counts a game's cores only
 * once its teams have logged in again. */
void cores_withhold(struct cores *cores);

int cores_on_offer(struct cores *cores);

#endif
