/* A game is its tags, then its moves up to a result or the next game's tags. Free text may stand between
 * games, but not among the moves, where passing over a word could lose one. */
#include "rules/xiangqi/pgn.h"

#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/pgn_tokens.h"
#include "rules/xiangqi/sentences.h"
#include "rules/xiangqi/xiangqi.h"

/* What the text calls red's back rank: 0 or 1. Files seldom say, and programs differ. */
struct numbering {
    int iccs;
    int chess_style;
};

struct reading {
    struct record_reader *reader;
    struct record *record;
    struct game_error error;
    struct xiangqi_game first, game;
    struct numbering numbering;
    bool numbering_is_stated;
    bool ambiguous; /* why the moves were refused */
};

static bool refuse_at(struct reading *reading, const struct pgn_token *token, const struct sentence *cause)
{
    record_refuse_with(&token->start, &reading->error, cause);
    return false;
}

static bool opens_game(const struct pgn_token *token, struct record_reader rest)
{
    /* What is never closed may hide games, so it is read, and refused. */
    if (token->type == PGN_TAG || token->type == PGN_UNCLOSED)
        return true;
    /* After a game, only a first move begins another: remarks may quote any other. */
    bool first_game = rest.game == 0;
    if (token->type == PGN_MOVE)
        return first_game && token->phrase.notation != XIANGQI_CHESS_STYLE;
    if (token->type != PGN_NUMBER)
        return false;
    bool first_move = strcmp(token->word, "1") == 0 || strcmp(token->word, "１") == 0;
    /* A slip in the first move must be reported, and not taken for a title. */
    struct pgn_token next;
    for (int i = 0; i < (first_game ? 2 : 1) && (first_game || first_move); i++) {
        pgn_next_token(&rest, &next);
        if (next.type == PGN_MOVE)
            return true;
    }
    return false;
}

static bool find_game(struct record_reader *reader)
{
    for (;;) {
        struct pgn_token token;
        pgn_next_token(reader, &token);
        if (token.type == PGN_END)
            return false;
        bool found = opens_game(&token, *reader);
        *reader = token.start;
        if (found)
            return true;
        pgn_skip_line(reader);
    }
}

bool xiangqi_recognise_pgn(const char *text, size_t length)
{
    struct record_reader reader = record_reader_on(text, length);
    return find_game(&reader);
}

static char *text_for_tag(struct record *record, const char *name)
{
    const struct {
        const char *name;
        char *text;
    } texts[] = {
        {"red", record->players[SIDE_RED]},
        {"white", record->players[SIDE_RED]},
        {"black", record->players[SIDE_OTHER]},
        {"event", record->event},
        {"round", record->round},
        {"site", record->place},
        {"date", record->date},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (strcmp(texts[i].name, name) == 0)
            return texts[i].text;
    return NULL;
}

static bool is_tag(const struct pgn_token *tag, const char *name, const char *value)
{
    return strcmp(tag->word, name) == 0 && (!value || strcmp(tag->value, value) == 0);
}

static bool is_reason(const char *text)
{
    return strlen(text) < RECORD_REASON_SIZE && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz_")];
}

static bool take_numbering(struct reading *reading, const struct pgn_token *tag)
{
    if (is_tag(tag, "ranks", NULL)) {
        int first_rank = is_tag(tag, "ranks", "1-10");
        if (!first_rank && !is_tag(tag, "ranks", "0-9"))
            return refuse_at(reading, tag, SAY(xiangqi_ranks_tag_form));
        reading->numbering = (struct numbering){first_rank, first_rank};
        reading->numbering_is_stated = true;
    } else if (is_tag(tag, "format", "ICCS")) {
        reading->numbering_is_stated = true;
    } else if (is_tag(tag, "event", "Computer Chess Game") && !reading->numbering_is_stated) {
        reading->numbering.chess_style = 0; /* XBoard wrote it */
    }
    return true;
}

static bool take_tag(struct reading *reading, const struct pgn_token *tag)
{
    struct record *record = reading->record;
    char *text = text_for_tag(record, tag->word);
    struct game_error cause;
    if (text && strcmp(tag->value, "?") != 0 && strcmp(tag->value, "????.??.??") != 0)
        snprintf(text, RECORD_TEXT_SIZE, "%s", tag->value);
    else if (is_tag(tag, "result", NULL))
        pgn_take_result(tag->value, record);
    else if (is_tag(tag, "reason", NULL) && is_reason(tag->value))
        snprintf(record->reason, sizeof record->reason, "%s", tag->value);
    else if (is_tag(tag, "fen", NULL) && tag->value[0] &&
             !xiangqi_rules.set_up(&reading->first, tag->value, NULL, &cause))
        return refuse_at(reading, tag, SAY(xiangqi_in_fen_tag, &cause.sentence));
    return take_numbering(reading, tag);
}

static bool read_tags(struct reading *reading)
{
    for (;;) {
        struct pgn_token token;
        pgn_next_token(reading->reader, &token);
        if (token.type != PGN_TAG) {
            *reading->reader = token.start;
            return true;
        }
        if (!take_tag(reading, &token))
            return false;
    }
}

static bool refuse_move(struct reading *reading, const struct pgn_token *token, const struct sentence *cause)
{
    record_refuse_with(&token->start, &reading->error,
                       SAY(xiangqi_bad_move_in_record, reading->game.counters.move_number,
                           xiangqi_side_name(reading->game.board.to_move), reading->record->move_count + 1,
                           token->word, cause));
    return false;
}

static bool take_move(struct reading *reading, const struct pgn_token *token)
{
    struct record *record = reading->record;
    if (record->move_count == RECORD_MAX_MOVES)
        return refuse_move(reading, token, SAY(xiangqi_record_too_long));
    int first_rank =
        token->phrase.notation == XIANGQI_ICCS ? reading->numbering.iccs : reading->numbering.chess_style;
    game_move move;
    struct game_error cause;
    int fitting = xiangqi_find_move(&reading->game.board, &token->phrase, first_rank, &move, &cause);
    reading->ambiguous = fitting > 1;
    if (fitting != 1)
        return refuse_move(reading, token, &cause.sentence);
    record->moves[record->move_count++] = (struct record_move){move};
    xiangqi_advance(&reading->game, move);
    return true;
}

static bool read_moves(struct reading *reading)
{
    reading->game = reading->first;
    reading->record->move_count = 0;
    for (;;) {
        struct pgn_token token;
        pgn_next_token(reading->reader, &token);
        switch (token.type) {
        case PGN_MOVE:
            if (!take_move(reading, &token))
                return false;
            break;
        case PGN_NUMBER:
            break;
        case PGN_RESULT:
            pgn_take_result(token.word, reading->record);
            return true;
        case PGN_END:
        case PGN_TAG:
            *reading->reader = token.start;
            return true;
        case PGN_UNCLOSED:
            return refuse_at(reading, &token, SAY(xiangqi_never_closed, token.word));
        case PGN_OTHER:
            return refuse_move(reading, &token, SAY(xiangqi_not_a_move));
        }
    }
}

/* Tries the likelier numbering of the ranks, and then the other. The reading that gets further stands. */
static bool read_moves_either_way(struct reading *reading)
{
    struct record_reader start = *reading->reader;
    if (read_moves(reading))
        return true;
    if (reading->numbering_is_stated)
        return false;
    /* A move that names too little is no sign of the other numbering, unless moves after it bear that out. */
    int to_beat = reading->record->move_count + reading->ambiguous;
    struct game_error first_error = reading->error;
    *reading->reader = start;
    reading->numbering = (struct numbering){!reading->numbering.iccs, !reading->numbering.chess_style};
    bool read = read_moves(reading);
    if (reading->record->move_count > to_beat + !read)
        return read;
    reading->error = first_error;
    return false;
}

/* The file's word stands, since an organiser may have ruled. The board fills in what the file leaves out. */
static void settle_result(struct xiangqi_game *game, struct record *record)
{
    xiangqi_judge(game);
    struct game_outcome outcome = xiangqi_rules.outcome(game);
    if (!record->over && (game->ending == XIANGQI_CHECKMATE || game->ending == XIANGQI_STALEMATE)) {
        record->over = true;
        record->winner = outcome.winner;
    }
    if (!record->over)
        record->reason[0] = '\0';
    else if (!record->reason[0] && outcome.over && outcome.winner == record->winner)
        snprintf(record->reason, sizeof record->reason, "%s", outcome.reason);
}

enum record_status xiangqi_read_pgn(struct record_reader *reader, struct record *record,
                                    struct game_error *error)
{
    if (!find_game(reader))
        return RECORD_NO_MORE;
    reader->game++;
    record_clear(record, &xiangqi_rules);
    struct reading reading = {reader, record, .numbering = {0, 1}};
    xiangqi_rules.start(&reading.first, NULL, NULL, NULL);
    if (!read_tags(&reading) || !read_moves_either_way(&reading)) {
        game_refuse_with(error, &reading.error.sentence);
        return RECORD_REFUSED;
    }
    xiangqi_rules.write_position(&reading.first, record->start);
    xiangqi_rules.write_position(&reading.game, record->position);
    settle_result(&reading.game, record);
    return RECORD_READ;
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
