/* A game is its tags or headings, then its moves up to a result or the next game. Prose may stand between
 * games. Only the reader passes from one game to the next. */
#include "rules/xiangqi/pgn.h"

#include <stdio.h>
#include <string.h>

#include "rules/sentences.h"
#include "rules/xiangqi/pgn_cursor.h"
#include "rules/xiangqi/pgn_footer.h"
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

static bool found_nothing(const struct pgn_header *header)
{
    return header->ends_file && !header->has_tags && !header->has_headings;
}

bool xiangqi_recognise_pgn(const char *text, size_t length)
{
    struct record_reader reader = record_reader_on(text, length);
    struct pgn_header header;
    pgn_read_header(&reader, true, &header);
    return !found_nothing(&header);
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

/* A line that names other players than the headings do is about another game. */
static void take_pairing(struct reading *reading)
{
    const struct pgn_field *fields = reading->header.fields, *pairing = &fields[FIELD_PAIRING];
    char players[2][RECORD_TEXT_SIZE];
    struct pgn_result result;
    if (!pairing->given || reading->header.has_tags || !text_read_pairing(pairing->place, players, &result) ||
        !strstr(players[SIDE_RED], fields[FIELD_RED].value) ||
        !strstr(players[SIDE_OTHER], fields[FIELD_BLACK].value))
        return;
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        if (!fields[side].value[0])
            memcpy(reading->record->players[side], players[side], RECORD_TEXT_SIZE);
    state_result(reading, result, &pairing->place);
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
        bool is_drawn = place == reading->reader;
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

/* A diagram or a FEN that no heading calls the start may show a later position, so the moves decide. */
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
    const struct pgn_field *shown = &reading->header.fields[FIELD_SHOWN];
    if (!given->value[0] && shown->value[0] && !is_start) {
        snprintf(fen, sizeof fen, "%.*s", (int)record_position_length(shown->value), shown->value);
        return read_from(reading, fen, &shown->place, error) || read_from(reading, "", NULL, NULL);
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

static void warn_of_passed_lines(struct record_reader *reader, struct record *record)
{
    struct record_reader place = *reader;
    place.line = reader->line_of_doubtful_comment;
    if (place.line)
        record_warn(record, &place, SAY(xiangqi_comment_doubtful));
    place.line = reader->line_of_moves_left_out;
    if (place.line)
        record_warn(record, &place, SAY(xiangqi_moves_left_out));
    reader->line_of_doubtful_comment = reader->line_of_moves_left_out = 0;
}

/* Begins after the header. `before` is where the text before the game begins. */
static bool read_game(struct reading *reading, struct record_reader before, struct game_error *error)
{
    struct record *record = reading->record;
    struct record_reader *reader = reading->reader;
    const struct pgn_header *header = &reading->header;
    record_clear(record, &xiangqi_rules);

    reading->preface = header->has_headings && reader->game > 1 ? header->start : before;
    struct record_reader first_move = reading->preface;
    if (!header->has_tags && !reader->lenient) {
        first_move = *reader;
        pass_preface(&first_move);
    }
    reading->preface.end = first_move.at;

    take_pairing(reading);
    take_header(reading, header);
    if (header->contradicted_line)
        record_warn(record, &header->contradiction, SAY(xiangqi_given_twice, header->contradicted_line));
    if (!read_moves(reading, error))
        return false;
    state_result(reading, reading->moves.result, &reading->moves.result_place);
    xiangqi_rules.write_position(&reading->moves.first, record->start);
    xiangqi_rules.write_position(&reading->moves.last, record->position);
    if (record->move_count > 0 || reading->moves.result.over || header->ends_file) {
        struct pgn_header footer;
        pgn_read_footer(reader, header, &reading->moves, record, &footer);
        take_header(reading, &footer);
    }
    settle_result(reading);
    return true;
}

enum record_status xiangqi_read_pgn(struct record_reader *reader, struct record *record,
                                    struct game_error *error)
{
    for (;;) {
        struct record_reader before = *reader;
        struct reading reading = {reader, record};
        bool is_first = reader->game++ == 0;
        pgn_read_header(reader, is_first, &reading.header);
        if (found_nothing(&reading.header)) {
            reader->game--;
            return RECORD_NO_MORE;
        }
        if (!read_game(&reading, before, error))
            return RECORD_REFUSED;
        if (record->move_count > 0 || reader->lenient || pgn_header_is_game(&reading.header)) {
            warn_of_passed_lines(reader, record);
            return RECORD_READ;
        }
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
