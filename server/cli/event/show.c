/* The commands that read events. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/os/file.h"
#include "server/cli/event/print.h"
#include "server/cli/listing.h"
#include "server/referee/facts.h"
#include "server/views/spreadsheet.h"

static void print_events(const cJSON *reply)
{
    struct table table = {0};
    table_row(&table, WORDS("id", "event", "format", "rules", "state"));
    const cJSON *event;
    cJSON_ArrayForEach(event, json_member(reply, "items"))
    {
        table_number(&table, json_get_whole(event, "id"));
        table_row(&table, WORDS(json_get_string(event, "name"), json_get_string(event, "format"),
                                json_get_string(event, json_member(event, "game") ? "game" : "rules"),
                                json_get_string(event, "state")));
    }
    table_print(&table, stdout);
    table_free(&table);
}

static int run_list(const struct arguments *arguments)
{
    return run_listing(arguments, "/events", print_events);
}

bool fetch_whole_event(struct client *client, int64_t id)
{
    if (!client_get(client, "/events/%" PRId64 "/tables", id))
        return false;
    cJSON *tables = cJSON_DetachItemFromObjectCaseSensitive(client->json, "items");
    if (client_get(client, "/events/%" PRId64, id) && cJSON_AddItemToObject(client->json, "tables", tables))
        return true;
    cJSON_Delete(tables);
    return false;
}

static int show(const struct arguments *arguments, void (*print)(const cJSON *event))
{
    struct client client;
    int64_t id;
    if (!operand_id(arguments, EVENT_ID, &id))
        return EXIT_USAGE;
    bool found = client_open(&client, arguments) && fetch_whole_event(&client, id);
    return client_finish(&client, arguments, found, print);
}

static int run_show(const struct arguments *arguments)
{
    return show(arguments, print_event);
}

static int run_timetable(const struct arguments *arguments)
{
    return show(arguments, print_timetable);
}

static int run_export(const struct arguments *arguments)
{
    const char *what = arguments->operands[1], *path = flag_text(arguments, "out", NULL);
    struct client client;
    int64_t id;
    if (!operand_id(arguments, EVENT_ID, &id))
        return EXIT_USAGE;
    if (name_index(WORDS("standings", "results", "prizes", "prize-list", "grades", "archive"), what) < 0)
        return usage_error(
            arguments,
            "\"%s\" cannot be exported; use standings or results, prizes, prize-list, grades or archive",
            what);
    bool is_zip = strcmp(what, "archive") == 0;
    bool is_private = name_index(WORDS("prize-list", "grades"), what) >= 0;
    if (is_zip && !path)
        return usage_error(arguments, "the archive is a zip; name its file, as in --out cup.zip");
    const char *language = flag_text(arguments, "lang", NULL);
    if (language && !is_private && strcmp(what, "prizes") != 0)
        return usage_error(arguments,
                           "only prizes, prize-list and grades have a choice of language; leave out --lang");
    struct text query = {0};
    add_url_parameter(&query, "lang", language);
    const char *extension =
        is_zip ? "zip" : spreadsheet_extension(path ? spreadsheet_format_of(path) : SPREADSHEET_CSV);
    bool done = client_open(&client, arguments) &&
                client_get(&client, "/events/%" PRId64 "/%s.%s%s", id, what, extension, text_string(&query));
    text_free(&query);
    if (done && path)
        done =
            file_write(path, client.text.data, client.text.length, is_private ? 0600 : 0644, &client.problem);
    else if (done && !flag_given(arguments, "json"))
        fputs(text_string(&client.text), stdout);
    if (done && flag_given(arguments, "json"))
        done = client_get(&client, "/events/%" PRId64, id);
    return client_finish(&client, arguments, done, NULL);
}

const struct command event_list_command = {
    .name = "event list",
    .summary = "List the events",
    .example = "event list",
    .flags = {client_flags},
    .run = run_list,
};

const struct command event_show_command = {
    .name = "event show",
    .operands = "ID",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Show an event's cross tables or bracket, its standings and its expected finish\n"
               "In a cross table, * marks a match that is not over and f a forfeit.",
    .example = "event show 1",
    .flags = {client_flags},
    .run = run_show,
};

const struct command event_timetable_command = {
    .name = "event timetable",
    .operands = "ID",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "List an event's coming matches, with their times, tables and ids",
    .example = "event timetable 1",
    .flags = {client_flags},
    .run = run_timetable,
};

static const struct flag export_flags[] = {
    {"out", "FILE", "write to this .xlsx, .csv or .zip file, instead of CSV to standard output"},
    {"lang", "zh|en", "the language of the headings in prizes, prize-list and grades (en)"},
    {0},
};

const struct command event_export_command = {
    .name = "event export",
    .operands = "ID standings|results|prizes|prize-list|grades|archive",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Write an event's tables for a spreadsheet, or the whole of a finished event as a zip\n"
               "prize-list adds the kept columns to the prizes, and grades to the ranks and points.\n"
               "archive has the tables, records and rulings.\n"
               "With --json it prints the event, whose standings and matches say the same.",
    .example = "event export 1 standings --out standings.xlsx",
    .flags = {export_flags, client_flags},
    .run = run_export,
};
