/* What the icga and ntu dialects share. Both ask with `ini` and `get`, and are answered with a list of
 * squares; they differ in how a square is written. Squares here are those of rules/einstein/einstein.h. */
#ifndef CLIENTS_BOT_EINSTEIN_SQUARES_H
#define CLIENTS_BOT_EINSTEIN_SQUARES_H

#include "clients/bot/dialect.h"
#include "rules/einstein/einstein.h"

struct square_notation {
    int (*read)(const char *word); /* EINSTEIN_NO_SQUARE if it is none */
    void (*write)(int square, struct text *out);
};

bool ask_for_placement(struct talk *talk);
bool ask_for_move(struct talk *talk, const struct square_notation *notation);
enum line_kind read_squares(struct talk *talk, char *line, const struct square_notation *notation);

/* Starts a game that is never played, to see a placement come back. */
bool try_a_start(struct talk *talk);

/* The board of the talk's turn. Sets the fault if there is none. */
bool read_board(struct talk *talk, struct einstein_board *board);

#endif
