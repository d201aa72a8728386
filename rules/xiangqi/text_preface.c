#include "rules/xiangqi/text_preface.h"

#include <string.h>

#include "rules/xiangqi/board.h"
#include "rules/xiangqi/pgn_cursor.h"

#define EMPTY_POINTS "┌|┬|┐|├|┼|┤|└|┴|┘|┏|┳|┓|┣|╋|┫|┗|┻|┛|┯|┠|┨|┷|※"

static void next_line(struct record_reader *reader)
{
    pgn_skip_line(reader);
    record_advance(reader, 1);
}

/* Its letter in FEN, '1' for an empty point, or 0. */
static char take_point(struct record_reader *reader)
{
    if (pgn_take_any(reader, EMPTY_POINTS))
        return '1';
    bool is_red = pgn_take(reader, "(");
    if ((!is_red && !pgn_take_any(reader, "[|【")) || !pgn_next_is_among(reader, "KAEHRCP"))
        return 0;
    char letter = pgn_peek(reader);
    pgn_step(reader);
    if (!pgn_take_any(reader, ")|]|】"))
        return 0;
    return (char)(is_red ? letter : letter - 'A' + 'a');
}

/* Returns how many points the line begins with. */
static int read_row(struct record_reader reader, char row[XIANGQI_FILES])
{
    int count = 0;
    while (!pgn_at_line_end(&reader) && count < XIANGQI_FILES) {
        if (pgn_take_any(&reader, " |-|─|━"))
            continue;
        row[count] = take_point(&reader);
        if (!row[count])
            break;
        count++;
    }
    return count;
}

enum diagram_found text_find_diagram(struct record_reader reader, char fen[GAME_POSITION_SIZE])
{
    enum { POINTS = XIANGQI_RANKS * XIANGQI_FILES };
    char points[POINTS + 1] = "";
    size_t count = 0;
    bool drawn = false;
    for (; reader.at < reader.end && count < POINTS; next_line(&reader)) {
        char row[XIANGQI_FILES];
        int length = read_row(reader, row);
        drawn = drawn || length > 1;
        if (length == XIANGQI_FILES) {
            memcpy(points + count, row, sizeof row);
            count += sizeof row;
        }
    }
    if (count < POINTS)
        return drawn ? DIAGRAM_UNREADABLE : DIAGRAM_NONE;
    bool red_on_top = strcspn(points, "K") < POINTS / 2;
    for (int i = 0; i < POINTS; i++) {
        if (i > 0 && i % XIANGQI_FILES == 0)
            *fen++ = '/';
        *fen++ = points[red_on_top ? POINTS - 1 - i : i];
    }
    *fen = '\0';
    return DIAGRAM_READ;
}

bool text_read_pairing(struct record_reader reader, char players[2][RECORD_TEXT_SIZE],
                       struct pgn_result *result)
{
    pgn_skip_spaces_in_line(&reader);
    const char *red = reader.at;
    for (;
         !pgn_at_line_end(&reader) && !pgn_next_is_among(&reader, ":,") && reader.at - red < RECORD_TEXT_SIZE;
         pgn_step(&reader)) {
        if (reader.at == red || reader.at[-1] == ' ' || !pgn_next_is_among(&reader, " ("))
            continue;
        struct record_reader rest = reader;
        pgn_skip_spaces_in_line(&rest);
        struct record_reader ahead = rest;
        if (!pgn_take_any(&ahead, "先|(先") || !pgn_take_result(&rest, result))
            continue;
        pgn_skip_spaces_in_line(&rest);
        const char *black = rest.at;
        pgn_skip_line(&rest);
        record_copy_text(players[SIDE_RED], RECORD_TEXT_SIZE, red, (size_t)(reader.at - red));
        record_copy_text(players[SIDE_OTHER], RECORD_TEXT_SIZE, black, (size_t)(rest.at - black));
        return rest.at > black;
    }
    return false;
}
