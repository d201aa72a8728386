/* The arithmetic of a match: who opens, when it is over, and which scores it can end on. */
#ifndef REFEREE_SCORE_H
#define REFEREE_SCORE_H

#include "server/referee/settings.h"

/* A team's place in a match: 甲 or 乙. */
enum party { PARTY_NONE = -1, PARTY_A, PARTY_B };

static inline enum party party_opposite(enum party party)
{
    return party == PARTY_A ? PARTY_B : PARTY_A;
}

struct score {
    int wins[2];
    int draws;
};

enum party first_mover(int number);

/* PARTY_NONE if level. */
enum party score_leader(struct score score);

bool score_is_final(const struct settings *settings, struct score score);

/* The wins needed, to none. */
struct score score_of_walkover(const struct settings *settings, enum party winner);

/* Refuses a score that a match with these settings cannot end on, and says why it cannot. */
bool score_check(const struct settings *settings, struct score score, struct problem *problem);

#endif
