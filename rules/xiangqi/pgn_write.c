#include "rules/xiangqi/pgn.h"

#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/fen.h"
#include "rules/xiangqi/notation.h"
#include "rules/xiangqi/pgn_cursor.h"

static const char *const notations[] = {[XIANGQI_ICCS] = "iccs",
                                        [XIANGQI_CHINESE] = "chinese",
                                        [XIANGQI_WXF] = "wxf",
                                        [XIANGQI_CHESS_STYLE] = "chess",
                                        NULL};
static const char *const format_tags[] = {[XIANGQI_ICCS] = "ICCS",
                                          [XIANGQI_CHINESE] = "Chinese",
                                          [XIANGQI_WXF] = "WXF",
                                          [XIANGQI_CHESS_STYLE] = "SAN"};

/* A tag with no value is left out. */
static void write_tag(const struct record_writer *writer, const char *name, const char *value)
{
    char plain[RECORD_TEXT_SIZE], escaped[2 * RECORD_TEXT_SIZE];
    record_copy_text(plain, sizeof plain, value, strlen(value));
    size_t length = 0;
    for (const char *at = plain; *at; at++) {
        if (*at == '"' || *at == '\\')
            escaped[length++] = '\\';
        escaped[length++] = *at;
    }
    escaped[length] = '\0';
    if (length > 0)
        record_print(writer, "[%s \"%s\"]\n", name, escaped);
}

static const char *result_of(const struct record *record)
{
    if (!record->over)
        return "*";
    return record->winner == SIDE_NONE ? "1/2-1/2" : record->winner == SIDE_RED ? "1-0" : "0-1";
}

/* PGN's date is YYYY.MM.DD, with ?? for what is not known, and the time has a tag of its own. A date from
 * another's file that does not begin with its year stays as it is. */
static void write_date(const struct record_writer *writer, const char *date)
{
    enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, PARTS };
    static const char *const after[PARTS] = {".|-|/|年", ".|-|/|月", "日 |日| |T", ":", ":", " "};
    static const int most[PARTS] = {9999, 12, 31, 23, 59, 59};
    int parts[PARTS] = {0};
    int count = 0;
    struct record_reader reader = record_reader_on(date, strlen(date));
    for (; count < PARTS && (parts[count] = pgn_take_number(&reader)) >= 0 && parts[count] <= most[count];
         count++)
        pgn_take_any(&reader, after[count]);
    if (reader.at < reader.end || count == 0 || parts[YEAR] < 1000 || count == MINUTE ||
        (count < PARTS && parts[count] > 0)) {
        write_tag(writer, "Date", date);
        return;
    }
    record_print(writer, "[Date \"%04d", parts[YEAR]);
    for (int part = MONTH; part <= DAY; part++) {
        if (parts[part] > 0)
            record_print(writer, ".%02d", parts[part]);
        else
            record_print(writer, ".??");
    }
    record_print(writer, "\"]\n");
    if (count > MINUTE)
        record_print(writer, "[Time \"%02d:%02d:%02d\"]\n", parts[HOUR], parts[MINUTE],
                     count > SECOND ? parts[SECOND] : 0);
}

static void write_tags(const struct record *record, int notation, const char *start,
                       const struct record_writer *writer)
{
    write_tag(writer, "Game", "Chinese Chess");
    write_tag(writer, "Event", record->event);
    write_tag(writer, "Site", record->place);
    write_date(writer, record->date);
    write_tag(writer, "Round", record->round);
    write_tag(writer, "Red", record->players[SIDE_RED]);
    write_tag(writer, "Black", record->players[SIDE_OTHER]);
    write_tag(writer, "Result", result_of(record));
    write_tag(writer, "Reason", record->reason);
    write_tag(writer, "FEN", strcmp(start, XIANGQI_START) == 0 ? "" : start);
    write_tag(writer, "Format", format_tags[notation]);
    write_tag(writer, "Ranks", notation == XIANGQI_CHESS_STYLE ? "1-10" : "");
}

static void write_pgn(const struct record *record, int notation, const struct record_writer *writer)
{
    struct xiangqi_board board;
    struct xiangqi_counters counters;
    char start[XIANGQI_POSITION_SIZE];
    if (!xiangqi_read_fen(record->start, &board, &counters, NULL))
        return;
    xiangqi_write_fen(&board, counters, start);
    write_tags(record, notation, start, writer);

    for (int i = 0; i < record->move_count; i++) {
        char text[XIANGQI_NOTATION_SIZE];
        xiangqi_spell_move(&board, record->moves[i].move, (enum xiangqi_notation)notation, text);
        if (board.to_move == SIDE_RED || i == 0)
            record_print(writer, "\n%d.%s", counters.move_number, board.to_move == SIDE_RED ? "" : " ...");
        record_print(writer, " %s", text);
        if (board.to_move == SIDE_OTHER)
            counters.move_number++;
        xiangqi_make(&board, record->moves[i].move);
    }
    record_print(writer, "\n%s\n\n", result_of(record));
}

static const char *player_of(const struct record *record, enum side side)
{
    return record->players[side][0] ? record->players[side] : xiangqi_side_name(side);
}

static void name_file(const struct record *record, char name[RECORD_FILE_NAME_SIZE])
{
    char stem[4 * RECORD_TEXT_SIZE];
    snprintf(stem, sizeof stem, "%s vs %s%s%s", player_of(record, SIDE_RED), player_of(record, SIDE_OTHER),
             record->date[0] ? " " : "", record->date);
    record_make_file_name(name, stem, xiangqi_pgn.extension);
}

const struct record_format xiangqi_pgn = {
    .extension = "pgn",
    .notations = notations,
    .recognise = xiangqi_recognise_pgn,
    .read = xiangqi_read_pgn,
    .write = write_pgn,
    .file_name = name_file,
    .read_typed_move = xiangqi_read_typed_move,
};
