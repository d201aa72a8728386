#include "rules/xiangqi/pgn_footer.h"

#include <limits.h>
#include <string.h>

#include "rules/xiangqi/sentences.h"
#include "rules/xiangqi/text_lines.h"

enum { NO_GAME = INT_MAX };

static bool shows_board(const char *fen, const char *position)
{
    return strncmp(fen, position, strcspn(position, " ")) == 0;
}

/* The paragraph in which a next game without tags shows, by its moves or by a field that this game has. */
static int find_opening(struct text_lines lines, const struct pgn_header *header, const struct record *record)
{
    int opening = NO_GAME;
    struct pgn_token token;
    while (text_next_field(&lines, &token) && token.type != PGN_TAG) {
        enum pgn_field_name name = pgn_field_of(&token);
        bool is_player = name == FIELD_RED || name == FIELD_BLACK;
        lines.expects_moves = lines.expects_moves || is_player || name == FIELD_FEN;
        if (name == FIELD_COUNT || name == FIELD_RESULT ||
            (name == FIELD_FEN && shows_board(token.tag.value, record->position)))
            continue;
        bool repeats =
            header->fields[name].given || name == FIELD_PAIRING || (is_player && record->players[name][0]);
        if (repeats && opening == NO_GAME)
            opening = lines.paragraph;
        if (repeats && is_player) {
            struct pgn_header next;
            pgn_read_header(&token.start, false, &next);
            return next.ends_file && !pgn_header_is_game(&next) ? NO_GAME : opening;
        }
    }
    if (token.type == PGN_END || token.type == PGN_TAG)
        return NO_GAME;
    return opening == NO_GAME ? lines.paragraph : opening;
}

/* Any other tag begins the next game. `rest` follows the tag. */
static bool is_lone_result(const struct pgn_token *tag, struct record_reader rest)
{
    if (pgn_field_of(tag) != FIELD_RESULT || rest.lenient)
        return false;
    struct pgn_token next;
    pgn_next_token(&rest, &next);
    return next.type == PGN_END || (next.type == PGN_TAG && next.start.line > tag->start.line + 1);
}

/* Paragraph 0 is that of the last move. */
static bool is_own(const struct pgn_token *token, int paragraph, int opening, bool takes_result,
                   bool *doubtful)
{
    bool is_result = pgn_field_of(token) == FIELD_RESULT;
    if (opening == NO_GAME || (paragraph == 0 && (opening > 0 || token->type == PGN_RESULT)) ||
        (is_result && paragraph < opening))
        return true;
    bool leads_next_game = paragraph > 0 && paragraph == opening;
    *doubtful = is_result ? takes_result && leads_next_game : !leads_next_game;
    return is_result && takes_result;
}

void pgn_read_footer(struct record_reader *reader, const struct pgn_header *header,
                     const struct pgn_moves *moves, struct record *record, struct pgn_header *footer)
{
    struct text_lines lines = text_lines_from(*reader, moves->last_line);
    int opening = find_opening(lines, header, record);
    bool is_closed = moves->result.over || header->has_tags, has_result = record->over;
    struct pgn_token token;
    *footer = (struct pgn_header){0};
    for (; text_next_field(&lines, &token); *reader = lines.reader) {
        enum pgn_field_name name = pgn_field_of(&token);
        bool doubtful = false;
        bool own = token.type == PGN_TAG ? !has_result && is_lone_result(&token, lines.reader)
                                         : is_own(&token, lines.paragraph, opening, !has_result, &doubtful);
        if (doubtful && name != FIELD_COUNT && name != FIELD_PAIRING && (own || !header->fields[name].given))
            record_warn(record, &token.start,
                        own ? SAY(xiangqi_taken_for_this) : SAY(xiangqi_taken_for_next));
        if (!own)
            break;
        if (name == FIELD_FEN && !shows_board(token.tag.value, record->position) &&
            !shows_board(token.tag.value, record->start) && !header->has_tags)
            record_warn(record, &token.start, SAY(xiangqi_fen_left_out));
        if (token.type == PGN_RESULT ? !is_closed : name == FIELD_RESULT || !header->has_tags)
            pgn_set_field(footer, &token);
        is_closed = is_closed || (token.type == PGN_RESULT && token.result.over);
        has_result = has_result || name == FIELD_RESULT;
    }
    if (token.type == PGN_END || (token.type == PGN_TAG && token.start.at >= reader->at))
        *reader = token.start;
}
