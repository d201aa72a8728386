/* One move as people write it.
 *
 *   ICCS         H2-E2, h2e2
 *   Chinese      炮二平五, 前车进一, 馬８進７
 *   WXF          C2=5, c2.5, R++1, +R+1, 17+1
 *   chess-style  Che3, Rxd9, e4
 *
 * Reading has two steps, because a file's reader must know where a move ends, even in text that it skips:
 * scanning tells what the text says without a board, and finding picks the legal move that fits. */
#ifndef RULES_XIANGQI_NOTATION_H
#define RULES_XIANGQI_NOTATION_H

#include "rules/xiangqi/board.h"

#ifdef __cplusplus
extern "C" {
#endif

enum xiangqi_notation { XIANGQI_ICCS, XIANGQI_CHINESE, XIANGQI_WXF, XIANGQI_CHESS_STYLE };

enum { XIANGQI_NOTATION_SIZE = 16, XIANGQI_UNSAID = -1 };

/* What a written move says. Chinese and WXF say the same things, and both scan as XIANGQI_WXF. */
struct xiangqi_phrase {
    enum xiangqi_notation notation;
    enum xiangqi_kind kind; /* XIANGQI_NO_KIND in ICCS */
    /* ICCS and chess-style: files from 0, ranks as written, or XIANGQI_UNSAID. */
    int from_file, from_rank, to_file, to_rank;
    /* WXF, with 0 for what is unsaid. */
    int own_file; /* 1 to 9 from the mover's right */
    char place;   /* among its like on one file: '+' front, '=' middle, '-' rear, or '1' to '5' */
    char action;  /* '+' forward, '-' back, '=' sideways */
    int target;   /* a file, or the number of ranks */
};

/* Reads one character as ASCII: full-width forms, and the Chinese words of the notation as their WXF signs.
 * Anything else beyond ASCII gives '~'. Returns its length in bytes, or 0 at the end. */
size_t xiangqi_fold(const char *text, const char *end, char *symbol);

/* Returns the length of the move that the text begins with, or 0 if there is none. */
size_t xiangqi_scan_move(const char *text, const char *end, struct xiangqi_phrase *phrase);

/* Returns how many legal moves fit. Unless that is 1, the error says why, without quoting the move.
 * `first_rank` is the number, 0 or 1, by which the text calls red's back rank. */
int xiangqi_find_move(struct xiangqi_board *board, const struct xiangqi_phrase *phrase, int first_rank,
                      game_move *move, struct game_error *error);

/* The move must be legal. Chess-style has ranks 1 to 10. */
void xiangqi_spell_move(struct xiangqi_board *board, game_move move, enum xiangqi_notation notation,
                        char text[XIANGQI_NOTATION_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
