/* A team's seat for a person, or for an operator who keys in a program's moves. */
#include "server/casual/state.h"

#include <stdio.h>

#include "common/text/alloc.h"

/* A browser may wake a page that is out of sight only once a minute. */
#define SILENCE SECONDS(90)

struct team_seat_facts casual_team_seat(const struct casual *casual, int64_t team)
{
    const struct team_seat *team_seat = id_map_find(&casual->team_seats, team);
    return team_seat ? team_seat->facts : (struct team_seat_facts){team};
}

void casual_recover_team_seat(struct casual *casual, const struct team_seat_facts *facts)
{
    struct team_seat *team_seat = id_map_find(&casual->team_seats, facts->team);
    if (!team_seat) {
        team_seat = must_alloc(1, sizeof *team_seat);
        id_map_put(&casual->team_seats, facts->team, team_seat);
    }
    team_seat->facts = *facts;
}

static void vacate(struct casual *casual, int64_t team)
{
    id_map_remove(&casual->attended, team);
    referee_person_leaves(casual->referee, team);
    casual->presence(casual->context, team);
}

void casual_set_team_seat(struct casual *casual, const struct team_seat_facts *facts)
{
    struct team_seat_facts old = casual_team_seat(casual, facts->team);
    casual_recover_team_seat(casual, facts);
    referee_store(casual->referee, (struct change){CHANGE_TEAM_SEAT, facts, sizeof *facts});
    if (!key_fits(&old.key, &facts->key))
        vacate(casual, facts->team);
}

void sweep_team_seats(struct casual *casual)
{
    for (size_t i = casual->attended.count; i-- > 0;) {
        const struct team_seat *team_seat = casual->attended.entries[i].item;
        if (casual_now(casual) - team_seat->seen_at > SILENCE)
            vacate(casual, team_seat->facts.team);
    }
}

static void attend(struct casual *casual, struct team_seat *team_seat)
{
    char agent[AGENT_SIZE] = PERSON_AGENT, allowance[DURATION_SIZE];
    const struct team_seat_facts *facts = &team_seat->facts;
    if (facts->allowance_ms)
        snprintf(agent, sizeof agent, OPERATOR_AGENT "%s a move for keying",
                 write_duration(facts->allowance_ms, allowance));
    referee_person_enters(casual->referee, facts->team,
                          (struct login){.agent = agent, .slots = 1, .allowance = facts->allowance_ms});
    team_seat->seen_at = casual_now(casual);
    if (!id_map_find(&casual->attended, facts->team)) {
        id_map_put(&casual->attended, facts->team, team_seat);
        casual->presence(casual->context, facts->team);
    }
}

static void look(struct casual *casual, struct casual_request *request, struct team_seat *team_seat)
{
    int64_t playing = referee_person_match(casual->referee, team_seat->facts.team);
    team_seat->match = playing ? playing : team_seat->match;
    request->team_seat = team_seat->facts;
    request->seats = (struct casual_match_facts){team_seat->match, .invited = PARTY_NONE};
    take_snapshot(casual, request);
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        request->seats.people[party] = request->holds[party] =
            request->snapshot.teams[party] == team_seat->facts.team;
}

bool casual_serve_team_seat(struct casual *casual, struct casual_request *request, struct problem *problem)
{
    struct team_seat *team_seat = NULL;
    for (size_t i = 0; i < casual->team_seats.count && !team_seat; i++)
        if (key_fits(&((struct team_seat *)casual->team_seats.entries[i].item)->facts.key, &request->key))
            team_seat = casual->team_seats.entries[i].item;
    if (!team_seat)
        return deny(request, DENIED_BY_KEY, problem,
                    "this link holds no seat; ask the organiser for a new one");
    attend(casual, team_seat);
    look(casual, request, team_seat);
    if (request->kind == CASUAL_LOOK)
        return true;
    if (!request->snapshot.game)
        return refuse_as(problem, PROBLEM_CONFLICT, "you have no game in progress; wait for the next");
    if (!count_action(casual, &team_seat->actions, request, problem) ||
        !do_action(casual, request, &request->offer, problem))
        return false;
    look(casual, request, team_seat);
    return true;
}
