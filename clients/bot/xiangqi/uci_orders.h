/* Reads the two UCI commands that carry data, for `arbiter-bot uci`. Each takes what follows the command's
 * name, and cuts it up in place. Ranks count from 0. */
#ifndef CLIENTS_BOT_XIANGQI_UCI_ORDERS_H
#define CLIENTS_BOT_XIANGQI_UCI_ORDERS_H

#include "clients/engines/engine.h"
#include "rules/xiangqi/xiangqi.h"

#define UCI_SPACES " \t\r\n"

/* The other program is the referee, so the game is never judged to be over. */
bool uci_read_position(char *words, struct xiangqi_game *game, struct game_error *error);

/* Sets the turn's limits. Returns whether the answer must wait for `stop`. Unknown words are skipped. */
bool uci_read_go(char *words, struct engine_turn *turn);

#endif
