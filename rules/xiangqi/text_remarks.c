#include "rules/xiangqi/text_remarks.h"

#include <string.h>

#include "rules/xiangqi/pgn_cursor.h"
#include "rules/xiangqi/text_lines.h"

enum { MOST_LINES_ON = 50 }; /* that are searched for the due move, after what seems to end the game */

bool text_at_sentence(struct record_reader reader)
{
    int length = 0;
    for (; length < 6 && pgn_peek(&reader) > ' '; length++, pgn_step(&reader))
        if (length > 1 && pgn_take_any(&reader, "。|，|！"))
            return true;
    return length == 6;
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

bool text_reply_is_due(const struct move_count *count)
{
    return count->number > 0 && count->plies_of_number == 1 && !count->red_to_move;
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
    if (pgn_at_numbered_move(reader))
        return true;
    struct xiangqi_phrase phrase;
    size_t length = xiangqi_scan_move(reader.at, reader.end, &phrase);
    record_advance(&reader, length);
    pgn_skip_spaces_in_line(&reader);
    return length > 0 && phrase.notation != XIANGQI_CHESS_STYLE &&
           (pgn_at_line_end(&reader) || pgn_at_move(&reader));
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
           text_at_variations(token->start);
}

/* A comment may begin like a heading or a result: it is one only if the game does not go on after it. */
static bool find_due_move(struct record_reader *reader, const struct move_count *count)
{
    struct record_reader rest = *reader;
    for (int lines = 0; count->plies > 0 && count->number > 0 && lines < MOST_LINES_ON; lines++) {
        struct pgn_token token;
        pgn_next_token(&rest, &token);
        if (ends_every_remark(&token))
            return false;
        if (token.type == PGN_NUMBER && pgn_next_type(rest) == PGN_MOVE) {
            if (!is_due(count, token.number, rest))
                return false;
            *reader = token.start;
            return true;
        }
        if (token.type != PGN_HEADING && token.type != PGN_RESULT)
            text_pass_line(&rest, &token);
    }
    return false;
}

enum remarks_end text_pass_remarks(struct record_reader *reader, const struct move_count *count,
                                   struct pgn_token *suspect)
{
    bool suspected = false;
    struct record_reader first = *reader;
    pgn_next_token(&first, suspect);
    for (struct pgn_token token;; text_pass_line(reader, &token)) {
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
        if (numbered && (may_be_first || is_due(count, token.number, rest)))
            return REMARKS_INTERRUPT;
        if (numbered && (token.number != 1 || count->plies == 0 || pgn_at_ellipsis(rest))) {
            /* If a move is missing before the number, the remark may be that move. */
            if (!suspected && (token.number != count->number + 1 || suspect->type != PGN_OTHER))
                pgn_next_token(&rest, suspect);
            return REMARKS_HIDE_MOVE;
        }
        if (numbered)
            break;
        if (token.type == PGN_MOVE && !suspected && (may_be_first || !find_due_move(reader, count)))
            return may_be_first ? REMARKS_INTERRUPT : REMARKS_BEFORE_BARE_MOVE;
        if (reader->at != token.start.at)
            return REMARKS_INTERRUPT;
        suspected = suspected || find_suspect(&token, rest, count, suspect);
    }
    return suspected ? REMARKS_HIDE_MOVE : REMARKS_END_MOVES;
}
