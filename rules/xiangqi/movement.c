/* The rules of movement for one given move, in words. board.c lists moves; this says why one is not listed.
 */
#include "rules/xiangqi/board.h"
#include "rules/xiangqi/sentences.h"

#include <stdio.h>
#include <stdlib.h>

const char *const xiangqi_kind_names[XIANGQI_KINDS] = {"piece", "general", "advisor", "elephant",
                                                       "horse", "chariot", "cannon",  "soldier"};

static bool on_board(int point)
{
    return point >= 0 && point < XIANGQI_POINT_LIMIT && xiangqi_file(point) < XIANGQI_FILES;
}

struct xiangqi_point_name xiangqi_name_point(int point)
{
    if (!on_board(point))
        return (struct xiangqi_point_name){"??"};
    return (struct xiangqi_point_name){
        {(char)('a' + xiangqi_file(point)), (char)('0' + xiangqi_rank(point))}};
}

void xiangqi_write_move(game_move move, char text[GAME_MOVE_SIZE])
{
    snprintf(text, GAME_MOVE_SIZE, "%s%s", xiangqi_name_point(xiangqi_from(move)).text,
             xiangqi_name_point(xiangqi_to(move)).text);
}

/* The points must share a rank or a file. */
static int pieces_between(const struct xiangqi_board *board, int from, int to)
{
    int step = (xiangqi_rank(from) == xiangqi_rank(to) ? 1 : XIANGQI_UP) * (to > from ? 1 : -1);
    int count = 0;
    for (int point = from + step; point != to; point += step)
        count += xiangqi_at(board, point) != XIANGQI_EMPTY;
    return count;
}

static const struct wording *line_obstacle(const struct xiangqi_board *board, int from, int to, bool cannon)
{
    if (xiangqi_file(from) != xiangqi_file(to) && xiangqi_rank(from) != xiangqi_rank(to))
        return cannon ? WORDING(xiangqi_cannon_line) : WORDING(xiangqi_chariot_line);
    int between = pieces_between(board, from, to);
    if (!cannon)
        return between == 0 ? NULL : WORDING(xiangqi_chariot_jumps);
    if (xiangqi_at(board, to))
        return between == 1 ? NULL : WORDING(xiangqi_cannon_capture);
    return between == 0 ? NULL : WORDING(xiangqi_cannon_jumps);
}

static const struct wording *find_obstacle(const struct xiangqi_board *board, game_move move)
{
    int from = xiangqi_from(move), to = xiangqi_to(move);
    xiangqi_piece piece = xiangqi_at(board, from), target = xiangqi_at(board, to);
    enum side side = xiangqi_side_of(piece);
    int right = xiangqi_file(to) - xiangqi_file(from), up = xiangqi_rank(to) - xiangqi_rank(from);
    if (from == to)
        return WORDING(xiangqi_same_point);
    if (target && xiangqi_side_of(target) == side)
        return WORDING(xiangqi_takes_own);

    switch (xiangqi_kind_of(piece)) {
    case XIANGQI_GENERAL:
        if (abs(right) + abs(up) != 1)
            return WORDING(xiangqi_general_step);
        return xiangqi_in_palace(side, to) ? NULL : WORDING(xiangqi_general_palace);
    case XIANGQI_ADVISOR:
        if (abs(right) != 1 || abs(up) != 1)
            return WORDING(xiangqi_advisor_step);
        return xiangqi_in_palace(side, to) ? NULL : WORDING(xiangqi_advisor_palace);
    case XIANGQI_ELEPHANT:
        if (abs(right) != 2 || abs(up) != 2)
            return WORDING(xiangqi_elephant_step);
        if (xiangqi_across_river(side, to))
            return WORDING(xiangqi_elephant_river);
        return xiangqi_at(board, (from + to) / 2) ? WORDING(xiangqi_elephant_blocked) : NULL;
    case XIANGQI_HORSE:
        if (abs(right * up) != 2)
            return WORDING(xiangqi_horse_step);
        return xiangqi_at(board, from + xiangqi_point(right / 2, up / 2)) ? WORDING(xiangqi_horse_blocked)
                                                                          : NULL;
    case XIANGQI_SOLDIER:
        if (abs(right) + abs(up) != 1 || xiangqi_own_rank(side, to) < xiangqi_own_rank(side, from))
            return WORDING(xiangqi_soldier_step);
        return up || xiangqi_across_river(side, from) ? NULL : WORDING(xiangqi_soldier_sideways);
    default:
        return line_obstacle(board, from, to, xiangqi_kind_of(piece) == XIANGQI_CANNON);
    }
}

const char *xiangqi_obstacle(const struct xiangqi_board *board, game_move move)
{
    const struct wording *obstacle = find_obstacle(board, move);
    return obstacle ? obstacle->english : NULL;
}

static bool refuse_unsafe(struct xiangqi_board *board, game_move move, struct game_error *error)
{
    enum side side = board->to_move;
    xiangqi_piece taken = xiangqi_make(board, move);
    int points[XIANGQI_MAX_PIECES];
    int count = xiangqi_pieces(board, board->to_move, points);
    game_refuse_with(error, SAY(xiangqi_generals_would_face));
    for (int i = 0; i < count; i++)
        if (!xiangqi_obstacle(board, xiangqi_move(points[i], board->generals[side])))
            game_refuse_with(error, SAY(xiangqi_leaves_check, xiangqi_side_name(side),
                                        xiangqi_kind_names[xiangqi_kind_of(xiangqi_at(board, points[i]))],
                                        xiangqi_name_point(points[i]).text));
    xiangqi_unmake(board, move, taken);
    return false;
}

bool xiangqi_check_move(struct xiangqi_board *board, game_move move, struct game_error *error)
{
    int from = xiangqi_from(move);
    if (!on_board(from) || !on_board(xiangqi_to(move)))
        return game_refuse_with(error, SAY(xiangqi_off_the_board));
    xiangqi_piece piece = xiangqi_at(board, from);
    if (!piece)
        return game_refuse_with(error, SAY(xiangqi_no_piece, xiangqi_name_point(from).text));
    if (xiangqi_side_of(piece) != board->to_move)
        return game_refuse_with(error,
                                SAY(xiangqi_other_sides_piece, xiangqi_kind_names[xiangqi_kind_of(piece)],
                                    xiangqi_name_point(from).text, xiangqi_side_name(xiangqi_side_of(piece)),
                                    xiangqi_side_name(board->to_move)));
    const struct wording *obstacle = find_obstacle(board, move);
    if (obstacle)
        return game_refuse_with(error, SAY_WORDING(obstacle));
    return xiangqi_is_safe(board, move) || refuse_unsafe(board, move, error);
}
