/* Einstein chess. `einstein_rules` offers it through rules/game.h, with a `struct einstein_board` as its
 * state. Programs that search can call the functions below directly, and copy a board to take a move back.
 *
 *     5   0  1  2  3  4     Squares are numbered as a position is written.
 *     4   5  6  7  8  9     Red starts top left and heads for e1 (24).
 *     3  10 11 12 13 14     Blue (SIDE_OTHER) starts bottom right and heads for a5 (0).
 *     2  15 16 17 18 19
 *     1  20 21 22 23 24
 *         a  b  c  d  e
 */
#ifndef RULES_EINSTEIN_EINSTEIN_H
#define RULES_EINSTEIN_EINSTEIN_H

#include "rules/game.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    EINSTEIN_WIDTH = 5,
    EINSTEIN_SQUARES = 25,
    EINSTEIN_PIECES = 6,    /* a side's pieces are numbered 1 to 6 */
    EINSTEIN_MAX_MOVES = 6, /* for one die: two pieces with three steps each */
    EINSTEIN_NO_SQUARE = -1,
};

/* Read it freely, but change it only through einstein_play. Equal positions have equal bytes. */
struct einstein_board {
    int8_t piece_on[EINSTEIN_SQUARES];    /* red's number, minus blue's number, or 0 */
    int8_t square_of[2][EINSTEIN_PIECES]; /* [side][number - 1]; EINSTEIN_NO_SQUARE once removed */
    uint8_t remaining[2];                 /* bit `number - 1` is set while that piece is on the board */
    uint8_t to_move;                      /* an enum side */
};

extern const struct game_rules einstein_rules;

static inline game_move einstein_move(int from, int to)
{
    return (game_move)(from << 5 | to);
}

static inline int einstein_move_from(game_move move)
{
    return move >> 5;
}

static inline int einstein_move_to(game_move move)
{
    return move & 31;
}

/* The corner that wins for `side`. */
static inline int einstein_goal(enum side side)
{
    return side == SIDE_RED ? EINSTEIN_SQUARES - 1 : 0;
}

/* The square that character `index` (0 to 5) of a placement stands for. */
int einstein_start_square(enum side side, int index);

/* Each placement must be an ordering of "123456". Red is to move. */
void einstein_start(struct einstein_board *board, const char *red_placement, const char *blue_placement);

/* Refuses a position that is malformed or cannot occur, and then leaves `board` as it was. */
bool einstein_read_position(struct einstein_board *board, const char *position, struct game_error *error);

/* The numbers of the pieces of the side to move that the die allows, lower first. Returns how many. */
int einstein_movable_pieces(const struct einstein_board *board, int die, int numbers[2]);

/* Returns how many moves it wrote: none once the game is over, or if the die is not 1 to 6. */
int einstein_legal_moves(const struct einstein_board *board, int die, game_move moves[EINSTEIN_MAX_MOVES]);

/* Whether a move between two squares of the board is legal. If not, the error names the rule. */
bool einstein_check_move(const struct einstein_board *board, int die, game_move move,
                         struct game_error *error);

/* The move must be legal. */
void einstein_play(struct einstein_board *board, game_move move);

/* SIDE_NONE while the game goes on. */
enum side einstein_winner(const struct einstein_board *board);

/* The square that the first two characters name, in either letter case, or EINSTEIN_NO_SQUARE. */
int einstein_read_square(const char *text);

/* In lower case. Returns `text`. */
const char *einstein_write_square(int square, char text[3]);

#ifdef __cplusplus
}
#endif

#endif
