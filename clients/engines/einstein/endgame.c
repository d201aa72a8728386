#include "clients/engines/einstein/endgame.h"

/* One side always has a lone piece, whose number does not matter. The other has a lone piece too, or one of
 * 15 pairs of numbers. */
enum { PAIRS = 15, ARMIES = (1 + PAIRS * EINSTEIN_SQUARES) * EINSTEIN_SQUARES };

/* [whether the mover has the pair][the pair, or the waiter's lone piece][the other side's lone piece] */
static float chances[2][ARMIES][EINSTEIN_SQUARES];

static int army_index(const struct army *army)
{
    const struct shares *shares = &einstein_shares[army->remaining];
    int low = shares->piece[0];
    if (shares->count == 1)
        return army_square(army, low);
    int high = shares->piece[1];
    int pair = high * (high - 1) / 2 + low;
    return (1 + pair * EINSTEIN_SQUARES + army_square(army, high)) * EINSTEIN_SQUARES +
           army_square(army, low);
}

static float *entry(const struct position *position)
{
    int mover = army_index(&position->mover);
    int waiter = army_index(&position->waiter);
    return mover < EINSTEIN_SQUARES ? &chances[0][waiter][mover] : &chances[1][mover][waiter];
}

float einstein_endgame_chance(const struct position *position)
{
    return *entry(position);
}

/* Every step lowers a square's number, so what follows from a position is filled before it. */
static void fill_against_lone_piece(const struct army *army)
{
    for (int square = 1; square < EINSTEIN_SQUARES; square++) {
        if (army->occupied >> (EINSTEIN_SQUARES - 1 - square) & 1)
            continue;
        struct army lone = {0};
        army_put(&lone, 0, square);
        const struct position turns[2] = {{*army, lone}, {lone, *army}};
        for (int turn = 0; turn < 2; turn++)
            *entry(&turns[turn]) = einstein_look_ahead(&turns[turn], einstein_endgame_chance);
    }
}

/* With `army` and that piece on each free square in turn. */
static void fill_with_piece(const struct army *army, int piece)
{
    for (int square = 1; square < EINSTEIN_SQUARES; square++) {
        if (army->occupied >> square & 1)
            continue;
        struct army joined = *army;
        army_put(&joined, piece, square);
        fill_against_lone_piece(&joined);
    }
}

void einstein_prepare_endgames(void)
{
    fill_with_piece(&(struct army){0}, 0);
    for (int high = 1; high < EINSTEIN_PIECES; high++) {
        for (int square = 1; square < EINSTEIN_SQUARES; square++) {
            struct army army = {0};
            army_put(&army, high, square);
            for (int low = 0; low < high; low++)
                fill_with_piece(&army, low);
        }
    }
}
