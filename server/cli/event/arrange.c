/* The commands that arrange an event: its draw, times, tables and tiers. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "common/json/write.h"
#include "server/cli/event/print.h"
#include "server/cli/listing.h"
#include "server/cli/local_time.h"
#include "server/cli/tiers_flag.h"

/* `write` adds the body's fields, or prints a usage error and returns false. */
static int arrange(const struct arguments *arguments, const char *route,
                   bool (*write)(const struct arguments *arguments, struct text *body),
                   void (*print)(const cJSON *event))
{
    struct text body = {0};
    int64_t id;
    json_open(&body, NULL);
    if (!operand_id(arguments, EVENT_ID, &id) || !write(arguments, &body)) {
        text_free(&body);
        return EXIT_USAGE;
    }
    if (flag_given(arguments, "why"))
        json_string(&body, "why", flag_text(arguments, "why", ""));
    json_close(&body);
    struct client client;
    bool done = client_open(&client, arguments) &&
                client_post(&client, &body, "/events/%" PRId64 "/%s", id, route) &&
                fetch_whole_event(&client, id);
    text_free(&body);
    return client_finish(&client, arguments, done, print);
}

/* Whether two words of the form GROUP=TEAM name one group. */
static bool have_same_group(const char *one, const char *other)
{
    return strncmp(one, other, strcspn(one, "=") + 1) == 0;
}

static void write_group(char **first, struct text *body)
{
    struct text group = {0};
    text_add_bytes(&group, *first, strcspn(*first, "="));
    json_open_array(body, group.data);
    for (char **word = first; *word; word++)
        if (have_same_group(*first, *word))
            json_string(body, NULL, *word + group.length + 1);
    json_close_array(body);
    text_free(&group);
}

static bool write_draw(const struct arguments *arguments, struct text *body)
{
    char **words = arguments->operands + 1;
    json_open(body, "groups");
    for (char **word = words; *word; word++) {
        size_t letters = strspn(*word, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
        if (letters == 0 || (*word)[letters] != '=') {
            usage_error(arguments, "\"%s\" names no group; write the group's letter first, as in A=Alpha",
                        *word);
            return false;
        }
        char **first = words;
        while (!have_same_group(*first, *word))
            first++;
        if (first == word)
            write_group(first, body);
    }
    json_close(body);
    return true;
}

static bool write_start(const struct arguments *arguments, struct text *body)
{
    int64_t stage = 1;
    if (!write_whole_operand(arguments, "round", "a round", 1, body) ||
        !flag_whole(arguments, "stage", 1, INT_MAX, &stage))
        return false;
    json_number(body, "stage", stage);
    return local_time_write(arguments, arguments->operands[2], "starts_at", body);
}

static bool write_finish_time(const struct arguments *arguments, struct text *body)
{
    return local_time_write(arguments, arguments->operands[1], "finishes_at", body);
}

static bool write_first_table(const struct arguments *arguments, struct text *body)
{
    return write_whole_operand(arguments, "first_table", "a table", 1, body);
}

static bool write_tiers(const struct arguments *arguments, struct text *body)
{
    const char *tiers = arguments->operands[1];
    bool limits = flag_given(arguments, "one-trophy-per-school"), frees = flag_given(arguments, "any-school");
    if ((limits && frees) || (!tiers && !limits && !frees)) {
        usage_error(arguments, "give the tiers, or one of --one-trophy-per-school and --any-school");
        return false;
    }
    if (limits || frees)
        json_bool(body, "one_trophy_per_school", limits);
    return !tiers || tiers_flag_write(arguments, strcmp(tiers, "none") == 0 ? "" : tiers, body);
}

static void print_tiers(const cJSON *event)
{
    for (const cJSON *tier = first_of(event, "tiers"); tier; tier = tier->next) {
        const cJSON *percent = json_member(tier, "percent");
        printf("%s: %g%s\n", json_get_string(tier, "name"),
               cJSON_GetNumberValue(percent ? percent : json_member(tier, "count")), percent ? "%" : "");
    }
    puts(cJSON_IsTrue(json_member(event, "one_trophy_per_school")) ? "A school can win only one trophy."
                                                                   : "The trophies go to the first three.");
}

static int run_draw(const struct arguments *arguments)
{
    return arrange(arguments, "draw", write_draw, print_event);
}

static int run_schedule(const struct arguments *arguments)
{
    return arrange(arguments, "schedule", write_start, print_timetable);
}

static int run_finish_time(const struct arguments *arguments)
{
    return arrange(arguments, "finish-time", write_finish_time, print_event_summary);
}

static int run_first_table(const struct arguments *arguments)
{
    return arrange(arguments, "first-table", write_first_table, print_timetable);
}

static int run_tiers(const struct arguments *arguments)
{
    return arrange(arguments, "tiers", write_tiers, print_tiers);
}

const struct command event_draw_command = {
    .name = "event draw",
    .operands = "ID [GROUP=TEAM...]",
    .least_operands = 1,
    .most_operands = -1,
    .summary = "Put seeds, or all teams after a draw by hand, in the groups of a draft\n"
               "Each group has them in the order given. The other teams are drawn around them.\n"
               "It replaces what was put before. An event without groups has only A.",
    .example = "event draw 1 A=Alpha B=Beta B=Gamma",
    .flags = {routine_why_flags, client_flags},
    .run = run_draw,
};

static const struct flag schedule_flags[] = {{"stage", "N", "the stage of that round (1)"}, {0}};

const struct command event_schedule_command = {
    .name = "event schedule",
    .operands = "ID ROUND TIME|none",
    .least_operands = 3,
    .most_operands = 3,
    .summary = "Give a round its start time, before which no bot is called\n"
               "The time is this computer's: 14:30 for today, or \"2026-05-16 14:30\".",
    .example = "event schedule 1 2 14:30",
    .flags = {schedule_flags, routine_why_flags, client_flags},
    .run = run_schedule,
};

const struct command event_finish_time_command = {
    .name = "event finish-time",
    .operands = "ID TIME|none",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Set the time at which a ladder finishes by itself\n"
               "The time is this computer's: 18:00 for today, or \"2026-05-16 18:00\".",
    .example = "event finish-time 1 18:00",
    .flags = {routine_why_flags, client_flags},
    .run = run_finish_time,
};

const struct command event_first_table_command = {
    .name = "event first-table",
    .operands = "ID TABLE",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Give the matches of each round the tables from that number on",
    .example = "event first-table 1 21",
    .flags = {routine_why_flags, client_flags},
    .run = run_first_table,
};

static const struct flag tiers_flags[] = {
    {"one-trophy-per-school", NULL, "pass a school's second trophy down to the next team"},
    {"any-school", NULL, "give the trophies to the first three, whatever their schools"},
    {0},
};

const struct command event_tiers_command = {
    .name = "event tiers",
    .operands = "ID [NAME=SIZE,...|none]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Change an event's classes of prizes, or its rule on trophies",
    .example = "event tiers 1 Gold=15%,Silver=6",
    .flags = {tiers_flags, routine_why_flags, client_flags},
    .run = run_tiers,
};
