#include "common/text/table.h"
#include "server/cli/client.h"

static void print_teams(const cJSON *reply)
{
    struct table table = {0};
    table_row(&table, (const char *const[]){"id", "team", "school", "online", NULL});
    const cJSON *team;
    cJSON_ArrayForEach(team, json_member(reply, "items"))
    {
        table_number(&table, json_get_whole(team, "id"));
        table_row(&table,
                  (const char *const[]){json_get_string(team, "name"), json_get_string(team, "school"),
                                        cJSON_IsTrue(json_member(team, "online")) ? "yes" : "no", NULL});
    }
    table_print(&table, stdout);
    table_free(&table);
}

static int run(const struct arguments *arguments)
{
    struct client client;
    bool listed = client_open(&client, arguments) && client_get_all(&client, "/teams", "");
    return client_finish(&client, arguments, listed, print_teams);
}

const struct command team_list_command = {
    .name = "team list",
    .summary = "List the teams, and who is online",
    .example = "team list",
    .flags = {client_flags},
    .run = run,
};
