/* What the commands that work on a position or a record share. */
#ifndef SERVER_CLI_POSITION_H
#define SERVER_CLI_POSITION_H

#include "common/command/options.h"
#include "rules/game.h"

/* --rules and --position. */
extern const struct flag position_flags[];

/* One for each option of any game. Empty until option_flags_prepare has been called. */
extern struct flag option_flags[];
void option_flags_prepare(void);

/* Sets those of the game's options that were given. False after a usage error. */
bool flag_options(const struct arguments *arguments, const struct game_rules *rules,
                  struct game_options *options);

/* Leaves `rules` alone if --rules is absent. On a bad name it prints the usage error and returns false. */
bool flag_rules(const struct arguments *arguments, const struct game_rules **rules);

/* The state that --position names, or the usual start, for the caller to free. On a bad position it prints
 * why and returns NULL. */
void *set_up_from_flags(const struct arguments *arguments, const struct game_rules *rules,
                        const struct game_options *options);

/* Prints the board, or nothing if the position cannot occur. */
void print_diagram(const struct game_rules *rules, const char *position);

/* Prints a line such as "red wins (checkmate)". `reason` may be NULL or "". */
void print_outcome(const struct game_rules *rules, struct game_outcome outcome);

#endif
