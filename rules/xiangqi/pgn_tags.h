/* What a record says about a game: a tag of PGN, a line at the head of a WXF file, or a heading of a text
 * export. Each function moves the reader only if it finds one. */
#ifndef RULES_XIANGQI_PGN_TAGS_H
#define RULES_XIANGQI_PGN_TAGS_H

#include "rules/record.h"

enum { PGN_WORD_SIZE = 40 };

struct pgn_tag {
    char name[PGN_WORD_SIZE]; /* in lower case; a heading gets the name of the tag that says the same */
    char value[RECORD_TEXT_SIZE];
    int rank; /* tells apart the labels of one name; the lower is the better */
};

/* [Red "Some One"], or RED Some One;club;; */
bool pgn_take_tag(struct record_reader *reader, struct pgn_tag *tag);

/* Whether a tag at least begins here. */
bool pgn_at_tag(const struct record_reader *reader);

/* "红方：Some One", or a FEN by itself. It ends with its line, or where another begins. Besides those of
 * tags, its name may be "title", "diagram", or "shown" for a FEN that need not be the start. */
bool pgn_take_heading(struct record_reader *reader, struct pgn_tag *tag);

#endif
