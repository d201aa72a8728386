/* Xiangqi positions as text. */
#ifndef RULES_XIANGQI_FEN_H
#define RULES_XIANGQI_FEN_H

#include "rules/xiangqi/board.h"

#ifdef __cplusplus
extern "C" {
#endif

#define XIANGQI_START "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

/* The two numbers that end a FEN. */
struct xiangqi_counters {
    int quiet_plies; /* since the last capture, as the move limit counts them */
    int move_number;
};

/* Takes H or N, E or B, and r or w; what follows the board may be missing. Refuses a position that cannot
 * occur. */
bool xiangqi_read_fen(const char *text, struct xiangqi_board *board, struct xiangqi_counters *counters,
                      struct game_error *error);

/* Always six fields, with N, B and w. */
void xiangqi_write_fen(const struct xiangqi_board *board, struct xiangqi_counters counters,
                       char text[XIANGQI_POSITION_SIZE]);

void xiangqi_write_diagram(const struct xiangqi_board *board, char text[XIANGQI_DIAGRAM_SIZE]);

/* The kind that a letter of either case stands for, or XIANGQI_NO_KIND. */
enum xiangqi_kind xiangqi_kind_of_letter(char letter);

/* The piece's Chinese character. */
const char *xiangqi_character(xiangqi_piece piece);

#ifdef __cplusplus
}
#endif

#endif
