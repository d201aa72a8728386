/* The order in which a search tries moves: the one that was best before, captures that win, the quiet moves
 * that refuted others at this ply, the rest by their record, and last the captures that seem to lose. */
#ifndef CLIENTS_ENGINES_XIANGQI_ORDERING_H
#define CLIENTS_ENGINES_XIANGQI_ORDERING_H

#include "clients/engines/xiangqi/line.h"

enum {
    ORDER_RECORD_LIMIT = 1 << 14,           /* a plain quiet move's rank lies within this of zero */
    ORDER_LOSING = -2 * ORDER_RECORD_LIMIT, /* a losing capture's lies below this */
};

/* What the search has learnt about quiet moves. Start with zeros. */
struct ordering {
    game_move killers[LINE_MAX_PLY][2];
    game_move replies[XIANGQI_WALL][XIANGQI_POINT_LIMIT]; /* by the piece that just moved, and where to */
    int16_t records[XIANGQI_WALL][XIANGQI_POINT_LIMIT];   /* by piece and target */
};

struct move_queue {
    int count;
    int given; /* the moves before this have been handed out, in their order */
    game_move moves[XIANGQI_MAX_MOVES];
    int ranks[XIANGQI_MAX_MOVES];
};

/* Ranks the `count` moves that the queue holds, and starts at the first. */
void ordering_rank(const struct ordering *ordering, const struct line *line, game_move first,
                   struct move_queue *queue);

/* Hands out the best move that is left. False if there is none. */
bool ordering_next(struct move_queue *queue, game_move *move, int *rank);

/* The quiet move that was handed out last has refuted the line, and those before it did not. */
void ordering_reward(struct ordering *ordering, const struct line *line, const struct move_queue *queue,
                     int depth);

#endif
