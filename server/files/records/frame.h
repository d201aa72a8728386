/* A position with all that a page needs to draw it, so that no page needs rules of its own. */
#ifndef RECORDS_FRAME_H
#define RECORDS_FRAME_H

#include "common/text/buffer.h"
#include "rules/replay.h"

enum { FRAME_IS_LAST = -1 }; /* as a die: nothing is known of a next turn */

/* Adds the members "position", "next" and "clocks" to an open object. `clocks` are by side, or NULL. */
void frame_write(struct text *out, const struct game_rules *rules, const void *state, int die,
                 const int64_t clocks[2]);

/* Adds the members "side" and "turn" of the move that was played last. */
void frame_write_mover(struct text *out, const struct game_replay *replay);

void frame_write_clocks(struct text *out, const struct game_rules *rules, const int64_t clocks[2]);

#endif
