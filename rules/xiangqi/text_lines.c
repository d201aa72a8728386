#include "rules/xiangqi/text_lines.h"

#include <string.h>

#include "rules/xiangqi/pgn_cursor.h"
#include "rules/xiangqi/text_preface.h"
#include "rules/xiangqi/xiangqi.h"

#define DIGITS "0123456789"
#define PIECES "KAEHRCP"
#define ACTIONS "+-="

enum { LONGEST_SLIP = 6, LONGEST_ASCII_SLIP = 9 }; /* characters */

static bool among(char symbol, const char *set)
{
    return symbol && strchr(set, symbol);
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
    bool is_chinese = pgn_at_chinese(&reader), is_move = pgn_at_move(&reader);
    size_t length = 0, foreign = 0, longest = is_chinese ? LONGEST_SLIP : LONGEST_ASCII_SLIP;
    char word[LONGEST_ASCII_SLIP + 2] = "";
    for (; length <= longest && pgn_peek(&reader) > ' ' && !pgn_next_is_among(&reader, ",;!?({");
         pgn_step(&reader)) {
        word[length] = pgn_peek(&reader);
        foreign += word[length++] == '~';
    }
    while (length > 0 && word[length - 1] == '.')
        word[--length] = '\0';
    if (length > longest)
        return !is_chinese && is_move;
    if (length == 1)
        return among(word[0], PIECES);
    if (is_move || (parts_in_place(word) >= (length <= 4 ? 2 : 3) && !strchr(word, '.')))
        return true;
    bool begins_well = is_chinese || among(word[0], ACTIONS "ABCDEFGHIKNPRabcdefghiknpr");
    return begins_well && foreign <= 1 && length - foreign >= 2 && strpbrk(word, DIGITS) &&
           !strpbrk(word, ":/@");
}

/* "变①接主变第7回合" or "【变1-0-7】". */
bool text_at_variations(struct record_reader reader)
{
    bool bracketed = pgn_take(&reader, "【");
    if (!pgn_take_any(&reader, "变|變") || pgn_at_line_end(&reader) || pgn_at_chinese(&reader))
        return false;
    if (pgn_take_number(&reader) < 0)
        pgn_step(&reader);
    return bracketed || pgn_take(&reader, "接");
}

static void pass_variations(struct record_reader *reader)
{
    for (;;) {
        struct pgn_token token;
        pgn_skip_line(reader);
        pgn_next_token(reader, &token);
        *reader = token.start;
        struct record_reader ahead = *reader;
        if (token.type == PGN_END || token.type == PGN_TAG || token.type == PGN_HEADING ||
            token.type == PGN_UNCLOSED || pgn_take_any(&ahead, "棋谱由|棋譜由"))
            return;
    }
}

static bool at_move_after_spaces(struct record_reader reader)
{
    while (pgn_next_is_among(&reader, " ,"))
        pgn_step(&reader);
    return pgn_at_move(&reader);
}

bool text_at_opening_moves(struct record_reader reader)
{
    struct xiangqi_phrase phrase;
    size_t length = xiangqi_scan_move(reader.at, reader.end, &phrase);
    record_advance(&reader, length);
    if (length == 0 || !at_move_after_spaces(reader))
        return false;
    struct xiangqi_game game;
    game_move move;
    xiangqi_rules.start(&game, NULL, NULL, NULL);
    return xiangqi_find_move(&game.board, &phrase, 0, &move, NULL) == 1 ||
           xiangqi_find_move(&game.board, &phrase, 1, &move, NULL) == 1;
}

/* `rest` follows the token. A slip in the first move must be reported, and not taken for a title. */
static bool begins_moves(const struct pgn_token *token, struct record_reader rest, bool expected)
{
    if (token->type == PGN_MOVE)
        return expected ? token->phrase.notation != XIANGQI_CHESS_STYLE
                        : !rest.lenient && text_at_opening_moves(token->start);
    if (token->type == PGN_OTHER)
        return expected && !rest.lenient && strlen(token->word) == strlen("炮二平五") &&
               pgn_at_chinese(&token->start) && text_resembles_move(token->start) &&
               at_move_after_spaces(rest);
    if (token->type != PGN_NUMBER || (!expected && token->number != 1))
        return false;
    struct pgn_token next;
    pgn_next_token(&rest, &next);
    bool is_slip =
        !rest.lenient && token->number == 1 && next.type == PGN_OTHER && text_resembles_move(next.start);
    return next.type == PGN_MOVE || is_slip ||
           (expected && (rest.lenient ? pgn_next_type(rest) == PGN_MOVE : at_move_after_spaces(rest)));
}

/* A number such as 12.5 and a word such as a1 would pass for moves too. */
static bool take_plain_move(struct record_reader *reader)
{
    struct xiangqi_phrase phrase;
    struct record_reader ahead = *reader;
    size_t length = xiangqi_scan_move(reader->at, reader->end, &phrase);
    if (length == 0 || phrase.notation == XIANGQI_CHESS_STYLE || pgn_take_number(&ahead) >= 0)
        return false;
    record_advance(reader, length);
    return true;
}

/* Whether the line begins with a move, or has one as a word by itself. */
static bool holds_move(const struct pgn_token *first)
{
    struct record_reader reader = first->start, ahead = reader;
    if (first->type == PGN_MOVE || (first->type == PGN_NUMBER && pgn_at_numbered_move(reader)) ||
        take_plain_move(&ahead))
        return true;
    while (!pgn_at_line_end(&reader)) {
        bool word_follows = !pgn_at_alphanumeric(&reader) && !pgn_at_chinese(&reader) && *reader.at != '/';
        if (pgn_at_ubb(&reader))
            return true;
        pgn_step(&reader);
        ahead = reader;
        if (word_follows && take_plain_move(&ahead) && pgn_peek(&ahead) <= ' ')
            return true;
    }
    return false;
}

void text_pass_line(struct record_reader *reader, const struct pgn_token *token)
{
    *reader = token->start;
    if (token->type == PGN_NUMBER && !reader->lenient) {
        /* Whoever looked for the number's move has passed the comments after it. */
        struct pgn_token next;
        pgn_next_token(reader, &next);
        pgn_next_token(reader, &next);
        *reader = next.start;
        if (next.type == PGN_UNCLOSED || next.start.line > token->start.line)
            return;
    }
    pgn_skip_line(reader);
}

struct text_lines text_lines_from(struct record_reader reader, int last_line)
{
    return (struct text_lines){.reader = reader, .last_line = last_line, .paragraph_start = reader.at};
}

static bool take_pairing(struct record_reader *reader, struct pgn_token *token)
{
    char players[2][RECORD_TEXT_SIZE];
    struct pgn_result result;
    if (reader->lenient || token->type != PGN_OTHER || !text_read_pairing(token->start, players, &result))
        return false;
    pgn_skip_line(reader);
    token->type = PGN_HEADING;
    token->tag = (struct pgn_tag){"pairing"};
    return true;
}

bool text_next_field(struct text_lines *lines, struct pgn_token *token)
{
    struct record_reader *reader = &lines->reader;
    for (;;) {
        pgn_next_token(reader, token);
        if (token->start.line > lines->last_line + 1) {
            lines->paragraph++;
            lines->paragraph_start = token->start.at;
        }
        lines->last_line = token->start.line;
        bool is_result = token->type == PGN_RESULT && !reader->lenient;
        if (token->type == PGN_TAG || token->type == PGN_HEADING || is_result || take_pairing(reader, token))
            return true;
        bool ends = token->type == PGN_END || token->type == PGN_UNCLOSED ||
                    begins_moves(token, *reader, lines->expects_moves);
        *reader = token->start;
        if (ends)
            return false;
        if (!reader->lenient && text_at_variations(*reader)) {
            pass_variations(reader);
            continue;
        }
        text_pass_line(reader, token);
        if (!reader->line_of_moves_left_out && !reader->lenient && holds_move(token))
            reader->line_of_moves_left_out = token->start.line;
    }
}
