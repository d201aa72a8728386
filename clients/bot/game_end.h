/* The line that `play` and `bridge` print for each game. */
#ifndef CLIENTS_BOT_GAME_END_H
#define CLIENTS_BOT_GAME_END_H

#include "clients/c/arbiter.h"

/* A game that the server no longer knows has no result, and goes to the log instead. */
void print_game_end(const struct arbiter_end *end, bool json);

#endif
