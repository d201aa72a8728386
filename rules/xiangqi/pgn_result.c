#include "rules/xiangqi/pgn_result.h"

#include <string.h>

#include "rules/xiangqi/pgn_cursor.h"

static bool take_figures(struct record_reader *reader, struct pgn_result *result)
{
    static const struct {
        const char *texts;
        struct pgn_result result;
    } figures[] = {
        {"1-0|1:0|1 - 0", {true, SIDE_RED}},
        {"0-1|0:1|0 - 1", {true, SIDE_OTHER}},
        {"1/2-1/2|1/2 - 1/2|1/2:1/2|½-½|½ - ½|½:½|0.5-0.5|0.5:0.5", {true, SIDE_NONE}},
        {"*|}END", {false, SIDE_NONE}},
    };
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        struct record_reader rest = *reader;
        if (pgn_take_any(&rest, figures[i].texts)) {
            /* 1:05 and 0-15 only begin like results. */
            struct record_reader ahead = rest;
            pgn_take_any(&ahead, ":|-");
            if (figures[i].result.over && !rest.lenient && pgn_take_number(&ahead) >= 0)
                return false;
            *reader = rest;
            *result = figures[i].result;
            return true;
        }
    }
    return false;
}

/* It may move the reader even if it fails. */
static bool take_words(struct record_reader *reader, struct pgn_result *result)
{
    enum side side = SIDE_NONE;
    if (pgn_take_any(reader, "红|紅|先手|先"))
        side = SIDE_RED;
    else if (pgn_take_any(reader, "黑|后手|後手"))
        side = SIDE_OTHER;
    pgn_take_any(reader, side == SIDE_NONE ? "双方|雙方" : "方|棋");
    pgn_take(reader, "先");
    *result = (struct pgn_result){true, SIDE_NONE};
    if (pgn_take_any(reader, "和棋|和局|平局|议和|議和|战和|戰和"))
        return true;
    if (pgn_take(reader, "和"))
        return !pgn_at_chinese(reader);
    /* "黑方 认负" is a result, but "黑方：胜利" names a team. */
    bool is_parted = !reader->lenient && !pgn_at_line_end(reader) && pgn_take_any(reader, ": |:| ");
    if (pgn_take_any(reader, is_parted ? "胜|勝|获胜|獲勝" : "胜利|勝利|胜|勝|获胜|獲勝"))
        result->winner = side;
    else if (pgn_take_any(reader, "负|負|认负|認負|认输|認輸|超时负|超時負|超时判负|超時判負|超时|超時"))
        result->winner = side_opposite(side);
    struct record_reader ahead = *reader;
    return side != SIDE_NONE && result->winner != SIDE_NONE && !pgn_take_any(&ahead, "率|势|勢");
}

/* As in "红胜 52%". */
static bool at_percentage(struct record_reader reader)
{
    pgn_take(&reader, ":");
    pgn_skip_spaces_in_line(&reader);
    if (reader.lenient || pgn_take_number(&reader) < 0)
        return false;
    if (pgn_take(&reader, "."))
        pgn_take_number(&reader);
    return pgn_take(&reader, "%");
}

bool pgn_take_result(struct record_reader *reader, struct pgn_result *result)
{
    if (take_figures(reader, result))
        return true;
    struct record_reader rest = *reader;
    bool bracketed = pgn_take_any(&rest, "(|【");
    if (!take_words(&rest, result) || pgn_at_chinese(&rest) || at_percentage(rest))
        return false;
    /* More may be said inside the brackets, as in （红胜，共40步）. */
    for (int length = 0; bracketed && !pgn_take_any(&rest, ")|】"); length++, pgn_step(&rest))
        if (pgn_at_line_end(&rest) || pgn_peek(&rest) == '(' || length == 20)
            return false;
    *reader = rest;
    return true;
}

bool pgn_read_result(const char *text, struct pgn_result *result)
{
    struct record_reader reader = record_reader_on(text, strlen(text)), words = reader;
    if (pgn_take_result(&reader, result) || take_words(&words, result))
        return true;
    *result = (struct pgn_result){false, SIDE_NONE};
    return !text[0] ||
           pgn_take_any(&reader, "?|-|未|无|無|不详|不詳|多种|多種|其他|其它|unknown|Unknown|UNKNOWN");
}
