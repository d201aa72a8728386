#include <stdio.h>

#include "common/json/write.h"
#include "common/text/name.h"
#include "server/cli/client.h"
#include "server/sentences.h"

static void print_team(const cJSON *team)
{
    printf("Added %s. Its token is shown this once:\n%s\n", json_get_string(team, "name"),
           json_get_string(team, "token"));
}

static int run(const struct arguments *arguments)
{
    /* Checked here too, because JSON cannot carry a name that is not UTF-8. */
    char name[NAME_SIZE];
    char school[NAME_SIZE];
    struct problem problem;
    if (!name_clean(SAY(a_teams_name), arguments->operands[0], false, name, &problem) ||
        !name_clean(SAY(a_schools_name), flag_text(arguments, "school", ""), true, school, &problem))
        return command_failed(arguments, "%s", problem.sentence.text);

    struct text body = {0};
    json_open(&body, NULL);
    json_string(&body, "name", name);
    json_string(&body, "school", school);
    json_close(&body);
    struct client client;
    bool added = client_open(&client, arguments) && client_post(&client, &body, "/teams");
    text_free(&body);
    return client_finish(&client, arguments, added, print_team);
}

static const struct flag flags[] = {{"school", "S", "the team's school"}, {0}};

const struct command team_add_command = {
    .name = "team add",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Add a team, and print its token once",
    .example = "team add Alpha --school \"North University\"",
    .flags = {flags, client_flags},
    .run = run,
};
