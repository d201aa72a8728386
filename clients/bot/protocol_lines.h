/* The server's side of the protocol, towards one program that we run: what is said to it beyond the server's
 * own lines, and how its lines are read. */
#ifndef CLIENTS_BOT_PROTOCOL_LINES_H
#define CLIENTS_BOT_PROTOCOL_LINES_H

#include "clients/bot/program.h"
#include "clients/bot/session.h"

enum line_kind { LINE_NOISE, LINE_UNDERSTOOD, LINE_ANSWER };

/* Say it unasked, so that it does not matter whether the program says hello. */
void say_welcome(struct program *program, const char *team);

/* If this start or turn comes again because the server refused the last answer, tells the program why. */
void say_refusal(struct program *program, const struct arbiter_event *question);

/* Reads a line as the answer to `turn`, or without one to the game's start. A ping gets its pong, if there is
 * a program. */
enum line_kind read_protocol_line(struct program *program, const char *line, const struct arbiter_game *game,
                                  const struct arbiter_turn *turn, struct answer *answer);

#endif
