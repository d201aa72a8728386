#include "rules/xiangqi/pgn_tokens.h"

#include "rules/xiangqi/pgn_comments.h"
#include "rules/xiangqi/pgn_cursor.h"

/* A move that runs into other Chinese words begins a sentence. */
static bool take_move(struct record_reader *reader, struct pgn_token *token)
{
    struct record_reader rest = *reader;
    record_advance(&rest, xiangqi_scan_move(rest.at, rest.end, &token->phrase));
    if (rest.at == reader->at)
        return false;
    struct record_reader ahead = rest;
    struct pgn_result result;
    if (pgn_at_chinese(&rest) && !pgn_at_move(&rest) && !pgn_take_result(&ahead, &result))
        return false;
    *reader = rest;
    return true;
}

/* A date such as 2025.12.5 would pass for a number and a move of WXF. */
static bool take_move_number(struct record_reader *reader, int *number)
{
    struct record_reader rest = *reader;
    pgn_take(&rest, "第");
    *number = pgn_take_number(&rest);
    struct record_reader ahead = rest;
    /* "3)", "3:" and "第3回合：" are numbers only before a move. */
    if (*number >= 0 && pgn_take_any(&ahead, "回合:|回合|)|:")) {
        pgn_skip_spaces_in_line(&ahead);
        if (!pgn_at_move(&ahead))
            return false;
        *reader = ahead;
        return true;
    }
    bool is_date = *number >= 1900 && pgn_take_any(&ahead, ".|-") && pgn_take_number(&ahead) >= 0;
    if (*number < 0 || is_date || (pgn_peek(&rest) && !pgn_next_is_among(&rest, ". ") && !pgn_at_move(&rest)))
        return false;
    *reader = rest;
    return true;
}

static enum pgn_token_type take_token(struct record_reader *reader, struct pgn_token *token)
{
    if (reader->at == reader->end)
        return PGN_END;
    if (take_move(reader, token))
        return PGN_MOVE;
    if (pgn_take_result(reader, &token->result))
        return PGN_RESULT;
    if (take_move_number(reader, &token->number))
        return PGN_NUMBER;
    if (pgn_take_heading(reader, &token->tag))
        return PGN_HEADING;
    if (pgn_take_tag(reader, &token->tag))
        return PGN_TAG;
    if (pgn_at_tag(reader) || pgn_at_ubb(reader)) {
        token->runs_on = false;
        pgn_skip_line(reader);
        return PGN_UNCLOSED;
    }
    do
        pgn_step(reader);
    while (pgn_peek(reader) > ' ' && pgn_peek(reader) != '{');
    return PGN_OTHER;
}

void pgn_next_token(struct record_reader *reader, struct pgn_token *token)
{
    enum pgn_skipped skipped = pgn_skip_comments(reader, &token->start);
    token->runs_on = skipped == PGN_RUNS_ON;
    token->type = skipped == PGN_SKIPPED ? take_token(reader, token) : PGN_UNCLOSED;
    struct record_reader first_line = token->start;
    first_line.end = reader->at;
    pgn_skip_line(&first_line);
    record_copy_text(token->word, sizeof token->word, token->start.at,
                     (size_t)(first_line.at - token->start.at));
}

enum pgn_token_type pgn_next_type(struct record_reader reader)
{
    struct pgn_token token;
    pgn_next_token(&reader, &token);
    return token.type;
}

bool pgn_at_ellipsis(struct record_reader reader)
{
    int dots = 0;
    for (; pgn_next_is_among(&reader, ". "); pgn_step(&reader)) {
        if (pgn_take(&reader, "…"))
            return true;
        dots += pgn_peek(&reader) == '.';
    }
    return dots > 1;
}
