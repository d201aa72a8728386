#include "clients/engines/xiangqi/ordering.h"

#include "clients/engines/xiangqi/evaluate.h"

enum {
    RANK_FIRST = 1 << 24,
    RANK_CAPTURE = 1 << 20,
    RANK_KILLER = 1 << 16,
    MOST_REWARD = 1600,
};

/* Looks one recapture deep, and ignores pins. */
static bool loses_material(const struct xiangqi_board *board, game_move capture, int gain)
{
    if (gain >= 0)
        return false;
    struct xiangqi_board after = *board;
    xiangqi_make(&after, capture);
    game_move replies[XIANGQI_MAX_MOVES];
    int count = xiangqi_pseudo_legal_captures(&after, replies);
    for (int i = 0; i < count; i++)
        if (xiangqi_to(replies[i]) == xiangqi_to(capture))
            return true;
    return false;
}

static int value_at(const struct xiangqi_board *board, int point)
{
    return xiangqi_piece_values[xiangqi_kind_of(xiangqi_at(board, point))];
}

void ordering_rank(const struct ordering *ordering, const struct line *line, game_move first,
                   struct move_queue *queue)
{
    const struct xiangqi_board *board = &line->board;
    const game_move *killers = ordering->killers[line_ply(line)];
    int last = xiangqi_to(line_last_move(line));
    game_move reply = ordering->replies[xiangqi_at(board, last)][last];
    queue->given = 0;
    for (int i = 0; i < queue->count; i++) {
        game_move move = queue->moves[i];
        int from = xiangqi_from(move), to = xiangqi_to(move);
        if (move == first) {
            queue->ranks[i] = RANK_FIRST;
        } else if (xiangqi_at(board, to)) {
            int victim = value_at(board, to), taker = value_at(board, from);
            bool loses = loses_material(board, move, victim - taker);
            queue->ranks[i] = (loses ? -RANK_CAPTURE : RANK_CAPTURE) + 16 * victim - taker;
        } else if (move == killers[0] || move == killers[1] || move == reply) {
            queue->ranks[i] = RANK_KILLER + 2 * (move == killers[0]) + (move == killers[1]);
        } else {
            queue->ranks[i] = ordering->records[xiangqi_at(board, from)][to];
        }
    }
}

bool ordering_next(struct move_queue *queue, game_move *move, int *rank)
{
    int next = queue->given, best = next;
    if (next == queue->count)
        return false;
    for (int i = next + 1; i < queue->count; i++)
        if (queue->ranks[i] > queue->ranks[best])
            best = i;
    *move = queue->moves[best];
    *rank = queue->ranks[best];
    queue->moves[best] = queue->moves[next];
    queue->ranks[best] = queue->ranks[next];
    queue->moves[queue->given++] = *move;
    return true;
}

void ordering_reward(struct ordering *ordering, const struct line *line, const struct move_queue *queue,
                     int depth)
{
    const struct xiangqi_board *board = &line->board;
    game_move best = queue->moves[queue->given - 1], *killers = ordering->killers[line_ply(line)];
    if (killers[0] != best) {
        killers[1] = killers[0];
        killers[0] = best;
    }
    int last = xiangqi_to(line_last_move(line));
    ordering->replies[xiangqi_at(board, last)][last] = best;

    int reward = 24 * depth * depth < MOST_REWARD ? 24 * depth * depth : MOST_REWARD;
    for (int i = 0; i < queue->given; i++) {
        game_move move = queue->moves[i];
        if (xiangqi_at(board, xiangqi_to(move)))
            continue;
        int16_t *record = &ordering->records[xiangqi_at(board, xiangqi_from(move))][xiangqi_to(move)];
        /* The second term makes old news fade, and keeps the record within its limit. */
        *record =
            (int16_t)(*record + (move == best ? reward : -reward) - *record * reward / ORDER_RECORD_LIMIT);
    }
}
