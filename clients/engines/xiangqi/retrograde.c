/* One pass forwards finds the mates, counts each defender's moves, and looks up what the attacker's captures
 * lead to. Then, for each distance in turn, moves are taken back from the positions at that distance: an
 * attacker needs one move that leads there, and a defender is lost once the last of its moves has been
 * struck off. Taking the attacking piece is a move that is never struck off. */
#include "clients/engines/xiangqi/retrograde.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

enum { UP = XIANGQI_UP };

struct analysis {
    struct ending ending;
    const uint8_t *after_taking[XIANGQI_KINDS];
    uint8_t *table;
    uint8_t *ways_out; /* the defender's moves not yet known to lose; for the attacker, 1 if it can occur */
    int longest;       /* the highest byte in the table */
};

static size_t number_after(struct xiangqi_board *board, game_move move)
{
    struct ending ending;
    size_t number = 0;
    xiangqi_piece taken = xiangqi_make(board, move);
    ending_of(board, &ending, &number);
    xiangqi_unmake(board, move, taken);
    return number;
}

static void offer(struct analysis *analysis, size_t number, int value)
{
    assert(value <= UINT8_MAX);
    if (analysis->table[number] && analysis->table[number] <= value)
        return;
    analysis->table[number] = (uint8_t)value;
    analysis->longest = value > analysis->longest ? value : analysis->longest;
}

static void look_forwards(struct analysis *analysis, size_t number)
{
    struct xiangqi_board board;
    game_move moves[XIANGQI_MAX_MOVES];
    if (!ending_set_up(analysis->ending, number, &board) ||
        xiangqi_in_check(&board, side_opposite(board.to_move)))
        return;
    if (board.to_move == SIDE_OTHER) {
        analysis->ways_out[number] = (uint8_t)xiangqi_legal_moves(&board, moves);
        if (!analysis->ways_out[number])
            offer(analysis, number, 1);
        return;
    }
    analysis->ways_out[number] = 1;
    for (int i = xiangqi_pseudo_legal_captures(&board, moves) - 1; i >= 0; i--) {
        const uint8_t *smaller =
            analysis->after_taking[xiangqi_kind_of(xiangqi_at(&board, xiangqi_to(moves[i])))];
        int value = smaller[number_after(&board, moves[i])];
        if (value)
            offer(analysis, number, value + 1);
    }
}

static bool could_have_come(struct xiangqi_board board, int from, int to)
{
    if (xiangqi_at(&board, from))
        return false;
    xiangqi_make(&board, xiangqi_move(to, from));
    return !xiangqi_obstacle(&board, xiangqi_move(from, to));
}

/* The moves of the side that has just moved, backwards. Only horses and soldiers do not go back as they came.
 */
static int list_retreats(struct xiangqi_board *board, game_move retreats[XIANGQI_MAX_MOVES])
{
    static const int origins[] = {-UP,    -1,     1,       2 * UP + 1, 2 * UP - 1, UP + 2,
                                  UP - 2, 2 - UP, -2 - UP, 1 - 2 * UP, -1 - 2 * UP};
    game_move moves[XIANGQI_MAX_MOVES];
    int points[XIANGQI_MAX_PIECES], count = 0, one_way = XIANGQI_NO_POINT;
    xiangqi_pass(board);
    for (int i = xiangqi_pieces(board, board->to_move, points) - 1; i >= 0; i--) {
        enum xiangqi_kind kind = xiangqi_kind_of(xiangqi_at(board, points[i]));
        one_way = kind == XIANGQI_HORSE || kind == XIANGQI_SOLDIER ? points[i] : one_way;
    }
    for (int i = xiangqi_pseudo_legal_moves(board, moves) - 1; i >= 0; i--)
        if (xiangqi_from(moves[i]) != one_way && !xiangqi_at(board, xiangqi_to(moves[i])))
            retreats[count++] = moves[i];
    xiangqi_pass(board);
    for (size_t i = 0; i < COUNT_OF(origins) && one_way != XIANGQI_NO_POINT; i++)
        if (could_have_come(*board, one_way + origins[i], one_way))
            retreats[count++] = xiangqi_move(one_way, one_way + origins[i]);
    return count;
}

static void look_backwards(struct analysis *analysis, size_t number)
{
    struct xiangqi_board board;
    game_move retreats[XIANGQI_MAX_MOVES];
    ending_set_up(analysis->ending, number, &board);
    for (int i = list_retreats(&board, retreats) - 1; i >= 0; i--) {
        size_t earlier = number_after(&board, retreats[i]);
        if (analysis->ways_out[earlier] &&
            (board.to_move == SIDE_OTHER || --analysis->ways_out[earlier] == 0))
            offer(analysis, earlier, analysis->table[number] + 1);
    }
}

void retrograde_analyse(struct ending ending, const uint8_t *less_an_advisor, const uint8_t *less_an_elephant,
                        uint8_t *table)
{
    size_t size = ending_size(ending);
    struct analysis analysis = {ending,
                                {[XIANGQI_ADVISOR] = less_an_advisor, [XIANGQI_ELEPHANT] = less_an_elephant},
                                table,
                                must_alloc(size, 1)};
    for (size_t number = 0; number < size; number++)
        look_forwards(&analysis, number);
    for (int value = 1; value <= analysis.longest; value++)
        for (uint8_t *at = table; (at = memchr(at, value, size - (size_t)(at - table))); at++)
            look_backwards(&analysis, (size_t)(at - table));
    free(analysis.ways_out);
}
