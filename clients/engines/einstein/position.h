/* A position as the search holds it: small enough to copy, and always seen by the side to move.
 *
 * Each side numbers the squares from its own goal, which is 0, so both sides move alike, and one side's
 * square s is the other's 24 - s. A piece that reaches 0 has won, which frees 0 to mean "gone". Pieces are
 * counted from 0 here, one less than their numbers. */
#ifndef CLIENTS_ENGINES_EINSTEIN_POSITION_H
#define CLIENTS_ENGINES_EINSTEIN_POSITION_H

#include "rules/einstein/einstein.h"

enum {
    DIE_FACES = 6,
    MOST_STEPS = 3,
    SQUARE_BITS = 5,
    PIECE_SETS = 1 << EINSTEIN_PIECES,
};

struct army {
    uint32_t squares;   /* SQUARE_BITS for each piece */
    uint32_t occupied;  /* a bit for each square */
    uint16_t distances; /* a digit in base 5 for each piece: its steps from the goal, or 0 if it is gone */
    uint16_t remaining; /* a bit for each piece */
};

struct position {
    struct army mover;
    struct army waiter;
};

/* How the faces of the die fall among the pieces that remain. */
struct shares {
    int count;
    uint8_t piece[EINSTEIN_PIECES];
    uint8_t alone[EINSTEIN_PIECES];       /* faces that allow only piece[i] */
    uint8_t between[EINSTEIN_PIECES + 1]; /* faces that offer the choice of piece[i - 1] and piece[i] */
};

/* By `remaining`. Filled by einstein_prepare_shares. */
extern struct shares einstein_shares[PIECE_SETS];

void einstein_prepare_shares(void);

struct position einstein_position(const struct einstein_board *board);

/* Plays a legal move of the rules. Returns false, as position_play does, if it wins. */
bool einstein_position_after(const struct einstein_board *board, game_move move, struct position *after);

static inline int distance_unit(int piece)
{
    static const int16_t units[EINSTEIN_PIECES] = {1, 5, 25, 125, 625, 3125};
    return units[piece];
}

static inline int goal_distance(int square)
{
    static const uint8_t distances[EINSTEIN_SQUARES] = {0, 1, 2, 3, 4, 1, 1, 2, 3, 4, 2, 2, 2,
                                                        3, 4, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4};
    return distances[square];
}

static inline int army_square(const struct army *army, int piece)
{
    return (int)(army->squares >> (piece * SQUARE_BITS) & ((1U << SQUARE_BITS) - 1));
}

/* Puts a piece that is off the board on an empty square other than the goal. */
static inline void army_put(struct army *army, int piece, int square)
{
    army->squares |= (uint32_t)square << (piece * SQUARE_BITS);
    army->occupied |= 1U << square;
    army->distances += goal_distance(square) * distance_unit(piece);
    army->remaining |= 1U << piece;
}

static inline void army_lift(struct army *army, int piece, int square)
{
    army->squares ^= (uint32_t)square << (piece * SQUARE_BITS);
    army->occupied ^= 1U << square;
    army->distances -= goal_distance(square) * distance_unit(piece);
    army->remaining ^= 1U << piece;
}

static inline void army_clear_square(struct army *army, int square)
{
    if (!(army->occupied >> square & 1))
        return;
    int piece = 0;
    while (army_square(army, piece) != square)
        piece++;
    army_lift(army, piece, square);
}

/* The squares one step on, the diagonal first. Returns how many. */
static inline int steps_from(int square, int steps[MOST_STEPS])
{
    bool next_file = square % EINSTEIN_WIDTH != 0;
    bool next_rank = square >= EINSTEIN_WIDTH;
    steps[0] = square - next_file - next_rank * EINSTEIN_WIDTH;
    steps[1] = square - 1;
    steps[2] = square - EINSTEIN_WIDTH;
    return next_file && next_rank ? MOST_STEPS : 1;
}

/* Returns false if the move wins, and `after` then means nothing. */
static inline bool position_play(const struct position *position, int piece, int to, struct position *after)
{
    if (to == 0)
        return false;
    struct army moved = position->mover;
    struct army other = position->waiter;
    army_lift(&moved, piece, army_square(&moved, piece));
    army_clear_square(&moved, to);
    army_put(&moved, piece, to);
    army_clear_square(&other, EINSTEIN_SQUARES - 1 - to);
    *after = (struct position){other, moved};
    return other.remaining != 0;
}

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

/* The mean over the die, given what moving each of `shares->piece` is worth. */
static inline float shares_mean(const struct shares *shares, const float worth[EINSTEIN_PIECES])
{
    float sum = (float)shares->alone[0] * worth[0];
    for (int i = 1; i < shares->count; i++)
        sum +=
            (float)shares->alone[i] * worth[i] + (float)shares->between[i] * larger(worth[i - 1], worth[i]);
    return sum / DIE_FACES;
}

/* The mover's chance of winning before the die is rolled, in a game that is not over. */
typedef float position_judge(const struct position *position);

/* The same chance from one ply further on: every die, the best move for each, and then `judge`. */
float einstein_look_ahead(const struct position *position, position_judge *judge);

#endif
