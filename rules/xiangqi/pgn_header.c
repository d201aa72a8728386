/* Nothing marks the end of a game that has neither moves nor a result. It shows when a tag comes again. */
#include "rules/xiangqi/pgn_header.h"

#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/pgn_cursor.h"

static const char *const names[FIELD_COUNT] = {
    [FIELD_RED] = "red",       [FIELD_BLACK] = "black",     [FIELD_RED_NAME] = "redname",
    [FIELD_FEN] = "fen",       [FIELD_GAME] = "game",       [FIELD_BLACK_NAME] = "blackname",
    [FIELD_TITLE] = "title",   [FIELD_EVENT] = "event",     [FIELD_SITE] = "site",
    [FIELD_DATE] = "date",     [FIELD_TIME] = "time",       [FIELD_ROUND] = "round",
    [FIELD_RESULT] = "result", [FIELD_REASON] = "reason",   [FIELD_FORMAT] = "format",
    [FIELD_RANKS] = "ranks",   [FIELD_DIAGRAM] = "diagram",
};

/* Where the next game may begin. */
struct boundaries {
    /* For each field, the tag after it that has the most lines before it without one. */
    struct {
        const char *at;
        int lines;
    } gaps[FIELD_COUNT];
    const char *first_repeat;
    int first_repeated;
    int first_field, last_field; /* in the order of the file */
    int field_count;
};

/* FIELD_COUNT for a tag that is of no use here. */
static int field_of(const struct pgn_tag *tag)
{
    if (strcmp(tag->name, "white") == 0)
        return FIELD_RED;
    int field = 0;
    while (field < FIELD_COUNT && strcmp(names[field], tag->name) != 0)
        field++;
    return field;
}

static bool is_unknown(const char *value)
{
    return !value[0] || strcmp(value, "?") == 0 || strcmp(value, "????.??.??") == 0;
}

static bool next_in_header(struct record_reader *reader, const struct pgn_header *header,
                           struct pgn_token *token)
{
    for (;; pgn_skip_line(reader)) {
        pgn_next_token(reader, token);
        if (token->type == PGN_TAG || token->type == PGN_HEADING)
            return true;
        bool is_prose =
            token->type == PGN_OTHER || (token->type == PGN_NUMBER && pgn_next_type(*reader) != PGN_MOVE);
        if (header->has_tags || !header->has_headings || !is_prose)
            return false;
    }
}

static void note_gap(struct boundaries *boundaries, const struct pgn_header *header, const char *at,
                     int lines)
{
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (header->fields[field].given && lines > 0 && lines >= boundaries->gaps[field].lines) {
            boundaries->gaps[field].at = at;
            boundaries->gaps[field].lines = lines;
        }
    }
}

/* For a field that comes again: where the next game begins, or NULL if this may be one tag written twice. */
static const char *find_next_game(struct boundaries *boundaries, const struct pgn_header *header, int field,
                                  const struct pgn_token *token)
{
    if (boundaries->gaps[field].at)
        return boundaries->gaps[field].at;
    if (!boundaries->first_repeat) {
        boundaries->first_repeat = token->start.at;
        boundaries->first_repeated = field;
    }
    const char *before = header->fields[field].value;
    bool tells_games_apart = field == FIELD_RED || field == FIELD_BLACK || field == FIELD_FEN;
    bool differs = before[0] && !is_unknown(token->tag.value) && strcmp(before, token->tag.value) != 0;
    bool starts_over = field == boundaries->first_field && field != boundaries->last_field;
    if (field != boundaries->first_repeated || starts_over || (tells_games_apart && differs))
        return boundaries->first_repeat;
    return NULL;
}

static void set_field(struct pgn_header *header, int name, const struct pgn_token *token)
{
    struct pgn_field *field = &header->fields[name];
    field->given = true;
    if (is_unknown(token->tag.value))
        return;
    if (name == FIELD_RESULT && field->value[0])
        header->earlier_result = *field;
    field->place = token->start;
    memcpy(field->value, token->tag.value, sizeof field->value);
}

/* Reads the tags that begin before `end`. Returns where the next game begins, if it has met that. */
static const char *gather(struct record_reader *reader, const char *end, struct pgn_header *header)
{
    struct boundaries boundaries = {0};
    *header = (struct pgn_header){0};
    struct pgn_token token;
    for (struct record_reader rest = *reader; next_in_header(&rest, header, &token) && token.start.at < end;
         *reader = rest) {
        /* Headings before tags are a title or the last game's footer. */
        if (token.type == PGN_TAG && !header->has_tags) {
            *header = (struct pgn_header){.has_tags = true};
            boundaries = (struct boundaries){0};
        }
        header->has_headings = header->has_headings || token.type == PGN_HEADING;
        note_gap(&boundaries, header, token.start.at, token.start.line - reader->line - 1);
        int field = field_of(&token.tag);
        if (field == FIELD_COUNT)
            continue;
        bool repeats = header->fields[field].given && !reader->lenient;
        const char *next_game = repeats ? find_next_game(&boundaries, header, field, &token) : NULL;
        if (next_game)
            return next_game;
        set_field(header, field, &token);
        if (boundaries.field_count++ == 0)
            boundaries.first_field = field;
        boundaries.last_field = field;
    }
    return NULL;
}

void pgn_read_header(struct record_reader *reader, struct pgn_header *header)
{
    struct record_reader start = *reader;
    const char *next_game = gather(reader, reader->end, header);
    if (next_game) {
        *reader = start;
        gather(reader, next_game, header);
    }
}

bool pgn_header_names_player(const struct pgn_header *header)
{
    const struct pgn_field *fields = header->fields;
    return fields[FIELD_RED].given || fields[FIELD_BLACK].given || fields[FIELD_RED_NAME].given ||
           fields[FIELD_BLACK_NAME].given;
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
        {FIELD_RED_NAME, record->players[SIDE_RED]},
        {FIELD_BLACK_NAME, record->players[SIDE_OTHER]},
        {FIELD_RED, record->players[SIDE_RED]},
        {FIELD_BLACK, record->players[SIDE_OTHER]},
        {FIELD_EVENT, record->event},
        {FIELD_ROUND, record->round},
        {FIELD_SITE, record->place},
        {FIELD_DATE, record->date},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (header->fields[texts[i].field].value[0])
            memcpy(texts[i].text, header->fields[texts[i].field].value, RECORD_TEXT_SIZE);
    add_time(record->date, header->fields[FIELD_TIME].value);
    const char *reason = header->fields[FIELD_REASON].value;
    if (reason[0] && is_reason(reason))
        memcpy(record->reason, reason, strlen(reason) + 1);
}
