/* Greedy at Einstein chess: be near the corner with the pieces that the die is likely to name. */
#include <stdlib.h>

#include "clients/engines/greedy.h"

enum { PIECES = 6, SIZE = 5, ROW_LENGTH = SIZE + 1 };

/* A piece counts double for each step nearer to its goal. One that is gone counts 0. */
static void weigh_pieces(const char *position, enum side side, int weights[PIECES])
{
    char first = side == SIDE_RED ? 'A' : 'a';
    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++) {
            int piece = position[row * ROW_LENGTH + column] - first;
            int least = row < column ? row : column;
            int most = row + column - least;
            if (piece >= 0 && piece < PIECES)
                weights[piece] = 1 << (side == SIDE_RED ? least : SIZE - 1 - most);
        }
    }
}

static int nearest_weight(const int weights[PIECES], int piece, int step)
{
    while (piece >= 0 && piece < PIECES && weights[piece] == 0)
        piece += step;
    return piece >= 0 && piece < PIECES ? weights[piece] : 0;
}

static double promise(const char *position, enum side side)
{
    int weights[PIECES] = {0};
    int sum = 0;
    weigh_pieces(position, side, weights);
    for (int face = 0; face < PIECES; face++) {
        int lower = nearest_weight(weights, face, -1);
        int higher = nearest_weight(weights, face, 1);
        sum += lower > higher ? lower : higher;
    }
    return sum;
}

static double evaluate(const char *position, enum side side)
{
    double own = promise(position, side);
    return own / (own + promise(position, side_opposite(side)));
}

static void choose(void *memory, const struct engine_turn *turn, struct engine_choice *choice)
{
    static const struct greedy_scale scale = {.win = 1, .draw = 0.5, .loss = 0, .evaluate = evaluate};
    greedy_choose(&scale, memory, turn, choice);
}

const struct engine einstein_greedy_engine = {
    .name = "greedy",
    .game = "einstein",
    .instant = true,
    .create = chance_create,
    .destroy = free,
    .choose = choose,
};
