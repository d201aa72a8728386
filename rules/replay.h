/* A walk through a game from its start, which counts plies and turns.
 *
 * A ply is one move. A turn is all the plies that one side makes in a row, so in most games the two are the
 * same. The increment, a take-back and a move's number go by turns. */
#ifndef RULES_REPLAY_H
#define RULES_REPLAY_H

#include "rules/game.h"

#ifdef __cplusplus
extern "C" {
#endif

struct game_replay {
    const struct game_rules *rules;
    void *state;     /* the caller owns it */
    int ply;         /* of the last move, from 1; 0 at the start */
    int turn;        /* of the last move, from 1 and counting both sides' turns; 0 at the start */
    enum side mover; /* who made the last move; SIDE_NONE at the start */
};

/* Begins at `state` as it stands. */
struct game_replay game_replay_from(const struct game_rules *rules, void *state);

/* Plays a move that came from storage. False, with nothing changed, if it is not legal with that die. */
bool game_replay_next(struct game_replay *replay, int die, game_move move);

/* Plays a move that is known to be legal. */
void game_replay_play(struct game_replay *replay, game_move move);

/* Whether the last move was not the last of its turn. The end of the game ends a turn. */
bool game_replay_is_mid_turn(const struct game_replay *replay);

#ifdef __cplusplus
}
#endif

#endif
