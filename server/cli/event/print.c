#include "server/cli/event/print.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/clock.h"
#include "common/text/alloc.h"
#include "common/text/period.h"
#include "common/text/units.h"
#include "server/cli/reply.h"
#include "server/event/formats/format.h"
#include "server/event/title.h"

/* A wider cross table would not fit a screen. */
enum { MOST_CROSS_COLUMNS = 24 };

static void print_and_free(struct table *table)
{
    table_print(table, stdout);
    table_free(table);
}

static void print_estimate(const cJSON *event)
{
    const cJSON *estimate = json_member(event, "estimate");
    millis typical = json_get_whole(estimate, "typical_ms");
    char usual[DURATION_SIZE], worst[DURATION_SIZE], finish[DATE_SIZE];
    if (!typical)
        return;
    printf("; typically %s%s, at worst %s", write_duration(typical, usual),
           has_word(event, "state", "draft") ? "" : " more",
           write_duration(json_get_whole(estimate, "worst_ms"), worst));
    if (has_word(event, "state", "running"))
        printf("; expected finish %s",
               write_local_date(date_now() + typical, "%a %H:%M", finish, sizeof finish));
}

static void print_finish_time(const cJSON *event)
{
    struct period finish;
    char date[DATE_SIZE];
    if (!json_member(event, "ended_at") && read_period(json_get_string(event, "finishes_at"), &finish))
        printf("; finishes at %s", write_local_date(finish.start, "%Y-%m-%d %H:%M", date, sizeof date));
}

static void print_next_round(const cJSON *event)
{
    const cJSON *next = json_member(event, "next_round");
    if (!next)
        return;
    printf("The next round waits for `arbiter event release %lld", (long long)json_get_whole(event, "id"));
    if (cJSON_GetArraySize(json_member(event, "stages")) > 1)
        printf(" --stage %lld", (long long)json_get_whole(next, "stage"));
    printf(" --round %lld`.\n", (long long)json_get_whole(next, "round"));
}

static void print_suspended(const cJSON *event)
{
    const cJSON *first = first_of(event, "suspended");
    if (!first)
        return;
    printf("These matches are suspended until an earlier result is known again:");
    for (const cJSON *match = first; match; match = match->next)
        printf(" %.0f%s", cJSON_GetNumberValue(match), match->next ? "," : ".\n");
}

void print_event_summary(const cJSON *event)
{
    long long id = json_get_whole(event, "id");
    printf("Event %lld, %s: %s", id, json_get_string(event, "name"), json_get_string(event, "state"));
    print_estimate(event);
    print_finish_time(event);
    putchar('\n');
    for (const cJSON *warning = first_of(event, "warnings"); warning; warning = warning->next)
        printf("Warning: %s.\n", json_get_string(warning, "message"));
    if (has_word(event, "state", "draft"))
        printf("`arbiter event show %lld` shows the draw, and `arbiter event start %lld` starts it.\n", id,
               id);
    print_next_round(event);
    print_suspended(event);
}

/* The team's line in the table, from 1, or 0. */
static int line_of(const cJSON *group, const char *team)
{
    int line = 1;
    for (const cJSON *row = first_of(group, "standings"); row; row = row->next) {
        if (has_word(row, "team", team))
            return line;
        line++;
    }
    return 0;
}

static void add_result(struct text *cell, const cJSON *fixture, int side)
{
    if (cJSON_GetArraySize(json_member(fixture, "score")) != 2) {
        text_add(cell, ".");
        return;
    }
    text_format(cell, "%d-%d%s", wins_of(fixture, side), wins_of(fixture, !side),
                !has_word(fixture, "state", "finished")         ? "*"
                : cJSON_IsTrue(json_member(fixture, "forfeit")) ? "f"
                                                                : "");
}

/* A cell for each line and column. The columns are the opponents, or in a Swiss the rounds. */
static struct text *cross_cells(const cJSON *group, bool by_round, int columns)
{
    const cJSON *rows = json_member(group, "standings");
    struct text *cells = must_alloc((size_t)cJSON_GetArraySize(rows) * (size_t)columns, sizeof *cells);
    for (const cJSON *fixture = first_of(group, "fixtures"); fixture; fixture = fixture->next) {
        int lines[2] = {line_of(group, json_get_string(fixture, "a")),
                        line_of(group, json_get_string(fixture, "b"))};
        for (int side = 0; side < 2 && has_word(fixture, "bracket", "main"); side++) {
            int column = by_round ? (int)json_get_whole(fixture, "round") : lines[!side];
            if (!lines[side] || column < 1 || column > columns)
                continue;
            struct text *cell = &cells[(lines[side] - 1) * columns + column - 1];
            if (by_round)
                text_format(cell, lines[!side] ? "#%d" : "bye", lines[!side]);
            if (lines[!side] && cell->length)
                text_add_char(cell, ' ');
            if (lines[!side])
                add_result(cell, fixture, side);
        }
    }
    return cells;
}

static void add_note(struct table *table, const cJSON *row)
{
    if (!has_word(row, "status", "active"))
        table_cell(table, json_get_string(row, "status"));
    else if (cJSON_IsTrue(json_member(row, "advances")))
        table_cell(table, "advances");
    table_end_row(table);
}

static int count_paired_rounds(const cJSON *group)
{
    int rounds = 0;
    for (const cJSON *fixture = first_of(group, "fixtures"); fixture; fixture = fixture->next)
        if (has_word(fixture, "bracket", "main") && json_member(fixture, "a"))
            rounds = (int)json_get_whole(fixture, "round");
    return rounds;
}

static void print_cross_table(const cJSON *group)
{
    const cJSON *rows = json_member(group, "standings");
    const struct format *format = format_find(json_get_string(group, "format"));
    bool by_round = format && format->paired;
    int columns = by_round ? count_paired_rounds(group) : cJSON_GetArraySize(rows), line = 0;
    struct table table = {0};
    if (columns > MOST_CROSS_COLUMNS)
        columns = 0;
    struct text *cells = cross_cells(group, by_round, columns);

    table_cell(&table, "#");
    table_cell(&table, "team");
    for (int column = 1; column <= columns; column++)
        table_format(&table, by_round ? "round %d" : "#%d", column);
    table_cell(&table, "points");
    for (const cJSON *tiebreak = first_of(rows->child, "tiebreaks"); tiebreak; tiebreak = tiebreak->next)
        table_cell(&table, tiebreak->string);
    table_row(&table, WORDS("rank"));
    for (const cJSON *row = first_of(group, "standings"); row; row = row->next) {
        table_number(&table, line + 1);
        table_cell(&table, json_get_string(row, "team"));
        for (struct text *cell = &cells[line * columns]; cell < &cells[(line + 1) * columns]; cell++) {
            table_cell(&table, text_string(cell));
            text_free(cell);
        }
        table_number(&table, json_get_whole(row, "points"));
        for (const cJSON *tiebreak = first_of(row, "tiebreaks"); tiebreak; tiebreak = tiebreak->next)
            table_number(&table, (int64_t)tiebreak->valuedouble);
        table_number(&table, json_get_whole(row, "rank"));
        add_note(&table, row);
        line++;
    }
    free(cells);
    print_and_free(&table);
}

static void print_play_offs(const cJSON *group)
{
    struct table table = {0};
    const cJSON *fixtures = json_member(group, "fixtures");
    char room[SLOT_LABEL_SIZE];
    for (const cJSON *fixture = first_of(group, "fixtures"); fixture; fixture = fixture->next) {
        struct text result = {0};
        if (!has_word(fixture, "bracket", "play_off"))
            continue;
        add_result(&result, fixture, 0);
        table_format(&table, "Play-off for place %d:", (int)json_get_whole(fixture, "place"));
        table_cell(&table, slot_label(fixtures, fixture, 0, room));
        table_row(&table, WORDS(text_string(&result), slot_label(fixtures, fixture, 1, room)));
        text_free(&result);
    }
    print_and_free(&table);
}

static void print_group(const cJSON *event, const cJSON *group)
{
    const cJSON *stages = json_member(event, "stages");
    int number = (int)json_get_whole(group, "stage");
    char letters[GROUP_LETTERS_SIZE];
    putchar('\n');
    if (cJSON_GetArraySize(stages) > 1)
        printf("Stage %d, ", number);
    for (const char *letter = json_get_string(group, "format"); *letter; letter++)
        putchar(*letter == '_' ? ' ' : *letter);
    if (json_get_whole(cJSON_GetArrayItem(stages, number - 1), "groups") > 1)
        printf(", group %s", group_letters((int)json_get_whole(group, "group"), letters));
    putchar('\n');
    if (cJSON_IsTrue(json_member(group, "knockout")))
        print_brackets(json_member(group, "fixtures"));
    else if (first_of(group, "standings"))
        print_cross_table(group);
    else
        puts("Its teams are not yet known.");
    print_play_offs(group);
    print_result_notes(group);
    if (!cJSON_IsTrue(json_member(group, "knockout")))
        print_tiebreak_notes(group);
}

static void print_draw(const cJSON *event)
{
    int placed = 0, drawn = 0;
    for (const cJSON *entry = first_of(event, "entries"); entry; entry = entry->next) {
        if (json_member(entry, "placed_group"))
            placed++;
        else
            drawn++;
    }
    if (placed)
        printf("The organiser put %d of the teams in their groups.\n", placed);
    if (drawn && json_member(event, "draw_seed"))
        printf("Drawn at random with seed %lld.\n", (long long)json_get_whole(event, "draw_seed"));
}

void print_event(const cJSON *event)
{
    const cJSON *groups = json_member(event, "tables");
    print_event_summary(event);
    if (!first_of(event, "stages"))
        print_ratings(event);
    print_draw(event);
    for (const cJSON *group = first_of(event, "tables"); group; group = group->next)
        print_group(event, group);
    /* A lone cross table is the standings already. */
    if (!has_word(event, "state", "draft") &&
        (cJSON_GetArraySize(groups) > 1 || cJSON_IsTrue(json_member(first_of(event, "tables"), "knockout"))))
        print_standings(event);
}
