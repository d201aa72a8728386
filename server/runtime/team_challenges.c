#include "server/runtime/team_challenges.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/sentences.h"

void team_challenges_free(struct team_challenges *challenges)
{
    for (size_t i = 0; i < challenges->by_team.count; i++)
        free(challenges->by_team.entries[i].item);
    id_map_free(&challenges->by_team);
}

const struct team_challenge *team_challenge_of(const struct team_challenges *challenges,
                                               const struct referee *referee, int64_t team)
{
    const struct team_challenge *challenge = id_map_find(&challenges->by_team, team);
    return challenge && referee_date(referee) < challenge->expires_at ? challenge : NULL;
}

const struct team_challenge *team_challenge_waiting(const struct team_challenges *challenges,
                                                    const struct referee *referee, int64_t from, int64_t to)
{
    const struct team_challenge *challenge = team_challenge_of(challenges, referee, from);
    return challenge && challenge->to == to && !challenge->match ? challenge : NULL;
}

const struct team_challenge *team_challenge_make(struct team_challenges *challenges,
                                                 const struct referee *referee, int64_t from, int64_t to,
                                                 const struct settings *settings)
{
    struct team_challenge *challenge = id_map_find(&challenges->by_team, from);
    if (!challenge) {
        challenge = must_alloc(1, sizeof *challenge);
        id_map_put(&challenges->by_team, from, challenge);
    }
    *challenge = (struct team_challenge){
        .from = from, .to = to, .settings = *settings, .expires_at = referee_date(referee) + CHALLENGE_LIFE};
    return challenge;
}

bool team_challenge_accept(struct team_challenges *challenges, struct referee *referee, int64_t from,
                           struct problem *problem)
{
    struct team_challenge *challenge = id_map_find(&challenges->by_team, from);
    struct match_facts match = {.teams = {challenge->from, challenge->to}, .settings = challenge->settings};
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        int64_t earlier = referee_team_challenge(referee, match.teams[party]);
        if (earlier)
            return refuse_as(
                problem, PROBLEM_CONFLICT,
                SAY(team_challenge_not_over, referee_team(referee, match.teams[party])->name, earlier));
    }
    if (!referee_add_match(referee, &match, problem))
        return false;
    challenge->match = match.id;
    return true;
}

bool team_challenge_withdraw(struct team_challenges *challenges, const struct referee *referee, int64_t team,
                             struct problem *problem)
{
    struct team_challenge *challenge = id_map_find(&challenges->by_team, team);
    if (!challenge || !team_challenge_waiting(challenges, referee, team, challenge->to))
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(no_challenge_to_withdraw));
    challenge->expires_at = 0;
    return true;
}
