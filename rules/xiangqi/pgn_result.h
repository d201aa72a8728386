/* The ways in which records write a result. */
#ifndef RULES_XIANGQI_PGN_RESULT_H
#define RULES_XIANGQI_PGN_RESULT_H

#include "rules/record.h"

struct pgn_result {
    bool over;
    enum side winner;
};

/* Passes over a result among the moves: 1-0, *, 红方胜 or （和棋）, but not the start of a sentence. */
bool pgn_take_result(struct record_reader *reader, struct pgn_result *result);

/* Reads the value of a tag or a heading, which may also say that there is no result. False if it is not
 * understood. */
bool pgn_read_result(const char *text, struct pgn_result *result);

#endif
