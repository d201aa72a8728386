/* One game of one hosted program, which is started for it and ended with it.
 *
 * The program gets the server's own lines. Only its answers go back, and through our client, so it can
 * neither learn the token nor spend the team's share of the server. One that fails gives up the game at its
 * next question, as a crash. */
#ifndef BOT_HOST_GAME_H
#define BOT_HOST_GAME_H

#include "clients/bot/host/version.h"

/* Zero it first. */
struct hosted_game {
    struct arbiter_event *question; /* the last start or turn; NULL while there is no game */
    bool awaits_answer;
    struct job job;
    struct text fault; /* see fault.h */
};

void hosted_game_begin(struct hosted_game *game, const struct host *host, const struct version *version,
                       const char *team, const char *rules, int core);

/* Takes over a start or a turn. */
void hosted_game_ask(struct hosted_game *game, struct arbiter_event *question);

/* Passes on a line that needs no answer. */
void hosted_game_tell(struct hosted_game *game, const char *line);

/* Hears the program and looks at its limits. If an answer is awaited, it waits a moment for that. */
void hosted_game_attend(struct hosted_game *game, struct arbiter_client *client, const atomic_bool *stop);

/* If the program has lost on time or by an illegal answer, makes that its fault. */
void hosted_game_explain(struct hosted_game *game, const struct arbiter_end *end);

/* Leaves it zeroed. */
void hosted_game_end(struct hosted_game *game);

#endif
