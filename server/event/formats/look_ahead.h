/* Choosing a Swiss round that leaves the later rounds a way to avoid rematches.
 *
 * Results decide only which of the possible rounds is best, never which are possible. So if each round leaves
 * such a way and the field stays the same, there is no rematch whatever the results. */
#ifndef FORMATS_LOOK_AHEAD_H
#define FORMATS_LOOK_AHEAD_H

#include "server/event/formats/free_rounds.h"
#include "server/event/formats/matching.h"

/* Whether some choice of rounds could leave a later one without a pairing. `rounds` includes this one. */
bool needs_look_ahead(const struct free_pairs *pairs, int rounds);

/* Sets `mates` to the cheapest round by `costs` that begins `rounds` rounds without a rematch or, if there
 * are not that many, as many as there are. If there is none, it leaves `mates` alone. It may change `pairs`.
 *
 * Returns false if `work` ran out. Then `mates` begins such rounds if any were found, though it may not be
 * the cheapest. If it returns true, more work would have given the same answer. */
bool look_ahead(struct free_pairs *pairs, int rounds, const matching_cost costs[], int64_t work, int mates[]);

#endif
