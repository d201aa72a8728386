/* Which of the fields after a game's moves are its own, and which are the next game's. */
#ifndef RULES_XIANGQI_PGN_FOOTER_H
#define RULES_XIANGQI_PGN_FOOTER_H

#include "rules/xiangqi/pgn_moves.h"

/* Begins after the moves, and passes what is the game's own. `record` has its final position, and the result
 * that is known so far. It gets a warning where a field could be either game's. */
void pgn_read_footer(struct record_reader *reader, const struct pgn_header *header,
                     const struct pgn_moves *moves, struct record *record, struct pgn_header *footer);

#endif
