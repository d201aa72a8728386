/* Seeded positions for the engines' tests, and plain expectimax on the rules to compare the engines with. */
#ifndef TESTS_UNIT_EINSTEIN_SAMPLE_H
#define TESTS_UNIT_EINSTEIN_SAMPLE_H

#include "clients/engines/einstein/position.h"
#include "clients/engines/engine.h"

enum { TO_THE_END = 100 };

struct sample {
    struct einstein_board board;
    game_move legal[EINSTEIN_MAX_MOVES];
    struct engine_turn turn; /* points into the sample; one thread, and time enough */
};

/* A game that goes on, with that many pieces, none more than `farthest` steps from its goal, and a die. */
void sample_scatter(struct sample *sample, uint64_t *seed, int pieces, int farthest);

struct engine_choice sample_choice(const char *engine, const struct engine_turn *turn);

/* The mover's chance before the die, and after a move. `judge` is asked `depth` plies on. */
double plain_chance(const struct einstein_board *board, int depth, position_judge *judge);
double plain_move_chance(const struct einstein_board *board, game_move move, int depth,
                         position_judge *judge);

#define assert_same_chance(a, b) assert_float_equal((float)(a), (float)(b), 1e-5F)

#endif
