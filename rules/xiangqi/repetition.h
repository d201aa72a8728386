/* Who is at fault when a position recurs, by the WXF rules as docs/xiangqi.md states them. */
#ifndef RULES_XIANGQI_REPETITION_H
#define RULES_XIANGQI_REPETITION_H

#include "rules/xiangqi/board.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In rising order of blame. */
enum xiangqi_conduct { XIANGQI_BLAMELESS, XIANGQI_PERPETUAL_CHASE, XIANGQI_PERPETUAL_CHECK };

struct xiangqi_verdict {
    enum side loser; /* SIDE_NONE in a draw */
    enum xiangqi_conduct conduct[2];
    int victims[2]; /* where the piece that this side chased stood at first, or XIANGQI_NO_POINT */
};

/* `span` holds the moves from one occurrence of the board's position to a later one. */
struct xiangqi_verdict xiangqi_judge_span(const struct xiangqi_board *board, const game_move *span,
                                          int count);

/* Where the piece stands, after the move, by which a legal move chases the enemy on `victim`; or
 * XIANGQI_NO_POINT. */
int xiangqi_find_chaser(struct xiangqi_board *board, game_move move, int victim);

/* The verdict in words, with the moves and pieces behind it. `occurrences` is only quoted. */
void xiangqi_explain_span(const struct xiangqi_board *board, const game_move *span, int count,
                          int occurrences, char text[GAME_SENTENCE_SIZE]);
/* The same, with its id and its values. */
void xiangqi_describe_span(const struct xiangqi_board *board, const game_move *span, int count,
                           int occurrences, struct sentence *sentence);

#ifdef __cplusplus
}
#endif

#endif
