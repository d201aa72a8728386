#include "server/casual/team_seats.h"

#include <stdio.h>

#include "common/text/alloc.h"
#include "server/casual/actions.h"
#include "server/casual/state.h"
#include "server/sentences.h"

/* A browser may wake a page that is out of sight only once a minute. */
#define LONGEST_SILENCE SECONDS(90)

struct team_seat_facts casual_team_seat(const struct casual *casual, int64_t team)
{
    const struct team_seat *seat = id_map_find(&casual->team_seats, team);
    return seat ? seat->facts : (struct team_seat_facts){.team = team};
}

void casual_recover_team_seat(struct casual *casual, const struct team_seat_facts *facts)
{
    struct team_seat *seat = id_map_find(&casual->team_seats, facts->team);
    if (!seat) {
        seat = must_alloc(1, sizeof *seat);
        id_map_put(&casual->team_seats, facts->team, seat);
    }
    seat->facts = *facts;
}

static void leave_seat(struct casual *casual, int64_t team)
{
    id_map_remove(&casual->occupied_seats, team);
    referee_person_leaves(casual->referee, team);
    casual->presence(casual->context, team);
}

void casual_set_team_seat(struct casual *casual, const struct team_seat_facts *facts)
{
    struct team_seat_facts old = casual_team_seat(casual, facts->team);
    casual_recover_team_seat(casual, facts);
    referee_store(casual->referee,
                  (struct change){.kind = CHANGE_TEAM_SEAT, .facts = facts, .facts_size = sizeof *facts});
    if (!keys_match(&old.key, &facts->key))
        leave_seat(casual, facts->team);
}

void sweep_team_seats(struct casual *casual)
{
    for (size_t i = casual->occupied_seats.count; i-- > 0;) {
        const struct team_seat *seat = casual->occupied_seats.entries[i].item;
        if (casual_now(casual) - seat->seen_at > LONGEST_SILENCE)
            leave_seat(casual, seat->facts.team);
    }
}

static void occupy_seat(struct casual *casual, struct team_seat *seat)
{
    char agent[AGENT_SIZE] = PERSON_AGENT, allowance[DURATION_SIZE];
    const struct team_seat_facts *facts = &seat->facts;
    if (facts->allowance_ms)
        snprintf(agent, sizeof agent, OPERATOR_AGENT "%s a move for keying",
                 write_duration(facts->allowance_ms, allowance));
    referee_person_enters(casual->referee, facts->team,
                          (struct login){.agent = agent, .slots = 1, .allowance = facts->allowance_ms});
    seat->seen_at = casual_now(casual);
    if (!id_map_find(&casual->occupied_seats, facts->team)) {
        id_map_put(&casual->occupied_seats, facts->team, seat);
        casual->presence(casual->context, facts->team);
    }
}

static void fill_in_result(struct casual *casual, struct casual_request *request, struct team_seat *seat)
{
    int64_t playing = referee_person_match(casual->referee, seat->facts.team);
    if (playing)
        seat->match = playing;
    request->team_seat = seat->facts;
    request->seats = (struct casual_match_facts){.match = seat->match, .invited = PARTY_NONE};
    take_snapshot(casual, request);
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        request->holds[party] = request->snapshot.teams[party] == seat->facts.team;
        request->seats.people[party] = request->holds[party];
    }
}

static struct team_seat *find_by_key(const struct casual *casual, const struct key *key)
{
    for (size_t i = 0; i < casual->team_seats.count; i++) {
        struct team_seat *seat = casual->team_seats.entries[i].item;
        if (keys_match(&seat->facts.key, key))
            return seat;
    }
    return NULL;
}

bool casual_serve_team_seat(struct casual *casual, struct casual_request *request, struct problem *problem)
{
    struct team_seat *seat = find_by_key(casual, &request->key);
    if (!seat)
        return refuse_request(request, REFUSED_AS_FORBIDDEN, problem, SAY(link_holds_no_seat));
    occupy_seat(casual, seat);
    fill_in_result(casual, request, seat);
    if (request->kind == CASUAL_LOOK)
        return true;
    if (!request->snapshot.game)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(seat_has_no_game));
    if (!count_action(&seat->actions, casual_now(casual), request, problem) ||
        !do_action(casual->referee, request, &request->offer, problem))
        return false;
    fill_in_result(casual, request, seat);
    return true;
}
