/* The words of a PGN file, a WXF file or a text export. */
#ifndef RULES_XIANGQI_PGN_TOKENS_H
#define RULES_XIANGQI_PGN_TOKENS_H

#include "rules/record.h"
#include "rules/xiangqi/notation.h"
#include "rules/xiangqi/pgn_result.h"
#include "rules/xiangqi/pgn_tags.h"

enum pgn_token_type {
    PGN_END,
    PGN_TAG,
    PGN_HEADING,
    PGN_NUMBER,
    PGN_MOVE,
    PGN_RESULT,   /* also the }END of a WXF file */
    PGN_UNCLOSED, /* a comment, variation or tag, or else a record in UBB */
    PGN_OTHER,
};

struct pgn_token {
    enum pgn_token_type type;
    struct record_reader start;
    char word[PGN_WORD_SIZE]; /* as written */
    union {
        struct pgn_tag tag; /* also of a heading */
        int number;
        struct xiangqi_phrase phrase;
        struct pgn_result result;
        bool runs_on; /* what is unclosed would end at a later bracket */
    };
};

/* Passes over spaces, comments, variations and signs. */
void pgn_next_token(struct record_reader *reader, struct pgn_token *token);

/* The type of the next token. */
enum pgn_token_type pgn_next_type(struct record_reader reader);

/* Whether dots stand in the place of red's move, as they do after the number of "5. …… 马２进３". */
bool pgn_at_ellipsis(struct record_reader reader);

#endif
