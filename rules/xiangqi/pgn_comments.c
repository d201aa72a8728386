#include "rules/xiangqi/pgn_comments.h"

#include "rules/xiangqi/pgn_cursor.h"
#include "rules/xiangqi/pgn_result.h"
#include "rules/xiangqi/pgn_tags.h"

/* What a comment or a variation has held so far. */
struct contents {
    int first_line;
    int last_line;    /* that had a word */
    bool within_word; /* the last character was no space */
    int tag_lines;
    int heading_lines;
    bool within_header; /* no first move has followed the last tag or heading */
    bool has_move;
    bool has_numbered_move;
    bool ends_in_result; /* one of its lines does */
    bool has_next_game;  /* a result, and then a tag, a heading or a first move */
};

static void doubt(struct record_reader *reader, const struct contents *contents)
{
    if (!reader->line_of_doubtful_comment && !reader->lenient)
        reader->line_of_doubtful_comment = contents->first_line;
}

static void note_line(struct record_reader *reader, struct contents *contents)
{
    struct pgn_tag tag;
    struct record_reader rest = *reader;
    bool is_tag = pgn_take_tag(&rest, &tag), is_heading = !is_tag && pgn_take_heading(&rest, &tag);
    bool is_first_move = pgn_at_numbered_move(rest) && pgn_take_number(&rest) == 1;
    if (contents->ends_in_result && (is_tag || is_heading || is_first_move))
        contents->has_next_game = true;
    if (is_first_move &&
        (reader->line > contents->last_line + 1 || contents->tag_lines || contents->heading_lines))
        doubt(reader, contents);
    contents->within_header = is_tag || is_heading || (contents->within_header && !is_first_move);
    contents->tag_lines += is_tag;
    contents->heading_lines += is_heading;
    contents->last_line = reader->line;
}

static bool at_closing_result(struct record_reader reader)
{
    struct pgn_result result;
    if (!pgn_take_result(&reader, &result))
        return false;
    pgn_skip_spaces_in_line(&reader);
    return pgn_at_line_end(&reader);
}

/* Passes over a character or a number, and notes what begins there. */
static void step_within(struct record_reader *reader, struct contents *contents)
{
    char symbol = pgn_peek(reader);
    if (symbol != ' ' && reader->line > contents->last_line)
        note_line(reader, contents);
    if (symbol != ' ' && !contents->within_word) {
        contents->has_move = contents->has_move || pgn_at_move(reader);
        /* The result of a quoted header ends no game. */
        if (!contents->within_header && at_closing_result(*reader))
            contents->ends_in_result = true;
    }
    contents->within_word = symbol != ' ';
    bool is_digit = symbol >= '0' && symbol <= '9';
    if (is_digit && pgn_at_numbered_move(*reader))
        contents->has_numbered_move = true;
    if (!is_digit || pgn_take_number(reader) < 0)
        pgn_step(reader);
}

/* A comment may quote tags and moves. But if another comment opens after them, the closing bracket is that
 * one's. */
static enum pgn_skipped skip_comment(struct record_reader *reader, const char *opening, const char *closing)
{
    struct contents contents = {.first_line = reader->line, .last_line = reader->line, .within_word = true};
    for (char symbol; (symbol = pgn_peek(reader)) != closing[0] || !pgn_take(reader, closing);) {
        if (reader->at == reader->end)
            return PGN_NEVER_CLOSED;
        struct record_reader ahead = *reader;
        bool opens_again = symbol == opening[0] && pgn_take(&ahead, opening);
        bool holds_record = contents.tag_lines || contents.heading_lines || contents.has_numbered_move;
        if (!reader->lenient && (contents.has_next_game || (holds_record && opens_again)))
            return PGN_RUNS_ON;
        if (opens_again && contents.has_move)
            doubt(reader, &contents);
        step_within(reader, &contents);
    }
    return PGN_SKIPPED;
}

static bool at_comment(struct record_reader reader)
{
    return pgn_take_any(&reader, "{|/*");
}

static enum pgn_skipped skip_either_comment(struct record_reader *reader)
{
    if (pgn_take(reader, "{"))
        return skip_comment(reader, "{", "}");
    pgn_take(reader, "/*");
    return skip_comment(reader, "/*", "*/");
}

/* Text exports put prose in brackets, where a full-width semicolon is punctuation. */
static enum pgn_skipped skip_variation(struct record_reader *reader)
{
    struct contents contents = {.first_line = reader->line, .last_line = reader->line};
    bool is_prose = *reader->at != '(';
    size_t depth = 0;
    do {
        if (reader->at == reader->end)
            return PGN_NEVER_CLOSED;
        if (pgn_peek(reader) == '(')
            depth++;
        else if (pgn_peek(reader) == ')')
            depth--;
        if (at_comment(*reader)) {
            enum pgn_skipped skipped = skip_either_comment(reader);
            if (skipped != PGN_SKIPPED)
                return skipped;
        } else if (!is_prose &&
                   (*reader->at == ';' || (*reader->at == '%' && reader->line > contents.last_line))) {
            pgn_skip_line(reader);
        } else {
            step_within(reader, &contents);
        }
        if (!reader->lenient &&
            (contents.has_next_game || contents.tag_lines > 0 || contents.heading_lines > 1))
            return PGN_RUNS_ON;
    } while (depth > 0);
    return PGN_SKIPPED;
}

/* Such as 红优, which Chinese books write where others have ±. */
static bool take_evaluation_word(struct record_reader *reader)
{
    struct record_reader rest = *reader;
    bool found = pgn_take_any(&rest, "均势|均勢");
    if (!found && pgn_take_any(&rest, "红|紅|黑")) {
        pgn_take(&rest, "方");
        pgn_take_any(&rest, "大|稍|略|占|佔");
        found = pgn_take_any(&rest, "优势|優勢|优|優|胜势|勝勢");
    }
    if (!found || pgn_at_chinese(&rest))
        return false;
    *reader = rest;
    return true;
}

static bool take_sign_character(struct record_reader *reader)
{
    if (take_evaluation_word(reader))
        return true;
    size_t length = record_sign_length(reader->at, reader->end);
    /* ① to ⑳, which point to variations. */
    if (reader->end - reader->at >= 3 && reader->at[0] == '\xE2' && reader->at[1] == '\x91' &&
        (unsigned char)reader->at[2] >= 0xA0 && (unsigned char)reader->at[2] <= 0xB3)
        length = 3;
    record_advance(reader, length);
    if (length > 0)
        return true;
    /* 进, 退 and 平 fold to signs, and whatever is not known folds to a tilde. */
    if (pgn_at_chinese(reader) || at_comment(*reader) || reader->at == reader->end)
        return false;
    if (*reader->at != '~' && !pgn_next_is_among(reader, "+-=/<>&_"))
        return false;
    pgn_step(reader);
    return true;
}

/* An evaluation such as +/- or ∞, a mark of a novelty or a variation, or a rule across the page. */
static bool take_sign(struct record_reader *reader)
{
    struct record_reader rest = *reader;
    if (pgn_take_any(&rest, "TN|N|B") && (!pgn_peek(&rest) || pgn_next_is_among(&rest, " !?{(*"))) {
        *reader = rest;
        return true;
    }
    rest = *reader;
    if (pgn_take(&rest, "**")) {
        while (pgn_take(&rest, "*"))
            ;
    } else {
        for (struct record_reader ahead = rest; take_sign_character(&ahead) && !pgn_at_move(&rest);)
            rest = ahead;
    }
    /* Two dashes are PGN's way to pass, which no game allows. */
    bool passes = rest.at - reader->at == 2 && reader->at[0] == '-' && reader->at[1] == '-';
    if (rest.at == reader->at || passes)
        return false;
    *reader = rest;
    return true;
}

/* In Chinese text a semicolon may stand between moves, where PGN would begin a comment. */
static bool take_separator(struct record_reader *reader)
{
    struct record_reader rest = *reader;
    if (reader->lenient || !pgn_take(&rest, "；"))
        return false;
    pgn_skip_spaces_in_line(&rest);
    if (!pgn_at_move(&rest) && !pgn_at_numbered_move(rest))
        return false;
    *reader = rest;
    return true;
}

/* The time that a move took, such as 0:12 or 00:01:05. */
static bool take_clock(struct record_reader *reader)
{
    struct record_reader rest = *reader;
    if (reader->lenient || pgn_take_number(&rest) < 0 || pgn_peek(&rest) != ':')
        return false;
    while (pgn_take(&rest, ":")) {
        const char *digits = rest.at;
        if (pgn_take_number(&rest) < 0 || rest.at - digits != 2)
            return false;
    }
    if (pgn_peek(&rest) > ' ')
        return false;
    *reader = rest;
    return true;
}

static bool at_variation(struct record_reader reader)
{
    struct pgn_result result;
    return pgn_peek(&reader) == '(' && (reader.lenient || !pgn_take_result(&reader, &result));
}

enum pgn_skipped pgn_skip_comments(struct record_reader *reader, struct record_reader *start)
{
    enum pgn_skipped skipped = PGN_SKIPPED;
    while (skipped == PGN_SKIPPED) {
        *start = *reader;
        /* Most moves begin so, and nothing below does. */
        if (pgn_next_is_among(reader, "KAEHRCPabcdefghi"))
            break;
        if (pgn_next_is_among(reader, " .,!?#"))
            pgn_step(reader);
        else if (pgn_take(reader, "$"))
            pgn_take_number(reader);
        else if (at_variation(*reader))
            skipped = skip_variation(reader);
        else if (at_comment(*reader))
            skipped = skip_either_comment(reader);
        else if (pgn_take_any(reader, "START{|着法:|著法:|招法:|走法:|Moves:") ||
                 (!reader->lenient && pgn_take_any(reader, "棋谱:|棋譜:")) || take_clock(reader) ||
                 take_separator(reader) || take_sign(reader))
            continue;
        else if (pgn_next_is_among(reader, ";%"))
            pgn_skip_line(reader);
        else
            break;
    }
    return skipped;
}
