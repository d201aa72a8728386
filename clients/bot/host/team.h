/* One team of the class: a thread, a connection, and the version that plays for it. */
#ifndef BOT_HOST_TEAM_H
#define BOT_HOST_TEAM_H

#include "clients/bot/host/host.h"
#include "clients/c/arbiter.h"

struct hosted_team;

/* `login` has all but the team's own name, token and agent. NULL if no thread can be started. */
struct hosted_team *hosted_team_start(const struct host *host, const struct class_member *member,
                                      const struct arbiter_bot *login);

/* Has it take up that hand-in between matches, or for "" log out then. */
void hosted_team_change(struct hosted_team *team, const char *path);

/* Whether the server has refused it for good. */
bool hosted_team_is_refused(const struct hosted_team *team);

/* Waits for its thread, which ends once the host is leaving, and frees it. Takes NULL. */
void hosted_team_finish(struct hosted_team *team);

#endif
