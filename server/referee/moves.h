/* A game's moves as bytes, the same in memory, in the journal and in a finished game's row.
 *
 * Each move is seven unsigned LEB128 numbers (seq, move, die, spent, left, refund, length of info) and then
 * the info. This is a stored format: it never changes without a migration. */
#ifndef REFEREE_MOVES_H
#define REFEREE_MOVES_H

#include "common/text/buffer.h"
#include "rules/game.h"
#include "server/referee/clock.h"

enum { INFO_LIMIT = 256 };

struct played_move {
    int64_t seq;
    int ply; /* not stored: a move's place gives it */
    game_move move;
    int die;
    struct charge charge;
    millis left;      /* the mover's clock afterwards, with the increment */
    const char *info; /* a JSON object, with no closing NUL */
    size_t info_length;
};

void moves_append(struct text *moves, const struct played_move *move);

/* Start with `struct move_cursor cursor = {&moves}`. */
struct move_cursor {
    const struct text *moves;
    size_t at;
    struct played_move move;
};

/* Steps to the next move. False at the end and at damage, which leaves `at` short of the length. */
bool moves_next(struct move_cursor *cursor);

/* The move at that ply, or the last one for ply 0. The result's own ply is 0 if there is none. */
struct played_move moves_find(const struct text *moves, int64_t ply);

/* How many bytes the first `plies` moves take. */
size_t moves_length(const struct text *moves, int plies);

#endif
