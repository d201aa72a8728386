#include "clients/engines/einstein/position.h"

struct shares einstein_shares[PIECE_SETS];

static struct shares share_out(unsigned remaining)
{
    struct shares shares = {0};
    int gone = 0;
    for (int piece = 0; piece < EINSTEIN_PIECES; piece++) {
        if (!(remaining >> piece & 1)) {
            gone++;
            continue;
        }
        int i = shares.count++;
        shares.piece[i] = (uint8_t)piece;
        shares.alone[i] = (uint8_t)(i == 0 ? 1 + gone : 1);
        shares.between[i] = (uint8_t)(i == 0 ? 0 : gone);
        gone = 0;
    }
    if (shares.count > 0)
        shares.alone[shares.count - 1] += gone;
    return shares;
}

void einstein_prepare_shares(void)
{
    for (unsigned remaining = 0; remaining < PIECE_SETS; remaining++)
        einstein_shares[remaining] = share_out(remaining);
}

static int own_square(enum side side, int square)
{
    return side == SIDE_RED ? EINSTEIN_SQUARES - 1 - square : square;
}

static struct army army_of(const struct einstein_board *board, enum side side)
{
    struct army army = {0};
    for (int piece = 0; piece < EINSTEIN_PIECES; piece++)
        if (board->square_of[side][piece] != EINSTEIN_NO_SQUARE)
            army_put(&army, piece, own_square(side, board->square_of[side][piece]));
    return army;
}

struct position einstein_position(const struct einstein_board *board)
{
    enum side side = (enum side)board->to_move;
    return (struct position){army_of(board, side), army_of(board, side_opposite(side))};
}

bool einstein_position_after(const struct einstein_board *board, game_move move, struct position *after)
{
    struct einstein_board played = *board;
    einstein_play(&played, move);
    *after = einstein_position(&played);
    return einstein_winner(&played) == SIDE_NONE;
}

float einstein_look_ahead(const struct position *position, position_judge *judge)
{
    const struct shares *shares = &einstein_shares[position->mover.remaining];
    float worth[EINSTEIN_PIECES] = {0};
    for (int i = 0; i < shares->count; i++) {
        int steps[MOST_STEPS];
        int count = steps_from(army_square(&position->mover, shares->piece[i]), steps);
        for (int step = 0; step < count; step++) {
            struct position after;
            bool goes_on = position_play(position, shares->piece[i], steps[step], &after);
            worth[i] = larger(worth[i], goes_on ? 1 - judge(&after) : 1);
        }
    }
    return shares_mean(shares, worth);
}
