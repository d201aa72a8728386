#include "server/cli/match/as_team.h"

#include <string.h>

#include "common/json/write.h"
#include "common/os/environment.h"
#include "common/text/utf8.h"
#include "server/cli/settings_flags.h"

bool team_begin_challenge(const struct arguments *arguments, struct text *body)
{
    char token[PATH_SIZE];
    if (!*environment_setting("ARBITER_TOKEN", token)) {
        usage_error(arguments, "the team's token is needed; set ARBITER_TOKEN");
        return false;
    }
    if (flag_given(arguments, "openings")) {
        usage_error(arguments, "only the organiser can store --openings; use --position or --opening-book");
        return false;
    }
    json_open(body, NULL);
    if (settings_flags_write(arguments, body))
        return true;
    text_free(body);
    return false;
}

bool team_client_open(struct client *client, const struct arguments *arguments)
{
    char token[PATH_SIZE];
    if (!client_open(client, arguments))
        return false;
    environment_setting("ARBITER_TOKEN", token);
    utf8_copy_printable(client->token, sizeof client->token, token, strcspn(token, "\r\n"));
    return true;
}

bool team_call(struct client *client, bool succeeded)
{
    if (!succeeded && client->status == 401)
        return refuse_in_english(
            &client->problem, "the team's token is wrong; set ARBITER_TOKEN to the one that your bot uses");
    return succeeded;
}
