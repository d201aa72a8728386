/* A game is its tags or headings, then its moves up to a result or the next game. Free text may stand between
 * games. Each game is read by itself: only the reader's place passes from one to the next. */
#include "rules/xiangqi/pgn.h"

#include <stdio.h>
#include <string.h>

#include "rules/sentences.h"
#include "rules/xiangqi/pgn_cursor.h"
#include "rules/xiangqi/pgn_moves.h"
#include "rules/xiangqi/sentences.h"
#include "rules/xiangqi/text_preface.h"
#include "rules/xiangqi/text_remarks.h"

struct reading {
    struct record_reader *reader;
    struct record *record;
    struct pgn_header header;
    struct pgn_moves moves;
    struct record_reader preface;      /* the text before the moves, if the game has no tags */
    struct record_reader result_place; /* where the record's result was given */
};

static bool opens_game(const struct pgn_token *token, struct record_reader rest)
{
    /* What is never closed may hide games, so it is read, and refused. */
    if (token->type == PGN_TAG || token->type == PGN_HEADING || token->type == PGN_UNCLOSED)
        return true;
    /* After a game, only a first move begins another: remarks may quote any other. */
    bool first_game = rest.game == 0;
    if (token->type == PGN_MOVE)
        return first_game && token->phrase.notation != XIANGQI_CHESS_STYLE;
    /* A slip in the first move must be reported, and not taken for a title. */
    if (token->type == PGN_OTHER)
        return first_game && !rest.lenient && strlen(token->word) == strlen("炮二平五") &&
               pgn_at_chinese(&token->start) && text_resembles_move(token->start) &&
               pgn_next_type(rest) == PGN_MOVE;
    if (token->type != PGN_NUMBER || (!first_game && token->number != 1))
        return false;
    struct pgn_token next;
    pgn_next_token(&rest, &next);
    bool is_slip =
        !rest.lenient && token->number == 1 && next.type == PGN_OTHER && text_resembles_move(next.start);
    return next.type == PGN_MOVE || is_slip || (first_game && pgn_next_type(rest) == PGN_MOVE);
}

/* Stops at a line that opens a game or gives a result. */
static void pass_free_text(struct record_reader *reader, struct pgn_token *token)
{
    for (;;) {
        pgn_next_token(reader, token);
        bool found = token->type == PGN_END || token->type == PGN_RESULT || opens_game(token, *reader);
        *reader = token->start;
        if (found)
            return;
        if (!text_take_variations(reader))
            pgn_skip_line(reader);
    }
}

static bool find_game(struct record_reader *reader)
{
    struct pgn_token token;
    for (pass_free_text(reader, &token); token.type == PGN_RESULT; pass_free_text(reader, &token))
        pgn_skip_line(reader);
    return token.type != PGN_END;
}

bool xiangqi_recognise_pgn(const char *text, size_t length)
{
    struct record_reader reader = record_reader_on(text, length);
    return find_game(&reader);
}

/* Of two results in one game, the later stands. */
static void state_result(struct reading *reading, struct pgn_result result, const struct record_reader *place)
{
    struct record *record = reading->record;
    if (!result.over)
        return;
    if (record->over && record->winner != result.winner)
        record_warn(record, &reading->result_place,
                    SAY(record_results_differ, SAY_RESULT(record->rules, record->winner), place->line,
                        SAY_RESULT(record->rules, result.winner)));
    record->over = true;
    record->winner = result.winner;
    reading->result_place = *place;
}

static void state_result_text(struct reading *reading, const char *text, const struct record_reader *place)
{
    struct pgn_result result;
    if (pgn_read_result(text, &result))
        state_result(reading, result, place);
    else
        record_warn(reading->record, place, SAY(record_result_unknown, text, "1-0, 0-1, 1/2-1/2"));
}

static void take_header(struct reading *reading, const struct pgn_header *header)
{
    pgn_copy_header(header, reading->record);
    state_result_text(reading, header->earlier_result.value, &header->earlier_result.place);
    state_result_text(reading, header->fields[FIELD_RESULT].value, &header->fields[FIELD_RESULT].place);
}

static void take_pairing(struct reading *reading)
{
    char players[2][RECORD_TEXT_SIZE];
    struct pgn_result result;
    struct record_reader place;
    if (pgn_header_names_player(&reading->header) ||
        !text_find_pairing(reading->preface, players, &result, &place))
        return;
    memcpy(reading->record->players, players, sizeof players);
    state_result(reading, result, &place);
}

/* Moves on to the first line of moves, or to whatever ends a game that has none. */
static void pass_preface(struct record_reader *reader)
{
    struct pgn_token suspect;
    text_pass_remarks(reader, &(struct move_count){0}, &suspect);
}

static bool black_moves_first(struct record_reader reader)
{
    pass_preface(&reader);
    return pgn_take_number(&reader) >= 0 && pgn_at_ellipsis(reader);
}

static bool read_from(struct reading *reading, const char *fen, const struct record_reader *place,
                      struct game_error *error)
{
    struct game_error cause;
    if (!fen[0]) {
        xiangqi_rules.start(&reading->moves.first, NULL, NULL, NULL);
    } else if (!xiangqi_rules.set_up(&reading->moves.first, fen, NULL, &cause)) {
        bool is_drawn = !reading->header.fields[FIELD_FEN].value[0];
        record_refuse_with(place, error,
                           is_drawn ? SAY(xiangqi_in_diagram, &cause.sentence)
                                    : SAY(xiangqi_in_fen_tag, &cause.sentence));
        return false;
    }
    struct record_reader rest = *reading->reader;
    if (!pgn_read_moves(&rest, &reading->header, &reading->moves, reading->record, error))
        return false;
    *reading->reader = rest;
    return true;
}

/* A diagram that no heading calls the start may show a later position, so the moves decide. */
static bool read_moves(struct reading *reading, struct game_error *error)
{
    const struct pgn_field *given = &reading->header.fields[FIELD_FEN];
    char fen[GAME_POSITION_SIZE];
    enum diagram_found diagram = given->value[0] ? DIAGRAM_NONE : text_find_diagram(reading->preface, fen);
    bool is_start = reading->header.fields[FIELD_DIAGRAM].given;
    if (diagram == DIAGRAM_UNREADABLE && is_start) {
        record_refuse_with(reading->reader, error, SAY(xiangqi_diagram_unreadable));
        return false;
    }
    if (diagram != DIAGRAM_READ) {
        snprintf(fen, sizeof fen, "%.*s", (int)record_position_length(given->value), given->value);
        return read_from(reading, fen, &given->place, error);
    }
    size_t length = strlen(fen);
    snprintf(fen + length, sizeof fen - length, " %c", black_moves_first(*reading->reader) ? 'b' : 'w');
    return read_from(reading, fen, reading->reader, error) ||
           (!is_start && read_from(reading, "", NULL, NULL));
}

/* A tag or a heading that gives the result after the moves, unless it is the first of the next game's. */
static bool take_closing_heading(struct reading *reading, struct record_reader rest)
{
    struct pgn_token heading, next;
    pgn_next_token(&rest, &heading);
    struct record_reader after = rest;
    pgn_next_token(&rest, &next);
    bool leads_others = next.type == heading.type && next.start.line <= after.line + 1;
    bool is_next_games = heading.type == PGN_TAG
                             ? leads_others || reading->header.fields[FIELD_RESULT].given ||
                                   next.type == PGN_NUMBER || next.type == PGN_MOVE
                             : leads_others && heading.start.line > reading->moves.last_line + 1;
    if (strcmp(heading.tag.name, "result") != 0 || is_next_games || rest.lenient)
        return false;
    state_result_text(reading, heading.tag.value, &heading.start);
    *reading->reader = after;
    return true;
}

/* A text export may give its result after its moves and, at the end of the file, its players too. The reader
 * passes only what is taken, since other lines may be the next game's title. */
static void read_footer(struct reading *reading)
{
    struct record_reader rest = *reading->reader;
    struct pgn_token token;
    pass_free_text(&rest, &token);
    if (token.type == PGN_RESULT && !reading->header.has_tags && !reading->moves.result.over)
        state_result(reading, token.result, &token.start);
    if ((token.type == PGN_HEADING || token.type == PGN_TAG) && take_closing_heading(reading, rest))
        return;
    if (token.type != PGN_HEADING || reading->header.has_tags || pgn_header_names_player(&reading->header))
        return;
    struct pgn_header footer;
    pgn_read_header(&rest, &footer);
    if (!footer.has_tags && !find_game(&rest)) {
        take_header(reading, &footer);
        *reading->reader = rest;
    }
}

/* The file's word stands, since an organiser may have ruled. The board fills in what the file leaves out. */
static void settle_result(struct reading *reading)
{
    struct xiangqi_game *game = &reading->moves.last;
    struct record *record = reading->record;
    xiangqi_judge(game);
    struct game_outcome outcome = xiangqi_rules.outcome(game);
    bool is_mate = game->ending == XIANGQI_CHECKMATE || game->ending == XIANGQI_STALEMATE;
    if (is_mate && !record->over) {
        record->over = true;
        record->winner = outcome.winner;
    } else if (is_mate && record->winner != outcome.winner) {
        record_warn(record, &reading->result_place,
                    SAY(record_result_kept, SAY_RESULT(record->rules, record->winner),
                        SAY_RESULT(record->rules, outcome.winner)));
    }
    if (!record->over)
        record->reason[0] = '\0';
    else if (!record->reason[0] && outcome.over && outcome.winner == record->winner)
        snprintf(record->reason, sizeof record->reason, "%s", outcome.reason);
}

/* `free_text` is where the text before the game begins. */
static bool read_game(struct reading *reading, struct record_reader free_text, struct game_error *error)
{
    struct record *record = reading->record;
    record_clear(record, &xiangqi_rules);
    struct record_reader start = *reading->reader;
    pgn_read_header(reading->reader, &reading->header);

    struct record_reader first_move = *reading->reader;
    if (!reading->header.has_tags)
        pass_preface(&first_move);
    reading->preface = reading->header.has_headings && start.game > 1 ? start : free_text;
    reading->preface.game = start.game;
    reading->preface.end = reading->header.has_tags || start.lenient ? reading->preface.at : first_move.at;

    take_pairing(reading);
    take_header(reading, &reading->header);
    if (!read_moves(reading, error))
        return false;
    state_result(reading, reading->moves.result, &reading->moves.result_place);
    if (record->move_count > 0)
        read_footer(reading);
    xiangqi_rules.write_position(&reading->moves.first, record->start);
    xiangqi_rules.write_position(&reading->moves.last, record->position);
    settle_result(reading);
    return true;
}

enum record_status xiangqi_read_pgn(struct record_reader *reader, struct record *record,
                                    struct game_error *error)
{
    for (;;) {
        struct record_reader free_text = *reader;
        if (!find_game(reader))
            return RECORD_NO_MORE;
        reader->game++;
        struct reading reading = {reader, record};
        if (!read_game(&reading, free_text, error))
            return RECORD_REFUSED;
        /* Headings with neither players nor moves belong to a title or a footer. */
        if (reading.header.has_tags || !reading.header.has_headings || record->move_count > 0 ||
            pgn_header_names_player(&reading.header))
            return RECORD_READ;
        reader->game--;
    }
}

bool xiangqi_read_typed_move(const void *state, int die, const char *text, game_move *move,
                             struct game_error *error)
{
    (void)die;
    const struct xiangqi_game *game = state;
    if (game->ending != XIANGQI_GOES_ON)
        return game_refuse_with(error, SAY(xiangqi_game_over, xiangqi_rules.outcome(game).reason));
    struct record_reader reader = record_reader_on(text, strlen(text));
    struct pgn_token token, after;
    pgn_next_token(&reader, &token);
    if (token.type == PGN_NUMBER)
        pgn_next_token(&reader, &token);
    pgn_next_token(&reader, &after);
    if (token.type != PGN_MOVE || after.type != PGN_END)
        return game_refuse_with(error, SAY(xiangqi_typed_move_form));

    /* The ranks are numbered as in the records that we write. */
    int first_rank = token.phrase.notation == XIANGQI_CHESS_STYLE ? 1 : 0;
    struct xiangqi_board board = game->board;
    return xiangqi_find_move(&board, &token.phrase, first_rank, move, error) == 1;
}
