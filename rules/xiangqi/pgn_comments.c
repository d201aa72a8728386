#include "rules/xiangqi/pgn_comments.h"

#include "rules/xiangqi/pgn_cursor.h"
#include "rules/xiangqi/pgn_result.h"
#include "rules/xiangqi/pgn_tags.h"

/* What a comment or a variation has held so far. */
struct contents {
    int last_line; /* that had a word */
    int tag_lines;
    int heading_lines;
    bool tags_stand_apart; /* a blank line came before the first tag or heading */
    bool has_numbered_move;
    bool has_game; /* such tags, and then a numbered move */
};

static bool at_numbered_move(struct record_reader reader)
{
    if (pgn_take_number(&reader) < 0 || pgn_peek(&reader) != '.')
        return false;
    while (pgn_next_is_among(&reader, ". "))
        pgn_step(&reader);
    return pgn_at_move(&reader);
}

static void note_line(struct contents *contents, struct record_reader reader)
{
    struct pgn_tag tag;
    bool is_first = contents->tag_lines + contents->heading_lines == 0;
    if (pgn_take_tag(&reader, &tag))
        contents->tag_lines++;
    else if (pgn_take_heading(&reader, &tag))
        contents->heading_lines++;
    if (is_first)
        contents->tags_stand_apart = reader.line > contents->last_line + 1;
    contents->last_line = reader.line;
}

/* Passes over a character or a number, and notes what begins there. */
static void step_within(struct record_reader *reader, struct contents *contents)
{
    if (reader->line > contents->last_line && pgn_peek(reader) != ' ')
        note_line(contents, *reader);
    if (at_numbered_move(*reader)) {
        contents->has_numbered_move = true;
        if (contents->tags_stand_apart && contents->tag_lines + contents->heading_lines >= 2)
            contents->has_game = true;
    }
    if (pgn_take_number(reader) < 0)
        pgn_step(reader);
}

/* A comment may quote tags and moves. But if another comment opens after them, the closing bracket is that
 * one's. */
static enum pgn_skipped skip_comment(struct record_reader *reader, const char *opening, const char *closing)
{
    struct contents contents = {.last_line = reader->line};
    while (!pgn_take(reader, closing)) {
        if (reader->at == reader->end)
            return PGN_NEVER_CLOSED;
        struct record_reader ahead = *reader;
        bool holds_record = contents.tag_lines || contents.heading_lines || contents.has_numbered_move;
        if (!reader->lenient && (contents.has_game || (holds_record && pgn_take(&ahead, opening))))
            return PGN_RUNS_ON;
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
    struct contents contents = {.last_line = reader->line};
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
        if (!reader->lenient && (contents.tag_lines > 0 || contents.heading_lines > 1))
            return PGN_RUNS_ON;
    } while (depth > 0);
    return PGN_SKIPPED;
}

static bool take_sign_character(struct record_reader *reader)
{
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
    if (!pgn_at_move(&rest) && !at_numbered_move(rest))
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
        if (pgn_next_is_among(reader, " .,!?#"))
            pgn_step(reader);
        else if (pgn_take(reader, "$"))
            pgn_take_number(reader);
        else if (at_variation(*reader))
            skipped = skip_variation(reader);
        else if (at_comment(*reader))
            skipped = skip_either_comment(reader);
        else if (pgn_take_any(reader, "START{|着法:|著法:|招法:|走法:|Moves:") || take_separator(reader) ||
                 take_sign(reader))
            continue;
        else if (pgn_next_is_among(reader, ";%"))
            pgn_skip_line(reader);
        else
            break;
    }
    return skipped;
}
