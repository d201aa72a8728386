/* The bot protocol's lines, to and from the referee's types. */
#ifndef BOTS_WIRE_H
#define BOTS_WIRE_H

#include "common/json/read.h"
#include "server/referee/referee.h"

enum { PROTOCOL_VERSION = 1, MOST_SLOTS = 1000, MOST_CORES = 4096, MOST_GAMES_IN_HELLO = 2000 };

enum bot_message_kind { SAYS_HELLO, SAYS_READY, SAYS_MOVE, SAYS_RESIGN, SAYS_PING, SAYS_CORES };

/* One line from a bot. It owns all that its strings point to. */
struct bot_message {
    enum bot_message_kind kind;
    struct action action;

    int64_t protocol;
    const char *token;
    const char *team; /* NULL if not given */
    struct login login;
    bool names_no_known_rules;
    int64_t cores;

    char move[GAME_MOVE_SIZE];
    cJSON *json;
    char *info;
    int64_t *games;
};

/* False means bad_message; `action` then still has the line, and its game if it named one. Follow either
 * result with bot_message_free. */
bool wire_read(const char *line, size_t length, struct bot_message *message, struct problem *problem);
void bot_message_free(struct bot_message *message);

/* A short cut for wire_read. False if the line is not a move in its plainest form. */
bool wire_read_plain_move(const char *line, size_t length, struct bot_message *message);

/* Finds what looks like a hello's token without parsing the line, and so without checking it. */
bool wire_peek_token(const char *line, size_t length, char *token, size_t size);

/* Adds the message's line. */
void wire_write(struct text *out, const struct message *message);

#endif
