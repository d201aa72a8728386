#include <inttypes.h>
#include <stdio.h>

#include "common/json/write.h"
#include "server/cli/match/as_team.h"
#include "server/cli/reply.h"
#include "server/cli/settings_flags.h"

static void print_challenge(const cJSON *challenge)
{
    const cJSON *settings = json_member(challenge, "settings");
    char clock[DURATION_SIZE];
    printf("%s challenges %s (%s, best of %" PRId64 ", %s a side): ", json_get_string(challenge, "from"),
           json_get_string(challenge, "to"), json_get_string(settings, "rules"),
           json_get_whole(settings, "best_of"), write_duration(json_get_whole(settings, "clock_ms"), clock));
    if (json_member(challenge, "match"))
        printf("accepted, as match %" PRId64 "\n", json_get_whole(challenge, "match"));
    else
        printf("waiting until %s asks for it too\n", json_get_string(challenge, "to"));
}

static void print_challenges(const cJSON *reply)
{
    if (!first_of(reply, "items"))
        puts("Your team has no challenge, to or from another team.");
    for (const cJSON *challenge = first_of(reply, "items"); challenge; challenge = challenge->next)
        print_challenge(challenge);
}

static bool send_request(const struct arguments *arguments, struct client *client, const struct text *body)
{
    if (arguments->operand_count)
        return client_post(client, body, "/team-challenges");
    if (flag_given(arguments, "withdraw"))
        return client_post(client, body, "/team-challenges/withdraw");
    return client_get(client, "/team-challenges");
}

static int run(const struct arguments *arguments)
{
    struct text body = {0};
    if (arguments->operand_count && flag_given(arguments, "withdraw"))
        return usage_error(arguments, "a team has only one challenge to withdraw; leave out the opponent");
    if (!team_begin_challenge(arguments, &body))
        return EXIT_USAGE;
    if (arguments->operand_count)
        json_string(&body, "opponent", arguments->operands[0]);
    json_close(&body);
    struct client client;
    bool done =
        team_client_open(&client, arguments) && team_call(&client, send_request(arguments, &client, &body));
    text_free(&body);
    return client_finish(&client, arguments, done,
                         arguments->operand_count ? print_challenge : print_challenges);
}

static const struct flag flags[] = {
    {"withdraw", NULL, "take back your challenge, if it has not been accepted"},
    {0},
};

const struct command team_challenge_command = {
    .name = "team challenge",
    .operands = "[OPPONENT]",
    .most_operands = 1,
    .summary = "Ask another team for a practice match, as the team whose token is in ARBITER_TOKEN\n"
               "The match is made once each team has named the other, and counts for no ladder.\n"
               "Without OPPONENT, it lists the challenges to and from your team.",
    .example = "team challenge Beta --url 192.168.1.10:7421 --best-of 3",
    .flags = {flags, settings_flags, client_flags},
    .run = run,
};
