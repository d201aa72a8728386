/* A game of Xiangqi: the board, the moves since the last capture, and how it ends. `xiangqi_rules` offers it
 * through rules/game.h, with a `struct xiangqi_game` as its state. */
#ifndef RULES_XIANGQI_XIANGQI_H
#define RULES_XIANGQI_XIANGQI_H

#include "rules/xiangqi/fen.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    XIANGQI_DEFAULT_REPETITIONS = 3,
    XIANGQI_DEFAULT_MOVE_LIMIT = 100,
    XIANGQI_COUNTED_CHECKS = 10, /* a side's later checks, and the replies, do not count towards the limit */
};

enum xiangqi_ending {
    XIANGQI_GOES_ON,
    XIANGQI_CHECKMATE,
    XIANGQI_STALEMATE,
    XIANGQI_LOST_BY_CHECKS,
    XIANGQI_LOST_BY_CHASE,
    XIANGQI_REPETITION,
    XIANGQI_MOVE_LIMIT,
    XIANGQI_INSUFFICIENT_MATERIAL,
};

struct xiangqi_game {
    struct xiangqi_board board;
    struct game_options options; /* with the defaults filled in */
    struct xiangqi_counters counters;
    struct xiangqi_counters first_counters; /* before the first of `moves` */
    int checks[2];                          /* given by each side in `moves` */
    bool reply_is_uncounted;
    enum xiangqi_ending ending;
    enum side winner;
    /* Since the last capture. Checks can put off the move limit without bound, so a full list draws too. */
    int move_count;
    game_move moves[GAME_MAX_HISTORY];
};

extern const struct game_rules xiangqi_rules;

/* The two halves of `play`. A record may go on where this referee would have stopped the game, so its reader
 * advances by any move that the board allows, and judges only the last position. */
void xiangqi_advance(struct xiangqi_game *game, game_move move);
void xiangqi_judge(struct xiangqi_game *game);

#ifdef __cplusplus
}
#endif

#endif
