#include <stdio.h>
#include <string.h>

#include "common/command/text_file.h"
#include "common/json/copy.h"
#include "common/json/write.h"
#include "common/text/alloc.h"
#include "server/cli/event/print.h"
#include "server/cli/settings_flags.h"
#include "server/cli/strength.h"

enum { DEFINITION_FILE_LIMIT = 1024 * 1024 };

/* Each but the last is the API's field of that name. Its value's name tells its type: N is a number, TIME
 * milliseconds, and one with a comma a list. */
static const struct flag flags[] = {
    {"format", "F", "round_robin, single_elimination, double_elimination, swiss, groups, ladder or sprt"},
    {"preset", "P", "ccgc-2012, ccgc, ccgc-xiangqi or one-day; other flags override it"},
    {"final", "F", "the format of a second stage (after groups: single_elimination)"},
    {"groups", "N", "how many groups (one for every six teams)"},
    {"advance", "N", "how many go on from each group (2)"},
    {"cycles", "N", "how often the teams of a round robin meet (1)"},
    {"rounds", "N", "the rounds of a Swiss (as many as a knockout would have)"},
    {"third-place", NULL, "play for third place in single elimination"},
    {"points", "W,D,L", "for a win, a draw and a loss (2,1,0)"},
    {"points-by", "WHAT", "match or game (match)"},
    {"tiebreaks", "A,B",
     "of head_to_head, game_difference, wins, wins_played, buchholz, buchholz_cut1, sonneborn_berger"},
    {"prizes", "N", "play off ties for the first N places of the last stage (0)"},
    {"draw", "HOW", "seeded or random (seeded)"},
    {"draw-seed", "N", "repeat the random draw that had this seed"},
    {"kept-seeds", "N", "keep the top N seeds out of a random draw (0)"},
    {"release", "HOW", "auto, or hand to release each round yourself (auto)"},
    {"on-withdrawal", "WHAT", "keep or annul the results of a team that leaves (keep)"},
    {"rest", "TIME", "on a ladder, the least time between the starts of a team's matches (1s)"},
    {"max-games", "N", "end an sprt event after this many games, even without a verdict"},
    {"file", "FILE", "more fields as a JSON object, such as \"stages\" with settings of their own"},
    {0},
};

static void write_list(struct text *body, const char *key, const char *list)
{
    struct text item = {0};
    json_open_array(body, key);
    for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
        int64_t number;
        text_cut(&item, 0);
        text_add_bytes(&item, list, strcspn(list, ", "));
        list += item.length;
        if (read_whole(item.data, &number))
            json_number(body, NULL, number);
        else
            json_string(body, NULL, item.data);
    }
    json_close_array(body);
    text_free(&item);
}

static bool write_flag(const struct arguments *arguments, const struct flag *flag, struct text *body)
{
    char key[32];
    int64_t number = 0;
    bool is_time = flag->value && strcmp(flag->value, "TIME") == 0;
    snprintf(key, sizeof key, "%s%s", flag->name, is_time ? "_ms" : "");
    for (char *dash; (dash = strchr(key, '-'));)
        *dash = '_';
    if (!flag->value)
        json_bool(body, key, true);
    else if (strchr(flag->value, ','))
        write_list(body, key, flag_text(arguments, flag->name, ""));
    else if (!is_time && strcmp(flag->value, "N") != 0)
        json_string(body, key, flag_text(arguments, flag->name, ""));
    else if (is_time ? flag_duration(arguments, flag->name, &number)
                     : flag_whole(arguments, flag->name, 0, JSON_MAX_WHOLE, &number))
        json_number(body, key, number);
    else
        return false;
    return true;
}

static bool write_flags(const struct arguments *arguments, struct text *body)
{
    json_string(body, "name", arguments->operands[0]);
    if (arguments->operand_count > 1) {
        json_open_array(body, "teams");
        for (int i = 1; i < arguments->operand_count; i++)
            json_string(body, NULL, arguments->operands[i]);
        json_close_array(body);
    }
    for (const struct flag *flag = flags; flag[1].name; flag++)
        if (flag_given(arguments, flag->name) && !write_flag(arguments, flag, body))
            return false;
    return sprt_flags_write(arguments, body) && settings_flags_write(arguments, body);
}

/* NULL on a problem; an empty object without --file. */
static cJSON *read_file_fields(const struct arguments *arguments, struct problem *problem)
{
    const char *path = flag_text(arguments, "file", NULL);
    struct text json = {0};
    cJSON *fields = NULL;
    if (!path)
        return cJSON_CreateObject();
    if (read_text_file(arguments, path, DEFINITION_FILE_LIMIT, &json, problem) &&
        !(fields = json_parse(text_string(&json), json.length, problem)))
        problem_set(problem, PROBLEM_INVALID, "%s: %s", path, problem->message);
    text_free(&json);
    return fields;
}

/* Closes the body, with those of the file's fields that the command line has not given. */
static void add_file_fields(struct text *body, const cJSON *fields)
{
    json_close(body);
    cJSON *given = cJSON_Parse(body->data);
    text_cut(body, body->length - 1);
    for (const cJSON *field = fields->child; field; field = field->next)
        if (!json_member(given, field->string))
            json_copy(body, field->string, field);
    json_close(body);
    cJSON_Delete(given);
}

static int run(const struct arguments *arguments)
{
    struct text body = {0};
    json_open(&body, NULL);
    if (!write_flags(arguments, &body)) {
        text_free(&body);
        return EXIT_USAGE;
    }
    struct client client;
    cJSON *fields = client_open(&client, arguments) ? read_file_fields(arguments, &client.problem) : NULL;
    const char *rules = json_get_string(fields, "rules");
    bool done = fields && settings_flags_send_openings(arguments, rules[0] ? rules : NULL, &client, &body);
    if (done)
        add_file_fields(&body, fields);
    done = done && client_post(&client, &body, "/events");
    cJSON_Delete(fields);
    text_free(&body);
    return client_finish(&client, arguments, done, print_event_summary);
}

const struct command event_create_command = {
    .name = "event create",
    .operands = "NAME [TEAM...]",
    .least_operands = 1,
    .most_operands = -1,
    .summary = "Make a draft of an event\nName the teams in seed order, or none for every team in the order "
               "of the roster.",
    .example = "event create \"Spring Cup\" --format groups --groups 4 --third-place --clock 4m",
    .flags = {flags, sprt_flags, settings_flags, client_flags},
    .run = run,
};
