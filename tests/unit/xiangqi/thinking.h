/* What the tests of the Xiangqi engines share. No clock decides anything in them. */
#ifndef TESTS_UNIT_XIANGQI_THINKING_H
#define TESTS_UNIT_XIANGQI_THINKING_H

#include "clients/engines/engine.h"
#include "tests/unit/xiangqi/fixture.h"

/* A new engine's choice at that depth. */
struct engine_choice think(const char *name, const struct xiangqi_game *game, int depth);

/* What a new strong engine proves for the winner, or zeros. With `studied`, it may make tables first. */
struct engine_choice prove(const struct xiangqi_game *game, enum side winner, int64_t node_limit,
                           bool studied);

/* It lasts until the next call. */
const char *name_of(game_move move);

/* The line must be legal, and end in the mate that the choice announces. */
void assert_line_mates(struct xiangqi_game game, const struct engine_choice *choice);

/* A group's set-up and tear-down: the cache of tables is a new folder. */
int open_cache(void **state);
int remove_cache(void **state);

#endif
