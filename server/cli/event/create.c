#include "common/command/text_file.h"
#include "common/json/copy.h"
#include "common/json/write.h"
#include "server/cli/event/print.h"
#include "server/cli/event/where_flag.h"
#include "server/cli/event_flags.h"
#include "server/cli/settings_flags.h"

enum { DEFINITION_FILE_LIMIT = 1024 * 1024 };

static const struct flag file_flags[] = {
    {"file", "FILE", "more fields as a JSON object, such as \"stages\" with settings of their own"},
    {0},
};

static const struct flag seeding_flags[] = {
    {"seed-from", "ID", "take the teams of this finished ladder, seeded by their ranks"},
    {"top", "N", "take only the first N seeds"},
    {0},
};

static bool write_seeding(const struct arguments *arguments, struct text *body)
{
    int64_t ladder = 0, top = 0;
    if (!flag_whole(arguments, "seed-from", 1, JSON_MAX_WHOLE, &ladder) ||
        !flag_whole(arguments, "top", 2, MAX_ENTRANTS, &top))
        return false;
    if (ladder)
        json_number(body, "seed_from", ladder);
    if (top)
        json_number(body, "top", top);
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
    return where_flags_write(arguments, body) && write_seeding(arguments, body) &&
           event_flags_write(arguments, body) && settings_flags_write(arguments, body);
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
        problem_format(problem, PROBLEM_INVALID, "%s: %s", path, problem->sentence.text);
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
    .flags = {format_flags, where_flags, seeding_flags, file_flags, play_flags,
              option_flags_of[OF_TOURNAMENT], option_flags_of[OF_STAGE], option_flags_of[OF_LADDER],
              option_flags_of[OF_SPRT], settings_flags, client_flags},
    .headings = (const char *const[]){"The kind of event", "Its teams", "Its seeds", "From a file",
                                      "For a tournament: who plays",
                                      "For a tournament: its draw, order of play and prizes",
                                      "For a tournament: its stages", "For --format ladder",
                                      "For --format sprt", "For the matches of any event", "The server"},
    .run = run,
};
