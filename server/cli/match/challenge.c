#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/json/write.h"
#include "common/text/utf8.h"
#include "server/cli/match/as_team.h"
#include "server/cli/match/report.h"
#include "server/cli/settings_flags.h"

enum { MOST_REFUSALS_SHOWN = 5 };

static bool print_refusals(struct client *client, const cJSON *match)
{
    const cJSON *game;
    cJSON_ArrayForEach(game, json_member(match, "games"))
    {
        if (!client_get(client, "/games/%" PRId64 "/transcript", (int64_t)game->valuedouble))
            return false;
        const cJSON *lines = json_member(client->json, "items");
        if (cJSON_GetArraySize(lines))
            printf("The server refused %d line(s) in /api/v1/games/%" PRId64 "/transcript:\n",
                   cJSON_GetArraySize(lines), (int64_t)game->valuedouble);
        for (int i = 0; i < cJSON_GetArraySize(lines) && i < MOST_REFUSALS_SHOWN; i++) {
            const char *sent = json_get_string(cJSON_GetArrayItem(lines, i), "line");
            char line[SENTENCE_TEXT_SIZE];
            utf8_copy_printable(line, sizeof line, sent, strlen(sent));
            printf("  %s\n    %s\n", line, json_get_string(cJSON_GetArrayItem(lines, i), "message"));
        }
    }
    return true;
}

static bool narrate(struct client *client)
{
    print_match(client->json);
    fflush(stdout);
    if (!follow_match(client, json_get_whole(client->json, "id"), true))
        return false;
    cJSON *match = cJSON_Duplicate(client->json, true);
    print_match(match);
    bool printed = print_refusals(client, match);
    cJSON_Delete(match);
    return printed;
}

static bool send_challenge(const struct arguments *arguments, struct client *client, struct text *body)
{
    if (arguments->operand_count)
        json_string(body, "engine", arguments->operands[0]);
    json_bool(body, "replace", flag_given(arguments, "replace"));
    json_close(body);
    return team_client_open(client, arguments) && team_call(client, client_post(client, body, "/challenges"));
}

static int run(const struct arguments *arguments)
{
    struct text body = {0};
    if (!team_begin_challenge(arguments, &body))
        return EXIT_USAGE;
    struct client client;
    bool wait = flag_given(arguments, "wait"), done = send_challenge(arguments, &client, &body);
    text_free(&body);
    if (done && wait)
        done = flag_given(arguments, "json") ? follow_match(&client, json_get_whole(client.json, "id"), false)
                                             : narrate(&client);
    return client_finish(&client, arguments, done, wait ? NULL : print_match);
}

static const struct flag flags[] = {
    {"wait", NULL, "stay until it is over; print each result, and what the server refused of your bot"},
    {"replace", NULL, "cancel your last challenge if it is not over"},
    {0},
};

const struct command challenge_command = {
    .name = "challenge",
    .operands = "[ENGINE]",
    .most_operands = 1,
    .summary =
        "Play a practice match against a house bot, as the team whose token is in ARBITER_TOKEN\n"
        "ENGINE is random, greedy (the default), medium or strong. It starts when your bot is online, and "
        "illegal moves may be retried.",
    .example = "challenge greedy --url 192.168.1.10:7421 --best-of 3 --wait",
    .flags = {flags, settings_flags, client_flags},
    .run = run,
};
