/* The words of a PGN or WXF file, for pgn_read.c. */
#ifndef RULES_XIANGQI_PGN_TOKENS_H
#define RULES_XIANGQI_PGN_TOKENS_H

#include "rules/record.h"
#include "rules/xiangqi/notation.h"

enum pgn_token_type {
    PGN_END,
    PGN_TAG, /* [Red "..."], or a line such as RED ... at the head of a WXF file */
    PGN_NUMBER,
    PGN_MOVE,
    PGN_RESULT,   /* also the }END of a WXF file */
    PGN_UNCLOSED, /* a comment, variation or tag */
    PGN_OTHER,
};

enum { PGN_WORD_SIZE = 40 };

struct pgn_token {
    enum pgn_token_type type;
    struct record_reader start;
    char word[PGN_WORD_SIZE];     /* as written; of a tag, its name in lower case */
    char value[RECORD_TEXT_SIZE]; /* of a tag */
    struct xiangqi_phrase phrase; /* of a move */
};

/* Passes over spaces, comments, variations and marks such as !? and $1. */
void pgn_next_token(struct record_reader *reader, struct pgn_token *token);

/* Stops before the line's end. */
void pgn_skip_line(struct record_reader *reader);

/* Sets `over` and `winner` if the text is the result of a finished game. */
void pgn_take_result(const char *text, struct record *record);

#endif
