/* A stand-in for the server, with which `arbiter-bot check` plays one hard case for one copy of a program.
 *
 * It speaks the real protocol and applies the real rules, and plays the other side at random. A step that
 * returns false has put what happened into `problem`. */
#ifndef CLIENTS_BOT_MOCK_SERVER_H
#define CLIENTS_BOT_MOCK_SERVER_H

#include "clients/bot/program.h"
#include "clients/engines/chance.h"
#include "common/text/buffer.h"
#include "rules/dice/dice.h"
#include "rules/game.h"

#define MOCK_SERVER_SEED "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

struct mock_server {
    const struct game_rules *rules;
    int size; /* of the board, in a game that has several */
    struct program *program;
    const atomic_bool *stop;
    int listener, port;
    millis patience; /* for each answer */
    struct problem problem;

    /* How messages are sent. */
    bool in_pieces;
    bool from_the_future; /* with fields that no bot knows, and between messages of an unknown type */
    bool held;            /* kept back, to go in one packet with the first that is not */
    struct text unsent;

    /* The game. */
    void *state;
    struct dice dice;
    struct chance chance;
    int64_t game;
    enum side side; /* the program's */
    const char *set_position;
    millis clock;
    int ply, die;
    int last_die;
    char last_move[GAME_MOVE_SIZE];
    game_move moves[GAME_MAX_HISTORY];
    int move_count;
    int since_count; /* the last of those, which the other side made after the program's last one */
    bool over;
    bool resigned; /* of its own will, and not for a crash */
    bool listed;   /* the last hello had it in `games` */
    char nonce[DICE_NONCE_SIZE];
};

/* Waits for a connection and a hello, and sends the welcome. */
bool mock_server_take_login(struct mock_server *mock);

/* Sets up a new game, from `position` with the program to move, or from the start if that is NULL. */
void new_game(struct mock_server *mock, enum side side, const char *position);

/* mock_server_send.c */
void send_welcome(struct mock_server *mock);
void send_start(struct mock_server *mock, bool resumed);
void send_turn(struct mock_server *mock);
void send_end(struct mock_server *mock, const char *reason, bool match_over);
void send_error(struct mock_server *mock, const char *code, const char *sentence);

/* Checks the placement, and makes the other side's turn if that comes first. */
bool await_ready(struct mock_server *mock);

/* Moves on to the first of the program's plies that has this die, so that the dice still check out. */
void skip_to_die(struct mock_server *mock, int die);

/* Checks the move and makes it, and then the other side's. */
bool await_move(struct mock_server *mock);

struct hard_case {
    const char *name;
    bool (*play)(struct mock_server *mock); /* after the login */
    const char *fix;
    bool advice;                       /* failing it loses no game under the usual settings */
    bool needs_clock, needs_positions; /* which not every dialect can tell a program */
};

/* Whether the game has a hard position on a board of that size. */
bool has_hard_position(const struct game_rules *rules, int size);

/* For --quick, in place of all the others. */
extern const struct hard_case short_game;

/* Ended by an empty entry. */
extern const struct hard_case hard_cases[];

#endif
