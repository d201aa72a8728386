/* A game as a search sees it: the board, and enough of the past to take moves back, to see a position recur
 * and to count towards the move limit. */
#ifndef CLIENTS_ENGINES_XIANGQI_LINE_H
#define CLIENTS_ENGINES_XIANGQI_LINE_H

#include "rules/xiangqi/xiangqi.h"

enum {
    LINE_MAX_PLY = 96, /* moves beyond the root */
    LINE_PASS = 0,     /* the null move, which is no move's code */
};

/* What holds after a move. */
struct line_step {
    uint64_t key;
    int reversible; /* plies since a capture or a pass */
    int quiet_plies;
    int checks[2];
    int attackers; /* pieces of both sides that can cross the river */
    bool reply_is_uncounted;
    bool in_check;
    xiangqi_piece taken;
};

struct line {
    struct xiangqi_board board;
    int move_limit;
    int repetitions; /* the occurrence that ends a line, for a position from before the root */
    int root;        /* moves of the game itself */
    int length;      /* with the search's */
    game_move moves[GAME_MAX_HISTORY + LINE_MAX_PLY];
    struct line_step steps[GAME_MAX_HISTORY + LINE_MAX_PLY + 1];
};

void line_start(struct line *line, const struct xiangqi_game *game);

/* A safe move, or LINE_PASS when not in check. */
void line_play(struct line *line, game_move move);
void line_take_back(struct line *line);

static inline const struct line_step *line_now(const struct line *line)
{
    return &line->steps[line->length];
}

static inline int line_ply(const struct line *line)
{
    return line->length - line->root;
}

static inline game_move line_last_move(const struct line *line)
{
    return line->length > 0 ? line->moves[line->length - 1] : LINE_PASS;
}

/* By the move limit or for want of material, unless the side to move has no move. */
static inline bool line_is_drawn(const struct line *line)
{
    return line_now(line)->quiet_plies >= line->move_limit || line_now(line)->attackers == 0;
}

/* Whether the position has occurred before. If so, `loser` is who would lose if the same moves were played
 * until the referee judged them, or SIDE_NONE. */
bool line_recurs(const struct line *line, enum side *loser);

#endif
