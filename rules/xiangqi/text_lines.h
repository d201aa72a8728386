/* The lines outside a game's moves: fields, with prose between them.
 *
 * Reading takes linear time because a look ahead passes a comment only where the reading itself will. */
#ifndef RULES_XIANGQI_TEXT_LINES_H
#define RULES_XIANGQI_TEXT_LINES_H

#include "rules/xiangqi/pgn_tokens.h"

struct text_lines {
    struct record_reader reader; /* after the last field, or before whatever else ended the search */
    bool expects_moves;          /* so that any move begins them, and not only one that can open a game */
    int last_line;               /* that held a word */
    /* A line without a word begins a paragraph. */
    int paragraph;
    const char *paragraph_start;
};

struct text_lines text_lines_from(struct record_reader reader, int last_line);

/* Finds the next tag, heading or result. A line such as "河狐 (先胜) 石鸮" is the heading "pairing". If it
 * returns false, `token` is the end, something unclosed, or the beginning of a game's moves. Prose that
 * looks like moves is noted in the reader. */
bool text_next_field(struct text_lines *lines, struct pgn_token *token);

/* Passes over the line of prose that `token` begins. */
void text_pass_line(struct record_reader *reader, const struct pgn_token *token);

/* Whether a move that is legal in the usual start is next, and then another move. */
bool text_at_opening_moves(struct record_reader reader);

/* Whether the next word may be a move with a slip in it. */
bool text_resembles_move(struct record_reader reader);

/* Whether the variations that an export lists after its main line begin here. */
bool text_at_variations(struct record_reader reader);

#endif
