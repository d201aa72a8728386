/* The tags or headings of one game, and where they end if the game has no moves. */
#ifndef RULES_XIANGQI_PGN_HEADER_H
#define RULES_XIANGQI_PGN_HEADER_H

#include "rules/xiangqi/pgn_tokens.h"

enum pgn_field_name {
    FIELD_RED,
    FIELD_BLACK,
    FIELD_FEN,
    FIELD_RED_NAME,
    FIELD_BLACK_NAME,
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
    FIELD_COUNT,
};

struct pgn_field {
    bool given;
    char value[RECORD_TEXT_SIZE]; /* "" if it is not known */
    struct record_reader place;
};

struct pgn_header {
    struct pgn_field fields[FIELD_COUNT];
    struct pgn_field earlier_result; /* if the result is given twice */
    bool has_tags;
    bool has_headings;
};

/* Leaves the reader after the game's last tag or heading. Prose may stand between headings. */
void pgn_read_header(struct record_reader *reader, struct pgn_header *header);

bool pgn_header_names_player(const struct pgn_header *header);

/* Sets those of the record's texts that the header gives. */
void pgn_copy_header(const struct pgn_header *header, struct record *record);

#endif
