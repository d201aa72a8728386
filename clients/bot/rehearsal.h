/* A stand-in for the server, with which `arbiter-bot check` stages one hard case for one copy of a program.
 *
 * It speaks the real protocol and applies the real rules, and plays the other side at random. A step that
 * returns false has put what happened into `problem`. */
#ifndef CLIENTS_BOT_REHEARSAL_H
#define CLIENTS_BOT_REHEARSAL_H

#include "clients/bot/program.h"
#include "clients/engines/chance.h"
#include "common/text/buffer.h"
#include "rules/dice/dice.h"
#include "rules/game.h"

#define REHEARSAL_SEED "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

struct rehearsal {
    const struct game_rules *rules;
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
    game_move since[GAME_MAX_HISTORY]; /* the other side's moves after the program's last one */
    int since_count;
    bool over;
    char nonce[DICE_NONCE_SIZE];
};

/* Waits for a connection and a hello, and sends the welcome. */
bool rehearse_login(struct rehearsal *rehearsal);

/* Sets up a new game, from `position` with the program to move, or from the start if that is NULL. */
void new_game(struct rehearsal *rehearsal, enum side side, const char *position);

/* rehearsal_send.c */
void send_welcome(struct rehearsal *rehearsal);
void send_start(struct rehearsal *rehearsal, bool resumed);
void send_turn(struct rehearsal *rehearsal);
void send_end(struct rehearsal *rehearsal, const char *reason, bool match_over);
void send_error(struct rehearsal *rehearsal, const char *code, const char *sentence);

/* Checks the placement, and makes the other side's turn if that comes first. */
bool await_ready(struct rehearsal *rehearsal);

/* Moves on to the first of the program's plies that has this die, so that the dice still check out. */
void skip_to_die(struct rehearsal *rehearsal, int die);

/* Checks the move and makes it, and then the other side's. */
bool await_move(struct rehearsal *rehearsal);

struct hard_case {
    const char *name;
    bool (*stage)(struct rehearsal *rehearsal); /* after the login */
    const char *fix;
    bool advice; /* failing it loses no game */
};

/* Ended by an empty entry. */
extern const struct hard_case hard_cases[];

#endif
