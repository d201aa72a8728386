/* What the commands share that a team runs with its own token, which is in ARBITER_TOKEN. */
#ifndef MATCH_AS_TEAM_H
#define MATCH_AS_TEAM_H

#include "server/cli/client.h"

/* Checks that there is a token, and opens `body` with the settings of the match. False after printing a usage
 * error, with nothing to free. */
bool team_begin_challenge(const struct arguments *arguments, struct text *body);

/* As client_open. */
bool team_client_open(struct client *client, const struct arguments *arguments);

/* Returns whether the call `succeeded`. If its token was refused, the problem says which one is wanted. */
bool team_call(struct client *client, bool succeeded);

#endif
