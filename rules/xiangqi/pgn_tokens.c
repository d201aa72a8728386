#include "rules/xiangqi/pgn_tokens.h"

#include <string.h>

static const struct result {
    const char *text;
    bool over;
    enum side winner;
} results[] = {
    {"1-0", true, SIDE_RED},     {"0-1", true, SIDE_OTHER},    {"1/2-1/2", true, SIDE_NONE},
    {"½-½", true, SIDE_NONE},    {"0.5-0.5", true, SIDE_NONE}, {"1:0", true, SIDE_RED},
    {"0:1", true, SIDE_OTHER},   {"红胜", true, SIDE_RED},     {"紅勝", true, SIDE_RED},
    {"红先胜", true, SIDE_RED},  {"紅先勝", true, SIDE_RED},   {"黑胜", true, SIDE_OTHER},
    {"黑勝", true, SIDE_OTHER},  {"红先负", true, SIDE_OTHER}, {"紅先負", true, SIDE_OTHER},
    {"和棋", true, SIDE_NONE},   {"和局", true, SIDE_NONE},    {"红先和", true, SIDE_NONE},
    {"紅先和", true, SIDE_NONE}, {"*", false, SIDE_NONE},      {"}END", false, SIDE_NONE},
};

static char peek(const struct record_reader *reader)
{
    char symbol;
    xiangqi_fold(reader->at, reader->end, &symbol);
    return symbol;
}

static void step(struct record_reader *reader)
{
    char symbol;
    record_advance(reader, xiangqi_fold(reader->at, reader->end, &symbol));
}

static bool next_is_among(const struct record_reader *reader, const char *set)
{
    char symbol = peek(reader);
    return symbol && strchr(set, symbol);
}

static bool at_line_end(const struct record_reader *reader)
{
    return reader->at == reader->end || *reader->at == '\n' || *reader->at == '\r';
}

/* Passes over the text if it is next. Its ASCII may be written in any form that folds to it. */
static bool take(struct record_reader *reader, const char *text)
{
    struct record_reader rest = *reader;
    for (; *text; text++) {
        if (rest.at < rest.end && *rest.at == *text)
            record_advance(&rest, 1);
        else if (peek(&rest) == *text)
            step(&rest);
        else
            return false;
    }
    *reader = rest;
    return true;
}

static const struct result *take_result(struct record_reader *reader)
{
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        if (take(reader, results[i].text))
            return &results[i];
    return NULL;
}

void pgn_take_result(const char *text, struct record *record)
{
    struct record_reader reader = record_reader_on(text, strlen(text));
    const struct result *result = take_result(&reader);
    if (result && result->over) {
        record->over = true;
        record->winner = result->winner;
    }
}

static bool skip_past(struct record_reader *reader, const char *closing)
{
    while (!take(reader, closing)) {
        if (reader->at == reader->end)
            return false;
        step(reader);
    }
    return true;
}

void pgn_skip_line(struct record_reader *reader)
{
    while (!at_line_end(reader))
        reader->at++;
}

static void skip_spaces_in_line(struct record_reader *reader)
{
    while (!at_line_end(reader) && peek(reader) == ' ')
        step(reader);
}

/* Passes over one comment or one character. False if the comment is never closed. */
static bool skip_one(struct record_reader *reader)
{
    if (take(reader, "{"))
        return skip_past(reader, "}");
    if (take(reader, "/*"))
        return skip_past(reader, "*/");
    if (next_is_among(reader, ";%"))
        pgn_skip_line(reader);
    else
        step(reader);
    return true;
}

static bool skip_variation(struct record_reader *reader)
{
    size_t depth = 0;
    do {
        if (peek(reader) == '(')
            depth++;
        else if (peek(reader) == ')')
            depth--;
        if (reader->at == reader->end || !skip_one(reader))
            return false;
    } while (depth > 0);
    return true;
}

static bool skip_digits(struct record_reader *reader)
{
    const char *start = reader->at;
    /* Chinese numerals fold to digits too, but begin a move. */
    while (next_is_among(reader, "0123456789") && (!(*reader->at & 0x80) || *reader->at == '\xEF'))
        step(reader);
    return reader->at > start;
}

/* Leaves `token->start` where the next token, or what is never closed, begins. */
static bool skip_to_token(struct record_reader *reader, struct pgn_token *token)
{
    for (;;) {
        token->start = *reader;
        struct record_reader ahead = *reader;
        if (take(reader, "START{"))
            continue;
        if (take(reader, "$")) {
            skip_digits(reader);
        } else if (peek(reader) == '(') {
            if (!skip_variation(reader))
                return false;
        } else if (next_is_among(reader, " .,!?#{;%") || take(&ahead, "/*")) {
            if (!skip_one(reader))
                return false;
        } else {
            return true;
        }
    }
}

static bool take_name(struct record_reader *reader, char name[PGN_WORD_SIZE])
{
    size_t length = 0;
    for (; reader->at < reader->end && length < PGN_WORD_SIZE - 1; reader->at++) {
        char lower = (char)(*reader->at | 0x20);
        bool in_name = length > 0 && ((*reader->at >= '0' && *reader->at <= '9') || *reader->at == '_');
        if (!in_name && (lower < 'a' || lower > 'z'))
            break;
        name[length++] = lower;
    }
    name[length] = '\0';
    return length > 0;
}

/* A value ends at a quote that a bracket follows, since few programs escape the quotes inside it. */
static bool take_tag_value(struct record_reader *reader, char value[RECORD_TEXT_SIZE])
{
    char raw[2 * RECORD_TEXT_SIZE] = "";
    size_t length = 0;
    bool plain_quotes = !at_line_end(reader) && *reader->at == '"';
    bool quoted = take(reader, "\"");
    while (!at_line_end(reader)) {
        struct record_reader ahead = *reader;
        bool closing = !quoted || ((!plain_quotes || *ahead.at == '"') && take(&ahead, "\""));
        if (closing && quoted)
            skip_spaces_in_line(&ahead);
        if (closing && take(&ahead, "]")) {
            *reader = ahead;
            record_copy_text(value, RECORD_TEXT_SIZE, raw, length);
            return true;
        }
        if (*reader->at == '\\' && reader->end - reader->at > 1 &&
            (reader->at[1] == '"' || reader->at[1] == '\\'))
            reader->at++;
        if (length < sizeof raw)
            raw[length++] = *reader->at;
        reader->at++;
    }
    return false;
}

static enum pgn_token_type take_tag(struct record_reader *reader, struct pgn_token *token)
{
    skip_spaces_in_line(reader);
    if (!take_name(reader, token->word) || !next_is_among(reader, " \""))
        return PGN_OTHER;
    skip_spaces_in_line(reader);
    return take_tag_value(reader, token->value) ? PGN_TAG : PGN_UNCLOSED;
}

/* "RED     Some One;club;;" */
static bool take_wxf_heading(struct record_reader *reader, struct pgn_token *token)
{
    static const char *const names[] = {"FORMAT", "GAME", "RED",   "BLACK",  "DATE",  "EVENT",
                                        "SITE",   "FEN",  "ROUND", "RESULT", "AUTHOR"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct record_reader rest = *reader;
        if (!take(&rest, names[i]) || (!at_line_end(&rest) && peek(&rest) != ' '))
            continue;
        take_name(reader, token->word);
        const char *value = rest.at;
        while (!at_line_end(&rest) && *rest.at != ';')
            rest.at++;
        record_copy_text(token->value, sizeof token->value, value, (size_t)(rest.at - value));
        *reader = rest;
        pgn_skip_line(reader);
        return true;
    }
    return false;
}

static bool take_move(struct record_reader *reader, struct pgn_token *token)
{
    size_t length = xiangqi_scan_move(reader->at, reader->end, &token->phrase);
    record_advance(reader, length);
    struct xiangqi_phrase next;
    while (length && peek(reader) == '+' && !xiangqi_scan_move(reader->at, reader->end, &next))
        step(reader);
    return length > 0;
}

static enum pgn_token_type take_token(struct record_reader *reader, struct pgn_token *token)
{
    if (reader->at == reader->end)
        return PGN_END;
    if (take(reader, "["))
        return take_tag(reader, token);
    if (take_wxf_heading(reader, token))
        return PGN_TAG;
    if (take_move(reader, token))
        return PGN_MOVE;
    if (take_result(reader))
        return PGN_RESULT;
    if (skip_digits(reader)) {
        struct xiangqi_phrase next;
        if (!peek(reader) || next_is_among(reader, ". ") || xiangqi_scan_move(reader->at, reader->end, &next))
            return PGN_NUMBER;
    }
    return PGN_OTHER;
}

void pgn_next_token(struct record_reader *reader, struct pgn_token *token)
{
    bool closed = skip_to_token(reader, token);
    token->type = closed ? take_token(reader, token) : PGN_UNCLOSED;
    if (token->type == PGN_TAG)
        return;
    if (token->type == PGN_OTHER)
        while (peek(reader) > ' ' && (reader->at == token->start.at || peek(reader) != '{'))
            step(reader);
    record_copy_text(token->word, sizeof token->word, token->start.at,
                     (size_t)(reader->at - token->start.at));
}
