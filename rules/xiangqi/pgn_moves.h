/* The moves of one game, each checked, up to its result, the next game or the end of the text. */
#ifndef RULES_XIANGQI_PGN_MOVES_H
#define RULES_XIANGQI_PGN_MOVES_H

#include "rules/xiangqi/pgn_header.h"
#include "rules/xiangqi/xiangqi.h"

struct pgn_moves {
    struct xiangqi_game first; /* the caller sets it */
    struct xiangqi_game last;
    struct pgn_result result; /* that closes them */
    struct record_reader result_place;
    int last_line; /* of the last move or that result */
};

/* Begins after the header, and fills in the record's moves. */
bool pgn_read_moves(struct record_reader *reader, const struct pgn_header *header, struct pgn_moves *moves,
                    struct record *record, struct game_error *error);

#endif
