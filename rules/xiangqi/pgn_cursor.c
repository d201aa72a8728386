#include "rules/xiangqi/pgn_cursor.h"

#include <string.h>

#include "rules/xiangqi/notation.h"

char pgn_peek(const struct record_reader *reader)
{
    if (reader->at < reader->end && *reader->at >= ' ' && !(*reader->at & 0x80))
        return *reader->at;
    char symbol;
    xiangqi_fold(reader->at, reader->end, &symbol);
    return symbol;
}

bool pgn_next_is_among(const struct record_reader *reader, const char *set)
{
    char symbol = pgn_peek(reader);
    return symbol && strchr(set, symbol);
}

void pgn_step(struct record_reader *reader)
{
    char symbol;
    record_advance(reader, xiangqi_fold(reader->at, reader->end, &symbol));
}

bool pgn_at_line_end(const struct record_reader *reader)
{
    return reader->at == reader->end || *reader->at == '\n' || *reader->at == '\r';
}

bool pgn_at_chinese(const struct record_reader *reader)
{
    /* The first bytes of U+4000 to U+9FFF. */
    return reader->at < reader->end && (unsigned char)*reader->at >= 0xE4 &&
           (unsigned char)*reader->at <= 0xE9;
}

bool pgn_at_alphanumeric(const struct record_reader *reader)
{
    if (reader->at == reader->end)
        return false;
    char next = *reader->at;
    return (next >= '0' && next <= '9') || (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
}

bool pgn_at_move(const struct record_reader *reader)
{
    struct xiangqi_phrase phrase;
    return xiangqi_scan_move(reader->at, reader->end, &phrase) > 0;
}

bool pgn_at_numbered_move(struct record_reader reader)
{
    if (pgn_take_number(&reader) < 0 || pgn_peek(&reader) != '.')
        return false;
    while (pgn_next_is_among(&reader, ". "))
        pgn_step(&reader);
    return pgn_at_move(&reader);
}

bool pgn_at_ubb(const struct record_reader *reader)
{
    struct record_reader rest = *reader;
    return !rest.lenient && pgn_take(&rest, "[") && pgn_take_any(&rest, "DhtmlXQ|DHJHtmlXQ");
}

static bool take_bytes(struct record_reader *reader, const char *text, size_t length)
{
    struct record_reader rest = *reader;
    for (size_t i = 0; i < length; i++) {
        if (rest.at < rest.end && *rest.at == text[i])
            record_advance(&rest, 1);
        else if (!(text[i] & 0x80) && pgn_peek(&rest) == text[i])
            pgn_step(&rest);
        else
            return false;
    }
    *reader = rest;
    return true;
}

bool pgn_take(struct record_reader *reader, const char *text)
{
    bool may_fit =
        reader->at < reader->end && (*reader->at == *text || *reader->at <= ' ' || (*reader->at & 0x80));
    return may_fit && take_bytes(reader, text, strlen(text));
}

bool pgn_take_any(struct record_reader *reader, const char *texts)
{
    char symbol = pgn_peek(reader);
    for (const char *text = texts; symbol;) {
        const char *end = text;
        while (*end && *end != '|')
            end++;
        if ((*text == symbol || *text == *reader->at) && take_bytes(reader, text, (size_t)(end - text)))
            return true;
        if (!*end)
            break;
        text = end + 1;
    }
    return false;
}

int pgn_take_number(struct record_reader *reader)
{
    enum { MOST = 1000000 };
    int number = -1;
    /* Chinese numerals fold to digits too, but begin a move. */
    for (; pgn_next_is_among(reader, "0123456789") && !pgn_at_chinese(reader); pgn_step(reader)) {
        number = (number < 0 ? 0 : number * 10) + pgn_peek(reader) - '0';
        number = number < MOST ? number : MOST;
    }
    return number;
}

void pgn_skip_spaces_in_line(struct record_reader *reader)
{
    while (!pgn_at_line_end(reader) && pgn_peek(reader) == ' ')
        pgn_step(reader);
}

void pgn_skip_line(struct record_reader *reader)
{
    while (!pgn_at_line_end(reader))
        reader->at++;
}
