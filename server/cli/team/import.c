#include <inttypes.h>

#include "common/command/text_file.h"
#include "common/json/write.h"
#include "common/os/file.h"
#include "server/cli/listing.h"
#include "server/cli/team/token_file.h"
#include "server/files/roster/roster_json.h"

static void print_reading(const cJSON *reply)
{
    const char *sheet = json_get_string(reply, "sheet");
    printf("Read as %s%s%s.\n", json_get_string(reply, "format"), sheet[0] ? ", sheet " : "", sheet);
    for (const cJSON *column = cJSON_GetArrayItem(json_member(reply, "columns"), 0); column;
         column = column->next)
        printf("Column %s \"%s\": %s\n", json_get_string(column, "column"),
               json_get_string(column, "heading"),
               json_member(column, "use") ? json_get_string(column, "use") : "ignored");
    for (const cJSON *note = cJSON_GetArrayItem(json_member(reply, "notes"), 0); note; note = note->next)
        printf("Note: %s\n", cJSON_IsString(note) ? note->valuestring : "");
    putchar('\n');
}

static void print_dry_run(const cJSON *reply)
{
    print_reading(reply);
    print_objects(json_member(reply, "teams"), (const char *const[]){"name", "school", "seed", NULL});
    printf("\nTeams: %d. Nothing was imported; to import them, leave out --dry-run.\n",
           cJSON_GetArraySize(json_member(reply, "teams")));
}

/* `saved_in` is the file that has the tokens, or NULL. */
static void print_import(const cJSON *reply, const char *saved_in)
{
    int64_t added = json_get_whole(reply, "added");
    print_reading(reply);
    print_objects(
        json_member(reply, "teams"),
        (const char *const[]){"name", "school", "seed", "change", added && !saved_in ? "token" : NULL, NULL});
    printf("\n%" PRId64 " added, %" PRId64 " updated, %" PRId64 " unchanged.\n", added,
           json_get_whole(reply, "updated"), json_get_whole(reply, "unchanged"));
    if (added && saved_in)
        printf(
            "The new tokens are in %s.\nTo print them, open that file under Organiser > Slips on the site.\n",
            saved_in);
    else if (added)
        puts("The tokens are shown this once. `arbiter team token` replaces one that is lost.");
}

static int dry_run(const struct arguments *arguments, const struct roster *roster)
{
    struct text out = {0};
    json_open(&out, NULL);
    json_open_array(&out, "teams");
    for (size_t i = 0; i < roster->team_count; i++) {
        json_open(&out, NULL);
        json_string(&out, "name", roster->teams[i].name);
        json_string(&out, "school", roster->teams[i].school);
        json_id(&out, "seed", roster->teams[i].seed);
        json_null(&out, "token");
        json_close(&out);
    }
    json_close_array(&out);
    json_bool(&out, "dry_run", true);
    roster_describe(&out, roster);
    json_close(&out);
    cJSON *reply = cJSON_Parse(out.data);
    if (flag_given(arguments, "json"))
        puts(out.data);
    else
        print_dry_run(reply);
    cJSON_Delete(reply);
    text_free(&out);
    return EXIT_DONE;
}

static int import(const struct arguments *arguments, const struct text *bytes)
{
    const char *out = flag_text(arguments, "out", NULL);
    const char *encoding = flag_encoding(arguments).name;
    struct text query = {0};
    if (encoding) {
        text_add(&query, "?encoding=");
        add_url_escaped(&query, encoding);
    }
    struct token_file tokens = {0};
    struct client client;
    bool done = client_open(&client, arguments) && token_file_open(&tokens, out, &client.problem) &&
                client_post(&client, bytes, "/teams/import%s", text_string(&query));
    text_free(&query);
    bool saved = done && out && token_file_add(&tokens, json_member(client.json, "teams"));
    token_file_close(&tokens);
    if (done && !flag_given(arguments, "json"))
        print_import(client.json, saved ? out : NULL);
    int status = client_finish(&client, arguments, done, NULL);
    if (done && out && !saved)
        return command_failed(
            arguments, "the teams were imported, but %s could not be written; copy the tokens from above",
            out);
    return status;
}

static int run(const struct arguments *arguments)
{
    const char *path = arguments->operands[0];
    struct text bytes = {0};
    struct roster roster;
    struct problem problem;
    int status;
    if (!file_read(path, ROSTER_MAX_BYTES, &bytes, &problem)) {
        status = command_failed(arguments, "%s", problem.sentence.text);
    } else if (!roster_read(text_string(&bytes), bytes.length, flag_encoding(arguments).name, &roster,
                            &problem)) {
        status = command_failed(arguments, "%s: %s", path, problem.sentence.text);
    } else {
        note_encoding(arguments, path,
                      (struct encoding){.name = roster.format, .assumed = roster.encoding_assumed});
        status = flag_given(arguments, "dry-run") ? dry_run(arguments, &roster) : import(arguments, &bytes);
        roster_free(&roster);
    }
    text_free(&bytes);
    return status;
}

static const struct flag flags[] = {
    {"dry-run", NULL, "show how the file is read, and change nothing; needs no server"},
    {"out", "FILE", "add the new tokens to this .xlsx or .csv file instead of printing them"},
    {ENCODING_FLAG},
    {0},
};

const struct command team_import_command = {
    .name = "team import",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Add the teams of a spreadsheet (xlsx, CSV or TSV), and print their tokens once\n"
               "A team that is there already keeps its token, and takes the file's school and seed.",
    .example = "team import teams.xlsx --out tokens.csv",
    .flags = {flags, client_flags},
    .run = run,
};
