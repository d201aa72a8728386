/* What the Xiangqi tests share. */
#ifndef TESTS_UNIT_XIANGQI_FIXTURE_H
#define TESTS_UNIT_XIANGQI_FIXTURE_H

#include "common/text/alloc.h"
#include "rules/xiangqi/xiangqi.h"
#include "tests/unit/unit.h"

/* These fail the test on a refusal. `moves` are parted by spaces. */
struct xiangqi_game game_at(const char *position);
struct xiangqi_game game_with(const char *position, struct game_options options);
game_move move_in(const struct xiangqi_game *game, const char *text);
void play_moves(struct xiangqi_game *game, const char *moves);

/* Any legal move. The game must not be over. */
game_move random_move(const struct xiangqi_game *game, uint64_t *seed);

/* Plays a random move, or starts again if the game is over. */
void wander(struct xiangqi_game *game, uint64_t *seed);

/* Such as "red checkmate", "none repetition" or "goes on". It lasts until the next call. */
const char *standing(const struct xiangqi_game *game);

/* Whether the test was started with --all, which asks for the long runs. */
bool wants_all(int argc, char **argv);

#endif
