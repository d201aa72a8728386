/* Lines of prose among or after the moves, as text exports have them: comments without brackets, and footers.
 *
 * Passing over a line must never lose a move. Where moves follow, their number shows that none is missing.
 * After the last move, a line is passed over only if it does not look like one. */
#ifndef RULES_XIANGQI_TEXT_REMARKS_H
#define RULES_XIANGQI_TEXT_REMARKS_H

#include "rules/xiangqi/pgn_tokens.h"

/* How far the moves have come. */
struct move_count {
    int plies;
    int number;          /* the last that was written, or 0 */
    int plies_of_number; /* since it was first written */
    bool red_to_move;
};

enum remarks_end {
    REMARKS_END_MOVES,        /* the reader is at a result, the next game or the end */
    REMARKS_INTERRUPT,        /* the reader is at the number or the move that is due */
    REMARKS_BEFORE_BARE_MOVE, /* the reader is at a move without a number */
    REMARKS_HIDE_MOVE,        /* `suspect` may have been meant as one, or is a move whose number is not due */
};

enum remarks_end text_pass_remarks(struct record_reader *reader, const struct move_count *count,
                                   struct pgn_token *suspect);

/* Whether red's move has had a number, and black's is still to come. */
bool text_reply_is_due(const struct move_count *count);

/* Whether a sentence is next, and not a word as short as a move. */
bool text_at_sentence(struct record_reader reader);

#endif
