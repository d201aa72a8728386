#include "tests/unit/einstein/sample.h"

#include <math.h>
#include <string.h>

#include "tests/unit/unit.h"

enum { KEPT_ANSWERS = 1000003 };

static void scatter_piece(struct einstein_board *board, uint64_t *seed, enum side side, int farthest)
{
    int piece;
    int square;
    do
        piece = (int)seeded_below(seed, EINSTEIN_PIECES);
    while (board->remaining[side] >> piece & 1);
    do {
        int away =
            (int)(seeded_below(seed, farthest + 1) * EINSTEIN_WIDTH + seeded_below(seed, farthest + 1));
        square = side == SIDE_RED ? einstein_goal(side) - away : away;
    } while (square == einstein_goal(side) || board->piece_on[square]);
    board->piece_on[square] = (int8_t)(side == SIDE_RED ? piece + 1 : -piece - 1);
    board->square_of[side][piece] = (int8_t)square;
    board->remaining[side] |= 1U << piece;
}

void sample_scatter(struct sample *sample, uint64_t *seed, int pieces, int farthest)
{
    struct einstein_board *board = &sample->board;
    *board = (struct einstein_board){.to_move = (uint8_t)seeded_below(seed, 2)};
    for (int piece = 0; piece < EINSTEIN_PIECES; piece++)
        board->square_of[SIDE_RED][piece] = board->square_of[SIDE_OTHER][piece] = EINSTEIN_NO_SQUARE;
    for (int i = 0; i < pieces; i++) {
        enum side side = (enum side)(i < 2 ? i : (int)seeded_below(seed, 2));
        scatter_piece(board, seed, board->remaining[side] == PIECE_SETS - 1 ? side_opposite(side) : side,
                      farthest);
    }
    int die = 1 + (int)seeded_below(seed, DIE_FACES);
    sample->turn = (struct engine_turn){
        .rules = &einstein_rules,
        .state = board,
        .die = die,
        .legal = sample->legal,
        .legal_count = einstein_legal_moves(board, die, sample->legal),
        .budget = MINUTES(4),
        .threads = 1,
    };
}

struct engine_choice sample_choice(const char *engine, const struct engine_turn *turn)
{
    const struct engine *found = engine_find(engine, turn->rules);
    struct engine_choice choice = {0};
    void *memory = found->create(1);
    found->choose(memory, turn, &choice);
    found->destroy(memory);
    return choice;
}

double plain_move_chance(const struct einstein_board *board, game_move move, int depth, position_judge *judge)
{
    struct einstein_board after = *board;
    einstein_play(&after, move);
    if (einstein_winner(&after) != SIDE_NONE)
        return 1;
    return 1 - plain_chance(&after, depth == TO_THE_END ? depth : depth - 1, judge);
}

static double mean_of_best_moves(const struct einstein_board *board, int depth, position_judge *judge)
{
    double sum = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        game_move moves[EINSTEIN_MAX_MOVES];
        int count = einstein_legal_moves(board, die, moves);
        double best = 0;
        for (int i = 0; i < count; i++)
            best = fmax(best, plain_move_chance(board, moves[i], depth, judge));
        sum += best;
    }
    return sum / DIE_FACES;
}

/* Answers are kept only so that the tests end soon. */
double plain_chance(const struct einstein_board *board, int depth, position_judge *judge)
{
    static struct answer {
        struct einstein_board board;
        int depth;
        position_judge *judge;
        double chance;
    } answers[KEPT_ANSWERS];

    struct position position = einstein_position(board);
    if (depth == 0)
        return judge(&position);
    struct answer *answer =
        &answers[((uint64_t)position.mover.squares << 32 | position.waiter.squares) % KEPT_ANSWERS];
    if (answer->depth != depth || answer->judge != judge ||
        memcmp(&answer->board, board, sizeof *board) != 0) {
        double chance = mean_of_best_moves(board, depth, judge);
        *answer = (struct answer){*board, depth, judge, chance};
    }
    return answer->chance;
}
