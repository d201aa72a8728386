/* Challenges between teams. Two teams get a match once each has asked for the other. It is practice outside
 * any event, so no ladder counts it.
 *
 * A team has one challenge at a time. It is kept for CHALLENGE_LIFE, in memory alone, so a restart forgets
 * it, though not a match that came of it. */
#ifndef RUNTIME_TEAM_CHALLENGES_H
#define RUNTIME_TEAM_CHALLENGES_H

#include "server/referee/id_map.h"
#include "server/referee/referee.h"

#define CHALLENGE_LIFE HOURS(24)

struct team_challenge {
    int64_t from, to;
    struct settings settings;
    millis expires_at; /* a date */
    int64_t match;     /* 0 until it is accepted */
};

/* Start with zeros. */
struct team_challenges {
    struct id_map by_team; /* that made it */
};

void team_challenges_free(struct team_challenges *challenges);

/* The challenge that the team has made, accepted or not, or NULL. */
const struct team_challenge *team_challenge_of(const struct team_challenges *challenges,
                                               const struct referee *referee, int64_t team);

/* The same, but only if it is to that opponent and waits for an answer. */
const struct team_challenge *team_challenge_waiting(const struct team_challenges *challenges,
                                                    const struct referee *referee, int64_t from, int64_t to);

/* Replaces the team's last challenge. */
const struct team_challenge *team_challenge_make(struct team_challenges *challenges,
                                                 const struct referee *referee, int64_t from, int64_t to,
                                                 const struct settings *settings);

/* Makes the match of that team's challenge, which must be waiting. */
bool team_challenge_accept(struct team_challenges *challenges, struct referee *referee, int64_t from,
                           struct problem *problem);

/* Refuses unless the team has a challenge that is waiting. */
bool team_challenge_withdraw(struct team_challenges *challenges, const struct referee *referee, int64_t team,
                             struct problem *problem);

#endif
