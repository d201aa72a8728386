/* Nothing marks the end of a game that has no moves. It shows when its fields come again. */
#include "rules/xiangqi/pgn_header.h"

#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/text_lines.h"

static const char *const names[FIELD_COUNT] = {
    [FIELD_RED] = "red",         [FIELD_BLACK] = "black",   [FIELD_FEN] = "fen",
    [FIELD_GAME] = "game",       [FIELD_TITLE] = "title",   [FIELD_EVENT] = "event",
    [FIELD_SITE] = "site",       [FIELD_DATE] = "date",     [FIELD_TIME] = "time",
    [FIELD_ROUND] = "round",     [FIELD_RESULT] = "result", [FIELD_REASON] = "reason",
    [FIELD_FORMAT] = "format",   [FIELD_RANKS] = "ranks",   [FIELD_DIAGRAM] = "diagram",
    [FIELD_PAIRING] = "pairing", [FIELD_SHOWN] = "shown",
};

enum pgn_field_name pgn_field_of(const struct pgn_token *token)
{
    if (token->type == PGN_RESULT)
        return FIELD_RESULT;
    enum pgn_field_name field = 0;
    while (field < FIELD_COUNT && strcmp(names[field], token->tag.name) != 0)
        field++;
    return field;
}

static bool is_unknown(const char *value)
{
    return !value[0] || strcmp(value, "?") == 0 || strcmp(value, "????.??.??") == 0;
}

static bool differs(const struct pgn_field *field, const struct pgn_token *token)
{
    return field->value[0] && !is_unknown(token->tag.value) && strcmp(field->value, token->tag.value) != 0;
}

static bool is_player(enum pgn_field_name name)
{
    return name == FIELD_RED || name == FIELD_BLACK;
}

/* Of one label the later value stands, and of two labels that of the better. */
void pgn_set_field(struct pgn_header *header, const struct pgn_token *token)
{
    enum pgn_field_name name = pgn_field_of(token);
    if (name == FIELD_COUNT)
        return;
    struct pgn_field *field = &header->fields[name];
    bool is_bare = token->type == PGN_RESULT;
    const char *value = is_bare ? token->word : token->tag.value;
    int rank = is_bare ? -1 : token->tag.rank;
    if (field->value[0] && (is_unknown(value) || (rank > field->rank && name != FIELD_RESULT)))
        return;
    if (name == FIELD_RESULT && field->value[0])
        header->earlier_result = *field;
    *field = (struct pgn_field){.given = true, .rank = rank, .place = token->start};
    if (!is_unknown(value))
        memcpy(field->value, value, strlen(value) + 1);
}

/* The labels that have come again, each with the place where the next game would begin. */
struct repeats {
    const char *places[FIELD_COUNT];
    enum pgn_field_name last_field;
};

/* For a label that comes again: where the next game begins, or NULL if this may be the same game still. */
static const char *find_next_game(struct repeats *repeats, const struct pgn_header *header,
                                  const struct pgn_token *token, const char *paragraph)
{
    enum pgn_field_name name = pgn_field_of(token);
    const struct pgn_field *field = &header->fields[name];
    bool stands_apart = paragraph > field->place.at;
    if (name == repeats->last_field && !stands_apart)
        return NULL;
    const char *place = repeats->places[name] = stands_apart ? paragraph : token->start.at;
    if (stands_apart && token->type == PGN_TAG)
        return place;
    if (!is_player(name) && name != FIELD_RESULT)
        return NULL;
    int count = 0;
    for (int other = 0; other < FIELD_COUNT; other++) {
        const char *repeat = repeats->places[other];
        if (repeat && repeat > field->place.at) {
            count++;
            place = repeat < place ? repeat : place;
        }
    }
    return count > 1 || (is_player(name) && differs(field, token)) ? place : NULL;
}

/* Two labels may well give two dates, or a team and its player, but not two starts. */
static bool contradicts(const struct pgn_header *header, const struct pgn_token *token, const char *paragraph)
{
    enum pgn_field_name name = pgn_field_of(token);
    const struct pgn_field *field = &header->fields[name];
    bool is_stranger = is_player(name) && paragraph > field->place.at &&
                       !strstr(field->value, token->tag.value) && !strstr(token->tag.value, field->value);
    return name != FIELD_RESULT && differs(field, token) &&
           (field->rank == token->tag.rank || name == FIELD_FEN || is_stranger);
}

/* After tags, only words such as 红先胜 directly before the moves are a field. PGN's own results end a game.
 */
static bool next_field(struct text_lines *lines, const struct pgn_header *header, struct pgn_token *token)
{
    if (header->has_tags) {
        struct record_reader rest = lines->reader;
        pgn_next_token(&rest, token);
        bool is_words = token->type == PGN_RESULT && (token->word[0] & 0x80) && !rest.lenient;
        enum pgn_token_type next = is_words ? pgn_next_type(rest) : PGN_END;
        if (token->type != PGN_TAG && token->type != PGN_HEADING && next != PGN_NUMBER && next != PGN_MOVE)
            return false;
        if (token->type == PGN_TAG && token->start.line <= lines->last_line + 1) {
            lines->reader = rest;
            lines->last_line = rest.line;
            return true;
        }
    }
    return text_next_field(lines, token);
}

/* Reads the fields that begin before `end`. Returns where the next game begins, if it has met that. */
static const char *gather(struct record_reader *reader, bool is_first, const char *end,
                          struct pgn_header *header)
{
    struct text_lines lines = text_lines_from(*reader, reader->line);
    struct repeats repeats = {.last_field = FIELD_COUNT};
    struct pgn_field *result = &header->fields[FIELD_RESULT];
    struct pgn_token token;
    *header = (struct pgn_header){0};
    lines.expects_moves = is_first;
    for (;; *reader = lines.reader) {
        bool found = next_field(&lines, header, &token);
        bool is_empty = !header->has_tags && !header->has_headings;
        /* A result by itself, in a paragraph before the game, is none of the game's. */
        if (is_empty && result->given && (token.type == PGN_TAG || lines.paragraph_start > result->place.at))
            *result = header->earlier_result = (struct pgn_field){0};
        if (!found && is_empty)
            *reader = token.start;
        if (!found || token.start.at >= end) {
            header->ends_file = token.type == PGN_END;
            return NULL;
        }
        enum pgn_field_name name = pgn_field_of(&token);
        if (name != FIELD_COUNT && token.type != PGN_RESULT && header->fields[name].given &&
            !reader->lenient) {
            const struct pgn_field *field = &header->fields[name];
            const char *next_game = field->rank == token.tag.rank && end == reader->end
                                        ? find_next_game(&repeats, header, &token, lines.paragraph_start)
                                        : NULL;
            if (next_game)
                return next_game;
            if (contradicts(header, &token, lines.paragraph_start)) {
                header->contradicted_line = field->place.line;
                header->contradiction = token.start;
            }
        }
        if (is_empty)
            header->start = token.start;
        header->has_tags = header->has_tags || token.type == PGN_TAG;
        header->has_headings = header->has_headings || token.type == PGN_HEADING;
        lines.expects_moves = lines.expects_moves || header->has_headings;
        pgn_set_field(header, &token);
        repeats.last_field = name;
    }
}

void pgn_read_header(struct record_reader *reader, bool is_first, struct pgn_header *header)
{
    struct record_reader start = *reader;
    const char *next_game = gather(reader, is_first, reader->end, header);
    if (next_game) {
        *reader = start;
        gather(reader, is_first, next_game, header);
    }
}

bool pgn_header_is_game(const struct pgn_header *header)
{
    const struct pgn_field *fields = header->fields;
    return header->has_tags ||
           fields[FIELD_RED].given + fields[FIELD_BLACK].given + fields[FIELD_RESULT].given >= 2;
}

static bool is_reason(const char *text)
{
    return strlen(text) < RECORD_REASON_SIZE && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz_")];
}

/* A record has the two as one text, which goes to the minute unless the seconds say more. */
static void add_time(char date[RECORD_TEXT_SIZE], const char *time)
{
    size_t length = strlen(time);
    if (strlen(date) != strlen("2026.08.04") || length != strlen("14:00:00") ||
        strspn(time, "0123456789:") != length)
        return;
    size_t used = strlen(date);
    snprintf(date + used, RECORD_TEXT_SIZE - used, strcmp(time + 5, ":00") == 0 ? " %.5s" : " %.8s", time);
}

void pgn_copy_header(const struct pgn_header *header, struct record *record)
{
    const struct {
        enum pgn_field_name field;
        char *text;
    } texts[] = {
        {FIELD_RED, record->players[SIDE_RED]},
        {FIELD_BLACK, record->players[SIDE_OTHER]},
        {FIELD_EVENT, record->event},
        {FIELD_ROUND, record->round},
        {FIELD_SITE, record->place},
        {FIELD_DATE, record->date},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (!texts[i].text[0])
            memcpy(texts[i].text, header->fields[texts[i].field].value, RECORD_TEXT_SIZE);
    add_time(record->date, header->fields[FIELD_TIME].value);
    const char *reason = header->fields[FIELD_REASON].value;
    if (reason[0] && is_reason(reason))
        memcpy(record->reason, reason, strlen(reason) + 1);
}
