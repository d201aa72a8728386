#include "rules/xiangqi/pgn_tags.h"

#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/pgn_cursor.h"

static bool take_name(struct record_reader *reader, char name[PGN_WORD_SIZE])
{
    size_t length = 0;
    for (; reader->at < reader->end && length < PGN_WORD_SIZE - 1; reader->at++) {
        char lower = (char)(*reader->at | 0x20);
        bool in_name = length > 0 && ((*reader->at >= '0' && *reader->at <= '9') || *reader->at == '_');
        if (!in_name && (lower < 'a' || lower > 'z'))
            break;
        name[length++] = lower;
    }
    name[length] = '\0';
    return length > 0;
}

/* A value ends at a quote that a bracket follows, since few programs escape the quotes inside it. */
static bool take_tag_value(struct record_reader *reader, char value[RECORD_TEXT_SIZE])
{
    char raw[2 * RECORD_TEXT_SIZE] = "";
    size_t length = 0;
    bool plain_quotes = !pgn_at_line_end(reader) && *reader->at == '"';
    bool quoted = pgn_take(reader, "\"");
    while (!pgn_at_line_end(reader)) {
        struct record_reader ahead = *reader;
        bool closing = !quoted || ((!plain_quotes || *ahead.at == '"') && pgn_take(&ahead, "\""));
        if (closing && quoted)
            pgn_skip_spaces_in_line(&ahead);
        if (closing && pgn_take(&ahead, "]")) {
            *reader = ahead;
            record_copy_text(value, RECORD_TEXT_SIZE, raw, length);
            return true;
        }
        if (*reader->at == '\\' && reader->end - reader->at > 1 &&
            (reader->at[1] == '"' || reader->at[1] == '\\'))
            reader->at++;
        if (length < sizeof raw)
            raw[length++] = *reader->at;
        reader->at++;
    }
    return false;
}

static bool take_tag_opening(struct record_reader *reader, char name[PGN_WORD_SIZE])
{
    if (!pgn_take(reader, "["))
        return false;
    pgn_skip_spaces_in_line(reader);
    if (!take_name(reader, name) || !pgn_next_is_among(reader, " \""))
        return false;
    pgn_skip_spaces_in_line(reader);
    return true;
}

bool pgn_at_tag(const struct record_reader *reader)
{
    struct record_reader rest = *reader;
    char name[PGN_WORD_SIZE];
    return take_tag_opening(&rest, name);
}

static bool take_wxf_line(struct record_reader *reader, struct pgn_tag *tag)
{
    struct record_reader rest = *reader;
    if (!pgn_take_any(&rest, "FORMAT|GAME|RED|BLACK|DATE|EVENT|SITE|FEN|ROUND|RESULT|AUTHOR") ||
        (!pgn_at_line_end(&rest) && pgn_peek(&rest) != ' '))
        return false;
    take_name(reader, tag->name);
    const char *value = rest.at;
    while (!pgn_at_line_end(&rest) && *rest.at != ';')
        rest.at++;
    record_copy_text(tag->value, sizeof tag->value, value, (size_t)(rest.at - value));
    *reader = rest;
    pgn_skip_line(reader);
    return true;
}

bool pgn_take_tag(struct record_reader *reader, struct pgn_tag *tag)
{
    struct record_reader rest = *reader;
    tag->rank = 0;
    if (!take_tag_opening(&rest, tag->name))
        return take_wxf_line(reader, tag);
    if (!take_tag_value(&rest, tag->value))
        return false;
    if (strcmp(tag->name, "white") == 0) {
        snprintf(tag->name, sizeof tag->name, "red");
        tag->rank = 1;
    }
    *reader = rest;
    return true;
}

/* Each label is in lower case, without spaces, and stands between bars. The better come first. */
static const struct {
    const char *name;
    const char *labels;
} headings[] = {
    {"red", "|red|红方棋手|紅方棋手|红方选手|紅方選手|红方|紅方|红|紅|红棋|紅棋|红方名称|紅方名稱|"
            "红方姓名|紅方姓名|红方昵称|执红|先手|先手方|white|"},
    {"black", "|black|黑方棋手|黑方选手|黑方選手|黑方|黑|黑棋|黑方名称|黑方名稱|黑方姓名|黑方昵称|执黑|"
              "后手|後手|后手方|後手方|"},
    {"result",
     "|result|结果|結果|对局结果|對局結果|比赛结果|比賽結果|棋局结果|棋局結果|胜负|勝負|赛果|賽果|"},
    {"title", "|title|标题|標題|棋局标题|棋局標題|棋谱标题|棋譜標題|"},
    {"event", "|event|赛事|賽事|赛事名称|賽事名稱|比赛名称|比賽名稱|比赛|比賽|"},
    {"round", "|round|轮次|輪次|比赛轮次|比賽輪次|赛事轮次|"},
    {"date", "|date|日期|比赛日期|比賽日期|对局日期|對局日期|比赛时间|比賽時間|对局时间|對局時間|"},
    {"site", "|site|地点|地點|比赛地点|比賽地點|对局地点|對局地點|"},
    {"fen", "|fen|fen串|fen码|fen碼|开局fen|開局fen|开局fen串|開局fen串|初始fen|起始fen|局面fen|"},
    {"diagram", "|局面|初始局面|起始局面|开始局面|開始局面|开局局面|開局局面|"},
    {"shown",
     "|当前局面|當前局面|当前fen|當前fen|终局|終局|终局局面|終局局面|最终局面|最終局面|结束局面|终局fen|"},
};

/* The name is "" for a label that is not listed. */
static void look_up(const char *label, struct pgn_tag *tag)
{
    tag->name[0] = '\0';
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
        const char *found = strstr(headings[i].labels, label);
        if (found) {
            snprintf(tag->name, sizeof tag->name, "%s", headings[i].name);
            tag->rank = (int)(found - headings[i].labels);
        }
    }
}

/* Passes over "label：", "label=", "【label】" or "[label]". Stars and what is in round brackets are no part
 * of it. */
static bool take_label(struct record_reader *reader, struct pgn_tag *tag)
{
    struct record_reader rest = *reader;
    char label[PGN_WORD_SIZE] = "|";
    size_t length = 1;
    bool bracketed = pgn_take_any(&rest, "【|["), is_aside = false;
    for (int bytes = 0; !pgn_take_any(&rest, bracketed ? "】|]|\"" : ":|＝"); bytes++) {
        if (pgn_at_line_end(&rest) || bytes == sizeof label - 3)
            return false;
        if (*rest.at == '=' && !bracketed) {
            pgn_step(&rest);
            break;
        }
        if (is_aside || pgn_next_is_among(&rest, " *(")) {
            is_aside = pgn_peek(&rest) == '(' || (is_aside && pgn_peek(&rest) != ')');
            pgn_step(&rest);
        } else {
            char byte = *rest.at++;
            label[length++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        }
    }
    label[length] = '|';
    pgn_take_any(&rest, ":|**");
    pgn_skip_spaces_in_line(&rest);
    *reader = rest;
    look_up(label, tag);
    return tag->name[0];
}

/* The same for a Chinese word and a space, as in "红方 青松". */
static bool take_label_without_colon(struct record_reader *reader, struct pgn_tag *tag)
{
    struct record_reader rest = *reader;
    while (pgn_at_chinese(&rest) && rest.at - reader->at < PGN_WORD_SIZE / 2)
        pgn_step(&rest);
    char label[PGN_WORD_SIZE];
    int length = (int)(rest.at - reader->at);
    if (length < (int)strlen("红方") || pgn_peek(&rest) != ' ')
        return false;
    snprintf(label, sizeof label, "|%.*s|", length, reader->at);
    pgn_skip_spaces_in_line(&rest);
    /* "红方 黑方" heads the columns of the moves. */
    struct record_reader ahead = rest;
    if (pgn_at_line_end(&rest) || (pgn_take_any(&ahead, "黑方|后手|後手") && !pgn_at_chinese(&ahead)))
        return false;
    *reader = rest;
    look_up(label, tag);
    return tag->name[0];
}

/* Finds a FEN early in the line. It need not be sound: one with a slip must be refused, and not passed over.
 */
static bool find_fen(struct record_reader *reader)
{
    size_t left = (size_t)(reader->end - reader->at);
    if (!memchr(reader->at, '/', left < RECORD_TEXT_SIZE ? left : RECORD_TEXT_SIZE))
        return false;
    struct record_reader word = *reader;
    int slashes = 0;
    for (struct record_reader rest = word; rest.at - reader->at < RECORD_TEXT_SIZE;) {
        if (pgn_at_line_end(&rest) || pgn_peek(&rest) == '{')
            return false;
        bool is_slash = pgn_peek(&rest) == '/', in_word = is_slash || pgn_at_alphanumeric(&rest);
        /* The path of an address is no FEN. */
        if (!in_word || (word.at > reader->at && (*word.at == '/' || word.at[-1] == '.'))) {
            slashes = 0;
            pgn_step(&rest);
            word = in_word ? word : rest;
            continue;
        }
        slashes += is_slash;
        if (slashes == 7) {
            *reader = word;
            return true;
        }
        pgn_step(&rest);
    }
    return false;
}

static bool at_listed_label(struct record_reader reader)
{
    struct record_reader ahead = reader;
    struct pgn_tag tag;
    return pgn_peek(&reader) != '(' && (take_label(&reader, &tag) || pgn_take(&ahead, "黑方 "));
}

/* The moves may follow on the same line, and UCI puts "moves" between a FEN and them. */
static void take_heading_value(struct record_reader *reader, struct pgn_tag *tag)
{
    const char *value = reader->at, *end = value;
    bool is_fen = strcmp(tag->name, "fen") == 0, is_title = strcmp(tag->name, "title") == 0;
    while (!pgn_at_line_end(reader)) {
        bool separator = pgn_next_is_among(reader, " ,;|");
        struct record_reader ahead = *reader;
        if (pgn_take_any(&ahead, " vs | VS ") && at_listed_label(ahead)) {
            *reader = ahead;
            break;
        }
        if (pgn_take(&ahead, "\"]")) {
            *reader = ahead;
            break;
        }
        pgn_step(reader);
        ahead = *reader;
        bool moves_follow =
            separator && !is_title && pgn_take_number(&ahead) == 1 && pgn_at_numbered_move(*reader);
        if (!separator)
            end = reader->at;
        else if (at_listed_label(*reader) || moves_follow || (is_fen && pgn_take(reader, "moves")))
            break;
    }
    record_copy_text(tag->value, sizeof tag->value, value, (size_t)(end - value));
}

/* A FEN may have been typed at full width or in quotes. A word such as 无 stands for none. */
static void make_fen_plain(char value[RECORD_TEXT_SIZE])
{
    char plain[RECORD_TEXT_SIZE];
    size_t length = 0;
    struct record_reader reader = record_reader_on(value, strlen(value));
    bool is_word = pgn_at_chinese(&reader) && !strchr(value, '/');
    for (; reader.at < reader.end && !is_word; pgn_step(&reader))
        if (!pgn_next_is_among(&reader, "\")"))
            plain[length++] = pgn_peek(&reader);
    record_copy_text(value, RECORD_TEXT_SIZE, plain, length);
}

/* After "红方：" may also stand a move, the time used or a sentence, and "先手：黑方" says who begins. */
static bool is_name(const struct pgn_tag *tag)
{
    const char *value = tag->value;
    if (strcmp(tag->name, "red") == 0 && strcmp(value, "黑方") == 0)
        return false;
    struct record_reader reader = record_reader_on(value, strlen(value));
    if ((pgn_at_chinese(&reader) && pgn_at_move(&reader)) || strstr(value, "。"))
        return false;
    int units = 0;
    while (pgn_take_number(&reader) >= 0 && pgn_take_any(&reader, ":|分钟|分鐘|分|秒|小时|小時"))
        units++;
    return units == 0 || reader.at < reader.end;
}

bool pgn_take_heading(struct record_reader *reader, struct pgn_tag *tag)
{
    struct record_reader rest = *reader;
    if (reader->lenient || pgn_at_tag(reader) || pgn_at_ubb(reader) || take_wxf_line(&rest, tag))
        return false;
    if (!take_label(&rest, tag)) {
        rest = *reader;
        if (!take_label_without_colon(&rest, tag)) {
            rest = *reader;
            tag->name[0] = '\0';
        }
    }
    bool is_shown = strcmp(tag->name, "shown") == 0;
    struct record_reader fen = rest;
    bool has_fen = find_fen(&fen) && (!tag->name[0] || fen.at == rest.at);
    if (has_fen && !is_shown) {
        snprintf(tag->name, sizeof tag->name, "fen");
        tag->rank = 0;
        rest = fen;
    }
    if (!tag->name[0] || (is_shown && !has_fen))
        return false;
    take_heading_value(&rest, tag);
    if (has_fen || strcmp(tag->name, "fen") == 0)
        make_fen_plain(tag->value);
    if ((strcmp(tag->name, "red") == 0 || strcmp(tag->name, "black") == 0) && !is_name(tag))
        return false;
    *reader = rest;
    return true;
}
