/* All that this game says. rules/say.h tells how. */
#ifndef STONES_SENTENCES_H
#define STONES_SENTENCES_H

#include "rules/say.h"

SENTENCE(stones_row_form, "row {row} must have {points} points, written as x, o and numbers");
SENTENCE(stones_side_form, "the rows must be followed by a space, and x or o to move");
SENTENCE(stones_game_over, "the game is over");
SENTENCE(stones_move_form, "a move is a point from a1 to s19");
SENTENCE(stones_point_taken, "{point} is taken; choose an empty point");

#endif
