/* What the routes of people's play share. */
#ifndef ROUTES_PLAY_H
#define ROUTES_PLAY_H

#include "server/api/request.h"

/* `secret` takes TOKEN_SIZE bytes. */
struct key play_draw_key(char *secret);

/* Whether arbiter-bot is installed beside the server. */
bool play_has_engines(void);
/* The same, with a refusal. */
bool play_check_engines(struct request *request);

/* Refuses to store more for a visitor when the disk is nearly full, since a full one pauses the contest. */
bool play_check_disk(struct request *request);

/* play_terms.c. Whether anyone may have a position analysed at present. */
bool play_allows_hints(struct database *database);

#endif
