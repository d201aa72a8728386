/* The rules themselves: which pieces may move, where to, and who has won. */
#include "rules/einstein/einstein.h"

#include <string.h>

int einstein_start_square(enum side side, int index)
{
    static const int red_squares[EINSTEIN_PIECES] = {0, 1, 2, 5, 6, 10};
    return side == SIDE_RED ? red_squares[index] : EINSTEIN_SQUARES - 1 - red_squares[index];
}

void einstein_start(struct einstein_board *board, const char *red_placement, const char *blue_placement)
{
    const char *placements[2] = {red_placement, blue_placement};
    memset(board, 0, sizeof *board);
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        for (int index = 0; index < EINSTEIN_PIECES; index++) {
            int number = placements[side][index] - '0';
            int square = einstein_start_square(side, index);
            board->piece_on[square] = (int8_t)(side == SIDE_RED ? number : -number);
            board->square_of[side][number - 1] = (int8_t)square;
        }
        board->remaining[side] = (1 << EINSTEIN_PIECES) - 1;
    }
}

enum side einstein_winner(const struct einstein_board *board)
{
    if (board->piece_on[einstein_goal(SIDE_RED)] > 0 || !board->remaining[SIDE_OTHER])
        return SIDE_RED;
    if (board->piece_on[einstein_goal(SIDE_OTHER)] < 0 || !board->remaining[SIDE_RED])
        return SIDE_OTHER;
    return SIDE_NONE;
}

/* The first piece that remains, counting from `number` in that direction, or 0. */
static int nearest_piece(unsigned remaining, int number, int direction)
{
    for (; number >= 1 && number <= EINSTEIN_PIECES; number += direction)
        if (remaining >> (number - 1) & 1)
            return number;
    return 0;
}

int einstein_movable_pieces(const struct einstein_board *board, int die, int numbers[2])
{
    int lower = nearest_piece(board->remaining[board->to_move], die, -1);
    int higher = nearest_piece(board->remaining[board->to_move], die, +1);
    int count = 0;
    if (lower)
        numbers[count++] = lower;
    if (higher && higher != lower)
        numbers[count++] = higher;
    return count;
}

/* Sideways, then up or down, then diagonally. */
static int add_steps(enum side side, int from, game_move *moves)
{
    int forward = side == SIDE_RED ? 1 : -1;
    int far_edge = side == SIDE_RED ? EINSTEIN_WIDTH - 1 : 0;
    bool next_file = from % EINSTEIN_WIDTH != far_edge;
    bool next_rank = from / EINSTEIN_WIDTH != far_edge;
    int count = 0;
    if (next_file)
        moves[count++] = einstein_move(from, from + forward);
    if (next_rank)
        moves[count++] = einstein_move(from, from + forward * EINSTEIN_WIDTH);
    if (next_file && next_rank)
        moves[count++] = einstein_move(from, from + forward * (EINSTEIN_WIDTH + 1));
    return count;
}

int einstein_legal_moves(const struct einstein_board *board, int die, game_move moves[EINSTEIN_MAX_MOVES])
{
    if (einstein_winner(board) != SIDE_NONE)
        return 0;
    enum side side = (enum side)board->to_move;
    int numbers[2];
    int pieces = einstein_movable_pieces(board, die, numbers);
    int count = 0;
    for (int i = 0; i < pieces; i++)
        count += add_steps(side, board->square_of[side][numbers[i] - 1], moves + count);
    return count;
}

static void remove_piece(struct einstein_board *board, int piece)
{
    enum side side = piece > 0 ? SIDE_RED : SIDE_OTHER;
    int index = (piece > 0 ? piece : -piece) - 1;
    board->square_of[side][index] = EINSTEIN_NO_SQUARE;
    board->remaining[side] &= (uint8_t) ~(1U << index);
}

void einstein_play(struct einstein_board *board, game_move move)
{
    int from = einstein_move_from(move);
    int to = einstein_move_to(move);
    int8_t piece = board->piece_on[from];
    if (board->piece_on[to])
        remove_piece(board, board->piece_on[to]);
    board->piece_on[from] = 0;
    board->piece_on[to] = piece;
    board->square_of[board->to_move][(piece > 0 ? piece : -piece) - 1] = (int8_t)to;
    board->to_move ^= 1;
}
