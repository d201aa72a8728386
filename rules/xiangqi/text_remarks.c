#include "rules/xiangqi/text_remarks.h"

#include <string.h>

#include "rules/xiangqi/pgn_cursor.h"

#define DIGITS "0123456789"
#define PIECES "KAEHRCP"
#define ACTIONS "+-="

enum {
    LONGEST_SLIP = 9,   /* characters */
    MOST_LINES_ON = 50, /* that are searched for the due move, after what seems to end the game */
};

static bool among(char symbol, const char *set)
{
    return symbol && strchr(set, symbol);
}

/* The next word, folded. One that is too long for a move is cut to one character more. */
static size_t fold_word(struct record_reader reader, char word[LONGEST_SLIP + 2])
{
    size_t length = 0;
    memset(word, 0, LONGEST_SLIP + 2);
    for (; length <= LONGEST_SLIP && pgn_peek(&reader) > ' ' && !pgn_next_is_among(&reader, ",;!?({");
         pgn_step(&reader))
        word[length++] = pgn_peek(&reader);
    while (length > 0 && word[length - 1] == '.')
        word[--length] = '\0';
    return length;
}

/* How many of the four characters of 炮二平五 or 前炮平五 are of the right kind. */
static int parts_in_place(const char *word)
{
    int by_file = among(word[0], PIECES) + among(word[1], DIGITS);
    int by_place = among(word[0], ACTIONS) + among(word[1], PIECES);
    return (by_file > by_place ? by_file : by_place) + among(word[2], ACTIONS) + among(word[3], DIGITS);
}

bool text_resembles_move(struct record_reader reader)
{
    char word[LONGEST_SLIP + 2];
    size_t length = fold_word(reader, word);
    if (pgn_at_move(&reader) || parts_in_place(word) >= (length <= 4 ? 2 : 3))
        return true;
    /* An address, a time or a date. */
    if (length > LONGEST_SLIP || strpbrk(word, ":/@") || strspn(word, DIGITS) >= 4)
        return false;
    if (length == 1)
        return among(word[0], PIECES);
    size_t foreign = 0;
    for (size_t i = 0; i < length; i++)
        foreign += word[i] == '~';
    bool is_chinese = pgn_at_chinese(&reader);
    return foreign <= 1 && length - foreign >= 2 && (is_chinese || strpbrk(word, DIGITS));
}

bool text_at_sentence(struct record_reader reader)
{
    int length = 0;
    for (; length < 6 && pgn_peek(&reader) > ' '; length++, pgn_step(&reader))
        if (length > 1 && pgn_take_any(&reader, "。|，|！"))
            return true;
    return length == 6;
}

/* "变①接主变第7回合" or "【变1-0-7】". */
static bool at_variation_title(struct record_reader reader)
{
    bool bracketed = pgn_take(&reader, "【");
    if (!pgn_take_any(&reader, "变|變") || pgn_at_line_end(&reader) || pgn_at_chinese(&reader))
        return false;
    if (pgn_take_number(&reader) < 0)
        pgn_step(&reader);
    return bracketed || pgn_take(&reader, "接");
}

bool text_take_variations(struct record_reader *reader)
{
    if (reader->lenient || !at_variation_title(*reader))
        return false;
    for (;;) {
        struct pgn_token token;
        pgn_skip_line(reader);
        pgn_next_token(reader, &token);
        *reader = token.start;
        struct record_reader ahead = *reader;
        if (token.type == PGN_END || token.type == PGN_TAG || token.type == PGN_HEADING ||
            token.type == PGN_UNCLOSED || pgn_take_any(&ahead, "棋谱由|棋譜由"))
            return true;
    }
}

/* `rest` follows the number. */
static bool is_due(const struct move_count *count, int number, struct record_reader rest)
{
    if (count->plies == 0)
        return number == 1 && !pgn_at_ellipsis(rest);
    if (pgn_at_ellipsis(rest))
        return number == count->number && count->plies_of_number == 1;
    return number == count->number + 1 &&
           (count->plies_of_number == 2 || (count->plies_of_number == 1 && count->red_to_move));
}

/* A slip may also be in a move's number, or a label may stand before the move. */
static bool holds_move_early(struct record_reader reader)
{
    if (text_resembles_move(reader))
        return true;
    int number = pgn_take_number(&reader);
    if (number >= 0 && number < 1000) {
        pgn_take_any(&reader, ")|:");
        if (pgn_at_move(&reader) || (pgn_at_chinese(&reader) && text_resembles_move(reader)))
            return true;
    }
    while (pgn_peek(&reader) > ' ' && !pgn_take(&reader, ":"))
        pgn_step(&reader);
    pgn_skip_spaces_in_line(&reader);
    struct record_reader rest = reader;
    if (pgn_take_number(&rest) >= 0 && pgn_take(&rest, ".")) {
        reader = rest;
        pgn_skip_spaces_in_line(&reader);
    }
    return !pgn_at_line_end(&reader) && pgn_at_move(&reader) && pgn_next_type(reader) == PGN_MOVE;
}

/* Of a line that begins with `token`, after which `rest` stands. */
static bool find_suspect(const struct pgn_token *token, struct record_reader rest,
                         const struct move_count *count, struct pgn_token *suspect)
{
    struct pgn_token word = *token;
    bool due = token->type == PGN_NUMBER && is_due(count, token->number, rest);
    if (token->type == PGN_NUMBER)
        pgn_next_token(&rest, &word);
    bool is_word = word.type == PGN_OTHER || word.type == PGN_MOVE;
    if (!is_word || word.start.line != token->start.line || !(due || holds_move_early(word.start)))
        return false;
    *suspect = word;
    return true;
}

static bool ends_every_remark(const struct pgn_token *token)
{
    return token->type == PGN_END || token->type == PGN_TAG || token->type == PGN_UNCLOSED ||
           (token->type == PGN_HEADING && strcmp(token->tag.name, "fen") == 0) ||
           at_variation_title(token->start);
}

/* A comment may begin like a heading or a result: it is one only if the game does not go on after it. */
static bool find_due_move(struct record_reader *reader, const struct move_count *count)
{
    struct record_reader rest = *reader;
    for (int lines = 0; count->plies > 0 && lines < MOST_LINES_ON; lines++) {
        struct pgn_token token;
        pgn_skip_line(&rest);
        pgn_next_token(&rest, &token);
        if (ends_every_remark(&token))
            return false;
        if (token.type == PGN_NUMBER && pgn_next_type(rest) == PGN_MOVE) {
            if (!is_due(count, token.number, rest))
                return false;
            *reader = token.start;
            return true;
        }
    }
    return false;
}

enum remarks_end text_pass_remarks(struct record_reader *reader, const struct move_count *count,
                                   struct pgn_token *suspect)
{
    bool suspected = false;
    struct record_reader first = *reader;
    pgn_next_token(&first, suspect);
    for (;; pgn_skip_line(reader)) {
        struct pgn_token token;
        pgn_next_token(reader, &token);
        struct record_reader rest = *reader;
        *reader = token.start;
        if (ends_every_remark(&token))
            break;
        if (token.type == PGN_HEADING || token.type == PGN_RESULT) {
            if (find_due_move(reader, count))
                return REMARKS_INTERRUPT;
            break;
        }
        bool numbered = token.type == PGN_NUMBER && pgn_next_type(rest) == PGN_MOVE;
        bool may_be_first = count->plies == 0 && !suspected;
        if (numbered ? may_be_first || is_due(count, token.number, rest)
                     : may_be_first && token.type == PGN_MOVE)
            return REMARKS_INTERRUPT;
        if (numbered && (token.number != 1 || count->plies == 0 || pgn_at_ellipsis(rest)))
            return REMARKS_HIDE_MOVE;
        if (numbered)
            break;
        suspected = suspected || find_suspect(&token, rest, count, suspect);
    }
    return suspected ? REMARKS_HIDE_MOVE : REMARKS_END_MOVES;
}
