#include "rules/xiangqi/pgn_moves.h"

#include <string.h>

#include "rules/other_formats.h"
#include "rules/xiangqi/pgn_cursor.h"
#include "rules/xiangqi/sentences.h"
#include "rules/xiangqi/text_lines.h"
#include "rules/xiangqi/text_remarks.h"

/* What the text calls red's back rank: 0 or 1. Files seldom say, and programs differ. */
struct numbering {
    int iccs;
    int chess_style;
};

struct reading {
    struct record_reader *reader;
    struct record *record;
    struct pgn_moves *moves;
    bool has_tags;
    struct numbering numbering;
    bool numbering_is_stated;
    bool ambiguous; /* why the moves were refused */
    struct game_error error;

    struct move_count count;
    enum pgn_token_type last_type;
    int last_line;     /* on which the last token ended */
    int numbered_line; /* the last that had a move's number */
};

enum step { STEP_ON, STEP_DONE, STEP_REFUSED };

static enum step refuse_at(struct reading *reading, const struct record_reader *place,
                           const struct sentence *cause)
{
    record_refuse_with(place, &reading->error, cause);
    return STEP_REFUSED;
}

static enum step refuse_move(struct reading *reading, const struct pgn_token *token,
                             const struct sentence *cause)
{
    const struct xiangqi_game *game = &reading->moves->last;
    return refuse_at(reading, &token->start,
                     SAY(xiangqi_bad_move_in_record, game->counters.move_number,
                         xiangqi_side_name(game->board.to_move), reading->record->move_count + 1, token->word,
                         cause));
}

static enum step end_before(struct reading *reading, const struct pgn_token *token)
{
    *reading->reader = token->start;
    return STEP_DONE;
}

static int first_rank_for(const struct reading *reading, const struct pgn_token *move)
{
    return move->phrase.notation == XIANGQI_ICCS ? reading->numbering.iccs : reading->numbering.chess_style;
}

static enum step take_move(struct reading *reading, const struct pgn_token *token)
{
    struct record *record = reading->record;
    struct xiangqi_game *game = &reading->moves->last;
    if (record->move_count == RECORD_MAX_MOVES)
        return refuse_move(reading, token, SAY(xiangqi_record_too_long));
    game_move move;
    struct game_error cause;
    int fitting =
        xiangqi_find_move(&game->board, &token->phrase, first_rank_for(reading, token), &move, &cause);
    reading->ambiguous = fitting > 1;
    if (fitting != 1)
        return refuse_move(reading, token, &cause.sentence);
    record->moves[record->move_count++] = (struct record_move){move};
    xiangqi_advance(game, move);
    reading->moves->last_line = token->start.line;
    reading->count.plies++;
    reading->count.plies_of_number++;
    reading->count.red_to_move = game->board.to_move == SIDE_RED;
    return STEP_ON;
}

/* A move without a number, after a remark or a *, goes on with the game if it can. Unless it is black's
 * reply, it may also be quoted, or another game's. */
static bool goes_on_at_bare_move(struct reading *reading, struct record_reader place)
{
    struct pgn_token token;
    game_move move;
    pgn_next_token(&place, &token);
    if (xiangqi_find_move(&reading->moves->last.board, &token.phrase, first_rank_for(reading, &token), &move,
                          NULL) != 1)
        return false;
    if (!text_reply_is_due(&reading->count))
        record_warn(reading->record, &token.start, SAY(xiangqi_move_after_remarks));
    *reading->reader = token.start;
    return true;
}

/* PGN has brackets for comments, so there prose may only come before or after the moves. */
static enum step take_remarks(struct reading *reading, const struct pgn_token *token)
{
    struct pgn_token suspect;
    *reading->reader = token->start;
    bool is_within_pgn = reading->has_tags && reading->count.plies > 0;
    switch (text_pass_remarks(reading->reader, &reading->count, &suspect)) {
    case REMARKS_HIDE_MOVE:
        return refuse_move(reading, &suspect,
                           suspect.type == PGN_MOVE ? SAY(xiangqi_move_out_of_turn)
                                                    : SAY(xiangqi_not_a_move));
    case REMARKS_BEFORE_BARE_MOVE:
        if (is_within_pgn)
            return refuse_move(reading, token, SAY(xiangqi_not_a_move));
        /* One that is illegal is refused when it is read, unless it opens a game. */
        if (goes_on_at_bare_move(reading, *reading->reader) || !text_at_opening_moves(*reading->reader))
            return STEP_ON;
        return end_before(reading, token);
    case REMARKS_INTERRUPT:
        return is_within_pgn ? refuse_move(reading, token, SAY(xiangqi_not_a_move)) : STEP_ON;
    case REMARKS_END_MOVES:
        break;
    }
    enum pgn_token_type next = pgn_next_type(*reading->reader);
    bool before_result = next == PGN_RESULT && reading->has_tags;
    if (before_result && token->type != PGN_HEADING)
        return refuse_move(reading, token, SAY(xiangqi_not_a_move));
    if (before_result || next == PGN_UNCLOSED)
        return STEP_ON;
    /* The lines may begin the next game, unless they were taken for this one's first move. */
    return token->type == PGN_NUMBER && reading->count.plies == 0 ? STEP_DONE : end_before(reading, token);
}

/* On a line of moves, a remark can only follow a move. Where black's could stand, it must be a sentence. */
static enum step take_other(struct reading *reading, const struct pgn_token *token)
{
    bool begins_line = token->start.line > reading->last_line;
    bool follows_moves = !reading->has_tags && token->start.line == reading->numbered_line &&
                         reading->last_type == PGN_MOVE && (token->word[0] & 0x80) &&
                         (reading->count.plies_of_number == 2 || text_at_sentence(token->start));
    if (begins_line || follows_moves)
        return take_remarks(reading, token);
    return refuse_move(reading, token, SAY(xiangqi_not_a_move));
}

/* Whether a line that begins "1." and a move is another game's first, and not a slip in a number. */
static bool begins_another_game(const struct reading *reading, const struct pgn_token *number)
{
    struct record_reader rest = *reading->reader;
    if (rest.lenient || number->number != 1 || reading->count.plies < 2 || pgn_at_ellipsis(rest))
        return false;
    bool stands_apart = number->start.line > reading->last_line + 1;
    struct pgn_token token;
    for (int i = 0; i < 3; i++) {
        pgn_next_token(&rest, &token);
        if (token.type == PGN_NUMBER)
            return token.number == 2 && (reading->count.number > 1 || stands_apart);
    }
    return stands_apart;
}

static enum step take_number(struct reading *reading, const struct pgn_token *token)
{
    struct move_count *count = &reading->count;
    bool in_sequence =
        count->plies > 0 && (token->number == count->number || token->number == count->number + 1);
    if (token->start.line > reading->last_line && (!in_sequence || token->number == 1)) {
        bool before_move = pgn_next_type(*reading->reader) == PGN_MOVE;
        if (before_move && begins_another_game(reading, token))
            return end_before(reading, token);
        if (!before_move && !in_sequence && !token->start.lenient)
            return take_remarks(reading, token);
    }
    if (token->number != count->number)
        count->plies_of_number = 0;
    count->number = token->number;
    reading->numbered_line = token->start.line;
    return STEP_ON;
}

/* Text exports mark a move that has a comment with *, and a comment may begin with the words of a result. */
static bool goes_on_after(struct reading *reading, const struct pgn_token *result)
{
    bool is_star = result->word[0] == '*';
    bool in_brackets = pgn_peek(&result->start) == '(';
    bool may_be_remark = is_star || in_brackets || (result->word[0] & 0x80);
    if (reading->reader->lenient || (reading->count.plies == 0 && !in_brackets) || !may_be_remark)
        return false;
    struct record_reader rest = *reading->reader;
    struct pgn_token next;
    pgn_next_token(&rest, &next);
    if (next.type == PGN_MOVE && (next.start.line == result->start.line || in_brackets))
        return true;
    rest = *reading->reader;
    enum remarks_end end = text_pass_remarks(&rest, &reading->count, &next);
    /* One game to a line, each ended by a *, is as likely as a mark. */
    bool may_open_game =
        reading->count.number == 0 && reading->count.red_to_move && text_at_opening_moves(rest);
    if (end == REMARKS_BEFORE_BARE_MOVE && is_star && !may_open_game)
        return goes_on_at_bare_move(reading, rest);
    if (end == REMARKS_BEFORE_BARE_MOVE && is_star && rest.line <= result->start.line + 1)
        record_warn(reading->record, &rest, SAY(xiangqi_taken_for_next));
    if (end != REMARKS_INTERRUPT)
        return false;
    *reading->reader = rest;
    return true;
}

static enum step take_token(struct reading *reading, const struct pgn_token *token)
{
    switch (token->type) {
    case PGN_MOVE:
        return take_move(reading, token);
    case PGN_NUMBER:
        return take_number(reading, token);
    case PGN_RESULT:
        if (goes_on_after(reading, token))
            return STEP_ON;
        /* On a line of its own, it may be the next game's. */
        if (!reading->has_tags && token->start.line > reading->last_line && !token->start.lenient)
            return end_before(reading, token);
        reading->moves->result = token->result;
        reading->moves->result_place = token->start;
        reading->moves->last_line = token->start.line;
        return STEP_DONE;
    case PGN_UNCLOSED:
        if (pgn_at_ubb(&token->start) &&
            record_explain_other_format(token->word, strlen(token->word), &reading->error))
            return STEP_REFUSED;
        return refuse_at(reading, &token->start,
                         token->runs_on ? SAY(xiangqi_runs_on, token->word)
                                        : SAY(xiangqi_never_closed, token->word));
    case PGN_HEADING:
        return take_remarks(reading, token);
    case PGN_OTHER:
        return take_other(reading, token);
    case PGN_END:
    case PGN_TAG:
        break;
    }
    return end_before(reading, token);
}

static bool read_moves(struct reading *reading)
{
    reading->moves->last = reading->moves->first;
    reading->moves->result = (struct pgn_result){false, SIDE_NONE};
    reading->record->move_count = 0;
    reading->count = (struct move_count){0};
    reading->last_line = reading->numbered_line = 0;
    reading->moves->last_line = reading->reader->line;
    enum step step = STEP_ON;
    while (step == STEP_ON) {
        struct pgn_token token;
        pgn_next_token(reading->reader, &token);
        step = take_token(reading, &token);
        reading->last_type = token.type;
        reading->last_line = reading->reader->line;
    }
    return step == STEP_DONE;
}

/* Tries the likelier numbering of the ranks, and then the other. The reading that gets further stands. */
static bool read_moves_either_way(struct reading *reading)
{
    struct record_reader start = *reading->reader;
    int warnings = reading->record->warning_count;
    if (read_moves(reading))
        return true;
    if (reading->numbering_is_stated)
        return false;
    /* A move that names too little is no sign of the other numbering, unless moves after it bear that out. */
    int to_beat = reading->record->move_count + reading->ambiguous;
    struct game_error first_error = reading->error;
    *reading->reader = start;
    reading->record->warning_count = warnings;
    reading->numbering = (struct numbering){!reading->numbering.iccs, !reading->numbering.chess_style};
    bool read = read_moves(reading);
    if (reading->record->move_count > to_beat + !read)
        return read;
    reading->error = first_error;
    return false;
}

static bool take_numbering(struct reading *reading, const struct pgn_field fields[FIELD_COUNT])
{
    const char *ranks = fields[FIELD_RANKS].value;
    bool by_xboard = strcmp(fields[FIELD_EVENT].value, "Computer Chess Game") == 0;
    reading->numbering = (struct numbering){0, by_xboard ? 0 : 1};
    reading->numbering_is_stated = ranks[0] || strcmp(fields[FIELD_FORMAT].value, "ICCS") == 0;
    if (!ranks[0])
        return true;
    int first_rank = strcmp(ranks, "1-10") == 0;
    reading->numbering = (struct numbering){first_rank, first_rank};
    if (first_rank || strcmp(ranks, "0-9") == 0)
        return true;
    refuse_at(reading, &fields[FIELD_RANKS].place, SAY(xiangqi_ranks_tag_form));
    return false;
}

bool pgn_read_moves(struct record_reader *reader, const struct pgn_header *header, struct pgn_moves *moves,
                    struct record *record, struct game_error *error)
{
    struct reading reading = {
        .reader = reader, .record = record, .moves = moves, .has_tags = header->has_tags};
    return (take_numbering(&reading, header->fields) && read_moves_either_way(&reading)) ||
           game_refuse_with(error, &reading.error.sentence);
}
