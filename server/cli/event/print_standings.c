/* The standings of a whole event, and the notes that explain a table's order and its results. */
#include "server/cli/event/print.h"

#include <stdio.h>
#include <string.h>

#include "server/cli/reply.h"
#include "server/event/formats/format.h"
#include "server/event/title.h"

static bool is_knockout(const cJSON *stage)
{
    const struct format *format = format_find(json_get_string(stage, "format"));
    return format && format->knockout;
}

static int whole(const cJSON *object, const char *key)
{
    return (int)json_get_whole(object, key);
}

/* "group B, place 1, 6 points, 3-0-0". `record` is NULL if the team did not reach the stage. */
static void add_stage_record(struct table *table, const cJSON *stage, const cJSON *record)
{
    char letters[GROUP_LETTERS_SIZE];
    struct text words = {0};
    if (record && whole(stage, "groups") > 1)
        text_format(&words, "group %s, ", group_letters(whole(record, "group"), letters));
    if (record)
        text_format(&words, "place %d, %d point%s, %d-%d-%d", whole(record, "rank"), whole(record, "points"),
                    whole(record, "points") == 1 ? "" : "s", whole(record, "won"), whole(record, "drawn"),
                    whole(record, "lost"));
    table_cell(table, text_string(&words));
    text_free(&words);
}

void print_standings(const cJSON *event)
{
    const cJSON *stages = json_member(event, "stages");
    struct table table = {0};
    bool has_knockout = false;
    printf("\n%s\n", has_word(event, "state", "finished") ? "Final standings" : "Standings so far");
    for (const char *const *heading = WORDS("rank", "team", "school", ""); *heading; heading++)
        table_cell(&table, *heading);
    for (int i = 0; i < cJSON_GetArraySize(stages); i++)
        if (is_knockout(cJSON_GetArrayItem(stages, i)))
            has_knockout = true;
        else
            table_format(&table, "stage %d", i + 1);
    if (has_knockout)
        table_cell(&table, "knockout");
    table_row(&table, WORDS("against the next"));

    for (const cJSON *row = first_of(event, "standings"); row; row = row->next) {
        table_number(&table, json_get_whole(row, "rank"));
        table_cell(&table, json_get_string(row, "team"));
        table_cell(&table, json_get_string(row, "school"));
        table_cell(&table, has_word(row, "status", "active") ? "" : json_get_string(row, "status"));
        for (int i = 0; i < cJSON_GetArraySize(stages); i++)
            if (!is_knockout(cJSON_GetArrayItem(stages, i)))
                add_stage_record(&table, cJSON_GetArrayItem(stages, i),
                                 cJSON_GetArrayItem(json_member(row, "stages"), i));
        if (has_knockout)
            table_cell(&table, json_get_string(json_member(row, "reached"), "text"));
        table_row(&table, WORDS(json_get_string(json_member(row, "lead"), "text")));
    }
    table_print(&table, stdout);
    table_free(&table);
}

void print_tiebreak_notes(const cJSON *group)
{
    for (const cJSON *row = first_of(group, "standings"); row && row->next; row = row->next) {
        const cJSON *lead = json_member(row, "lead");
        if (lead && !has_word(lead, "by", "points") && !has_word(lead, "by", "level"))
            printf("%s against %s: %s.\n", json_get_string(row, "team"), json_get_string(row->next, "team"),
                   json_get_string(lead, "text"));
    }
}

/* A forfeit has its own sign beside the score. */
static void add_mark(struct text *words, const cJSON *fixture, const char *mark)
{
    const cJSON *was = first_of(fixture, "corrected_from");
    if (strcmp(mark, "forfeit") == 0)
        return;
    if (words->length)
        text_add(words, "; ");
    if (strcmp(mark, "corrected") == 0 && was && was->next)
        text_format(words, "corrected from %d-%d", was->valueint, was->next->valueint);
    else if (strcmp(mark, "seed") == 0)
        text_add(words, "level, so the better seed goes on");
    else if (strcmp(mark, "awarded") == 0)
        text_add(words, "awarded by a ruling");
    else if (strcmp(mark, "counts_as_forfeit") == 0)
        text_add(words, "it counts as a forfeit by the team that left");
    else
        text_add(words, mark);
}

void print_result_notes(const cJSON *group)
{
    for (const cJSON *fixture = first_of(group, "fixtures"); fixture; fixture = fixture->next) {
        struct text words = {0};
        for (const cJSON *mark = first_of(fixture, "marks"); cJSON_IsString(mark); mark = mark->next)
            add_mark(&words, fixture, mark->valuestring);
        if (words.length)
            printf("Match %d, %s, %s %d-%d %s: %s.\n", whole(fixture, "match"),
                   json_get_string(json_member(fixture, "title"), "text"), json_get_string(fixture, "a"),
                   wins_of(fixture, 0), wins_of(fixture, 1), json_get_string(fixture, "b"),
                   text_string(&words));
        text_free(&words);
    }
    if (!cJSON_IsTrue(json_member(group, "knockout")))
        return;
    for (const cJSON *row = first_of(group, "standings"); row; row = row->next)
        if (has_word(row, "status", "disqualified"))
            printf("%s was disqualified, and ranks last.\n", json_get_string(row, "team"));
}
