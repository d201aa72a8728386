/* A stored game, played again by rules/replay.h, with its dice and clocks beside the board. */
#ifndef VIEWS_REPLAY_H
#define VIEWS_REPLAY_H

#include "rules/replay.h"
#include "server/store/read.h"

struct replay {
    struct move_cursor cursor; /* its `move` was played last */
    struct game_replay game;   /* its state is NULL if play has not begun */
    struct dice dice;
    millis clocks[2];
    struct note_facts *gifts; /* of time */
    size_t gift_count;
    size_t gift_capacity;
};

/* Sets up the start. The moves must outlast the replay. */
void replay_open(struct replay *replay, struct database *database, const struct game_facts *game,
                 const struct settings *settings, const struct text *moves);
/* Plays the next move. False at the end, and at a move that is not legal, which only damage can cause. */
bool replay_next(struct replay *replay);
/* Adds the members of the present FRAME to an open object. */
void replay_write_frame(struct text *out, const struct replay *replay);
/* Adds the present FRAME as the member "initial". */
void replay_write_initial(struct text *out, const struct replay *replay);
void replay_close(struct replay *replay);

#endif
