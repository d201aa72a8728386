/* The commands of arbiter-bot that serve every game, each in the file of its name. games.h has the others. */
#ifndef CLIENTS_BOT_COMMANDS_H
#define CLIENTS_BOT_COMMANDS_H

#include "common/command/options.h"
#include "rules/game.h"

extern const struct command analyse_command;
extern const struct command bridge_command;
extern const struct command check_command;
extern const struct command host_command;
extern const struct command play_command;
extern const struct command relay_command;
extern const struct command solve_command;

/* The game that --rules names, or else `fallback`, or for NULL the first. NULL after a usage error. */
const struct game_rules *flag_game(const struct arguments *arguments, const char *fallback);

/* Reads --size, which must fit the game, and leaves `size` alone without it. False after a usage error. */
bool flag_size(const struct arguments *arguments, const struct game_rules *rules, int *size);

#endif
