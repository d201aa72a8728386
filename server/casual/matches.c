/* Casual matches: their making, their limits and their end. */
#include "server/casual/state.h"

#include <stdlib.h>

#include "common/text/alloc.h"

/* When there is no room, a casual match that nobody has looked at for this long gives way. */
#define UNSEEN_WHEN_FULL MINUTES(5)

enum { ANY_ORIGIN = 0 };

static struct casual_match *admit(struct casual *casual, const struct casual_match_facts *facts)
{
    struct casual_match *match = must_alloc(1, sizeof *match);
    struct match_snapshot snapshot = referee_snapshot(casual->referee, facts->match);
    match->facts = *facts;
    match->changed_at = match->seen_at = casual_now(casual);
    id_map_put(&casual->matches, facts->match, match);
    for (enum party party = PARTY_A; snapshot.version && party <= PARTY_B; party++)
        if (facts->people[party])
            referee_person_enters(casual->referee, snapshot.teams[party],
                                  (struct login){.agent = PERSON_AGENT, .slots = MOST_CASUAL_MATCHES});
    return match;
}

void casual_recover_match(struct casual *casual, const struct casual_match_facts *facts)
{
    admit(casual, facts);
}

static void store_match(struct casual *casual, const struct casual_match *match)
{
    referee_store(casual->referee, (struct change){CHANGE_CASUAL_MATCH, &match->facts, sizeof match->facts});
}

static bool is_house(const struct casual *casual, int64_t team)
{
    return referee_team(casual->referee, team)->house;
}

/* A visitor chooses the position and the clock, and either could hang a bot between two of its rounds. */
static bool is_needed_in_a_contest(const struct casual *casual, const struct casual_match *match,
                                   const struct match_snapshot *snapshot)
{
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        if (!match->facts.people[party] && !is_house(casual, snapshot->teams[party]) &&
            scheduler_engages(casual->scheduler, snapshot->teams[party]))
            return true;
    return false;
}

/* Ends the casual match's match if it may not go on, and returns whether it did. */
static bool end_if_due(struct casual *casual, const struct casual_match *match,
                       const struct match_snapshot *snapshot)
{
    if (!casual->terms.enabled)
        referee_abandon(casual->referee, match->facts.match, "casual play was switched off");
    else if (is_needed_in_a_contest(casual, match, snapshot))
        referee_give_way(casual->referee, match->facts.match, "the team's contest has begun");
    else if (casual_now(casual) - match->changed_at > casual->terms.idle_ms)
        referee_abandon(casual->referee, match->facts.match, "nobody moved for too long");
    else
        return false;
    return true;
}

void sweep_matches(struct casual *casual)
{
    for (size_t i = casual->matches.count; i-- > 0;) {
        struct casual_match *match = casual->matches.entries[i].item;
        struct match_snapshot snapshot = referee_snapshot(casual->referee, match->facts.match);
        if (snapshot.version != match->version)
            match->changed_at = casual_now(casual);
        match->version = snapshot.version;
        if (!snapshot.version || end_if_due(casual, match, &snapshot)) {
            id_map_remove(&casual->matches, match->facts.match);
            free(match);
        }
    }
}

static bool is_from(const struct casual_match *match, int64_t origin)
{
    return origin == ANY_ORIGIN || match->origin == origin;
}

static void end_unseen(struct casual *casual, int64_t origin)
{
    for (size_t i = 0; i < casual->matches.count; i++) {
        const struct casual_match *match = casual->matches.entries[i].item;
        if (is_from(match, origin) && casual_now(casual) - match->seen_at > UNSEEN_WHEN_FULL)
            referee_abandon(casual->referee, match->facts.match, "nobody was there");
    }
    sweep_matches(casual);
}

/* The seats that a program has at that origin's casual matchs, or for team 0 that all house engines have. */
static int seats_taken(const struct casual *casual, int64_t team, int64_t origin)
{
    int count = 0;
    for (size_t i = 0; i < casual->matches.count; i++) {
        const struct casual_match *match = casual->matches.entries[i].item;
        struct match_snapshot snapshot = referee_snapshot(casual->referee, match->facts.match);
        for (enum party party = PARTY_A; snapshot.version && is_from(match, origin) && party <= PARTY_B;
             party++)
            count += !match->facts.people[party] &&
                     (team ? snapshot.teams[party] == team : is_house(casual, snapshot.teams[party]));
    }
    return count;
}

static int64_t allowed(int64_t most, int64_t origin)
{
    return origin == ANY_ORIGIN ? most : share_of(most);
}

enum shortage { NO_SHORTAGE, OF_MATCHES, OF_SEATS };

/* What stands in the way of the request's casual match, within one origin's share or within the whole. */
static enum shortage find_shortage(const struct casual *casual, const struct casual_request *request,
                                   int64_t origin)
{
    int matches = 0, engines = 0;
    for (size_t i = 0; i < casual->matches.count; i++)
        matches += is_from(casual->matches.entries[i].item, origin);
    if (matches >= allowed(casual->terms.most_games, origin))
        return OF_MATCHES;
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        int64_t team = request->match.teams[party];
        if (request->seats.people[party] || !is_house(casual, team))
            continue;
        if (seats_taken(casual, 0, origin) + ++engines > allowed(MOST_ENGINE_SEATS, origin) ||
            seats_taken(casual, team, origin) >= allowed(MOST_SEATS_OF_AN_ENGINE, origin))
            return OF_SEATS;
    }
    return NO_SHORTAGE;
}

/* Returns the shortage that is left once the unseen have given way. */
static enum shortage make_room(struct casual *casual, const struct casual_request *request, int64_t origin)
{
    if (!find_shortage(casual, request, origin))
        return NO_SHORTAGE;
    end_unseen(casual, origin);
    return find_shortage(casual, request, origin);
}

static bool check_challenged(const struct casual *casual, int64_t team, const struct game_rules *rules,
                             struct problem *problem)
{
    const char *name = referee_team(casual->referee, team)->name;
    struct team_seat_facts team_seat = casual_team_seat(casual, team);
    if (!team_seat.accepts_challenges || team_seat.key.present)
        return refuse_as(problem, PROBLEM_CONFLICT, "\"%s\" accepts no challenges; choose another", name);
    if (scheduler_engages(casual->scheduler, team))
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "\"%s\" is playing in a contest; try again once that is over", name);
    if (game_find(team_seat.rules) != rules)
        return refuse_as(problem, PROBLEM_CONFLICT, "\"%s\" plays only %s; choose that game", name,
                         team_seat.rules);
    return (referee_team_is_spare(casual->referee, team) && !seats_taken(casual, team, ANY_ORIGIN)) ||
           refuse_as(problem, PROBLEM_CONFLICT, "the bot of \"%s\" is away or busy; try again later", name);
}

static bool check_room(struct casual *casual, struct casual_request *request, struct problem *problem)
{
    if (!casual->terms.enabled)
        return deny(request, DENIED_BY_KEY, problem, "casual play is switched off here; ask the organiser");
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        if (!is_house(casual, request->match.teams[party]) &&
            !check_challenged(casual, request->match.teams[party], request->match.settings.rules, problem))
            return false;
    /* The share comes first, so that whoever is over it ends nobody else's game. */
    enum shortage lack = make_room(casual, request, request->origin);
    if (lack == OF_MATCHES)
        return deny(request, DENIED_BY_LIMIT, problem,
                    "your address has its share of the casual games; end one, or try again later");
    if (lack == OF_SEATS)
        return deny(request, DENIED_BY_LIMIT, problem,
                    "your address has its share of games against that engine; end one, or try again later");
    lack = make_room(casual, request, ANY_ORIGIN);
    if (lack == OF_MATCHES)
        return deny(request, DENIED_BY_LIMIT, problem,
                    "the server has all the casual games that it allows; try again later");
    if (lack == OF_SEATS)
        return deny(request, DENIED_BY_LIMIT, problem,
                    "that engine is playing all the games that it may; try again later");
    return count_opening(casual, request, problem);
}

/* `casual match` is NULL once its match is over. */
static void look(struct casual *casual, struct casual_request *request, struct casual_match *match)
{
    if (match)
        request->seats = match->facts;
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        request->holds[party] = key_fits(&request->seats.keys[party], &request->key);
    take_snapshot(casual, request);
    if (match && (request->holds[PARTY_A] || request->holds[PARTY_B])) {
        match->seen_at = casual_now(casual);
        match->origin = match->origin ? match->origin : request->origin;
    }
    bool stands = match && match->offer.version == request->snapshot.version;
    request->offer = stands ? match->offer : (struct offer){0};
}

bool casual_open_match(struct casual *casual, struct casual_request *request, struct problem *problem)
{
    struct match_facts *facts = &request->match;
    facts->casual = true;
    facts->settings.best_of = 1;
    facts->settings.practice = true;
    facts->settings.illegal = ILLEGAL_RETRIES;
    facts->state = request->seats.invited == PARTY_NONE ? MATCH_WAITING : MATCH_PAUSED;
    if (!check_room(casual, request, problem) || !referee_add_match(casual->referee, facts, problem))
        return false;
    request->seats.match = facts->id;
    struct casual_match *match = admit(casual, &request->seats);
    store_match(casual, match);
    look(casual, request, match);
    return true;
}

/* The invitation is spent, so that whoever sent it cannot move for the one who took it. */
static bool join(struct casual *casual, struct casual_request *request, struct casual_match *match,
                 struct problem *problem)
{
    enum party invited = match->facts.invited;
    if (invited == PARTY_NONE || !request->holds[invited])
        return refuse_as(problem, PROBLEM_CONFLICT, "you have your seat already; play from it");
    match->facts.keys[invited] = request->key = request->fresh_key;
    match->facts.invited = PARTY_NONE;
    store_match(casual, match);
    /* This refuses only if the organiser has resumed the match already. */
    referee_pause(casual->referee, match->facts.match, false, problem);
    return true;
}

/* The same players with their places changed. A person elsewhere is invited, under the key that they have. */
static bool rematch(struct casual *casual, struct casual_request *request, struct problem *problem)
{
    const struct casual_match_facts old = request->seats;
    if (request->snapshot.version)
        return refuse_as(problem, PROBLEM_CONFLICT, "this game is not over; finish it first");
    for (size_t i = 0; i < casual->matches.count; i++) {
        struct casual_match *match = casual->matches.entries[i].item;
        if (match->facts.previous == old.match) {
            request->seats = match->facts;
            return true;
        }
    }
    const struct match_facts before = request->match;
    request->match = (struct match_facts){.settings = before.settings};
    request->seats = (struct casual_match_facts){.previous = old.match, .invited = PARTY_NONE};
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        enum party was = party_opposite(party);
        request->match.teams[party] = before.teams[was];
        request->seats.keys[party] = old.keys[was];
        request->seats.people[party] = old.people[was];
        if (old.people[was] && !request->holds[was])
            request->seats.invited = party;
    }
    return casual_open_match(casual, request, problem);
}

static bool take_action(struct casual *casual, struct casual_request *request, struct casual_match *match,
                        struct problem *problem)
{
    if (!request->holds[PARTY_A] && !request->holds[PARTY_B])
        return deny(request, DENIED_BY_KEY, problem,
                    "you hold no seat in this game, so you can only watch it; start a game of your own");
    if (request->kind == CASUAL_REMATCH)
        return rematch(casual, request, problem);
    if (!match || !request->snapshot.version)
        return refuse_as(problem, PROBLEM_CONFLICT, "this game is over; start another");
    if (!count_action(casual, &match->actions, request, problem))
        return false;
    if (request->kind == CASUAL_JOIN)
        return join(casual, request, match, problem);
    bool done = do_action(casual, request, &match->offer, problem);
    match->facts.take_backs = request->seats.take_backs;
    return done;
}

bool casual_serve_match(struct casual *casual, struct casual_request *request, struct problem *problem)
{
    struct casual_match *match = id_map_find(&casual->matches, request->seats.match);
    look(casual, request, match);
    if (request->kind == CASUAL_LOOK)
        return true;
    if (!take_action(casual, request, match, problem))
        return false;
    look(casual, request, id_map_find(&casual->matches, request->seats.match));
    return true;
}
