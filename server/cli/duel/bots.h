/* The two commands of a duel, as the teams "A" and "B" of a private server: one process of each for every
 * game that is played at once. */
#ifndef DUEL_BOTS_H
#define DUEL_BOTS_H

#include "server/cli/private_server.h"

struct duel_bots {
    char *const *commands; /* two, for the shell */
    int copies;
    millis patience; /* for a login */

    millis seen_at[2];
    struct text last_lines; /* of the command that failed, indented; the caller frees it */
};

bool duel_bots_start(struct duel_bots *bots, struct private_server *server, millis now);

/* False, with the server's problem set, if a process has ended or a team has been missing for too long. */
bool duel_bots_check(struct duel_bots *bots, struct private_server *server, millis now);

#endif
