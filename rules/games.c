/* The list of games. The build defines GAMES from `games` in meson.build, and so does the kit's copy of this
 * file. */
#include "rules/game.h"

/* For those who compile rules/, rules/einstein/ and rules/xiangqi/ by hand. A new game is not added here. */
#ifndef GAMES
#define GAMES GAME(einstein) GAME(xiangqi)
#endif

#define GAME(name) extern const struct game_rules name##_rules;
GAMES
#undef GAME

#define GAME(name) &name##_rules,
const struct game_rules *const game_list[] = {GAMES NULL};
