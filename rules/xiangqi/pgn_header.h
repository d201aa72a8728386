/* The tags or headings of one game, and where they end if the game has no moves. */
#ifndef RULES_XIANGQI_PGN_HEADER_H
#define RULES_XIANGQI_PGN_HEADER_H

#include "rules/xiangqi/pgn_tokens.h"

enum pgn_field_name {
    FIELD_RED = SIDE_RED,
    FIELD_BLACK = SIDE_OTHER,
    FIELD_FEN,
    FIELD_GAME,
    FIELD_TITLE,
    FIELD_EVENT,
    FIELD_SITE,
    FIELD_DATE,
    FIELD_TIME,
    FIELD_ROUND,
    FIELD_RESULT,
    FIELD_REASON,
    FIELD_FORMAT,
    FIELD_RANKS,
    FIELD_DIAGRAM,
    FIELD_SHOWN,
    FIELD_PAIRING,
    FIELD_COUNT,
};

struct pgn_field {
    bool given;
    int rank;                     /* of its label */
    char value[RECORD_TEXT_SIZE]; /* "" if it is not known */
    struct record_reader place;
};

struct pgn_header {
    struct pgn_field fields[FIELD_COUNT];
    struct pgn_field earlier_result; /* if the result is given twice */
    bool has_tags;
    bool has_headings;
    bool ends_file;             /* only prose follows */
    struct record_reader start; /* of the first tag or heading */
    /* A field that gives another value than an earlier line did, and that line, or 0. */
    struct record_reader contradiction;
    int contradicted_line;
};

/* FIELD_COUNT for a tag that is of no use here. */
enum pgn_field_name pgn_field_of(const struct pgn_token *token);

void pgn_set_field(struct pgn_header *header, const struct pgn_token *token);

/* Leaves the reader after the game's last field or, if it has none, at its moves or the end. Prose may stand
 * before the game and between headings. */
void pgn_read_header(struct record_reader *reader, bool is_first, struct pgn_header *header);

/* Whether it makes a game even without moves. Other headings belong to a title or a footer. */
bool pgn_header_is_game(const struct pgn_header *header);

/* Sets those of the record's texts that are not set yet. */
void pgn_copy_header(const struct pgn_header *header, struct record *record);

#endif
