/* What a person can do in a game. */
#include "server/casual/state.h"

const char *const casual_action_names[] = {"join", "ready",   "move",  "resign",  "take_back",
                                           "draw", "decline", "leave", "rematch", NULL};

/* At one screen it is the side whose turn it is, but a take-back is for the one that has just moved. */
static enum party actor(const struct casual_request *request)
{
    if (request->holds[PARTY_A] != request->holds[PARTY_B])
        return request->holds[PARTY_A] ? PARTY_A : PARTY_B;
    enum party on_turn = request->snapshot.awaited[PARTY_A] ? PARTY_A : PARTY_B;
    return request->kind == CASUAL_TAKE_BACK ? party_opposite(on_turn) : on_turn;
}

static bool faces_a_person(const struct casual_request *request)
{
    enum party opponent = party_opposite(actor(request));
    return request->seats.people[opponent] && !request->holds[opponent];
}

static bool bargain(struct casual *casual, struct casual_request *request, struct offer *offer,
                    struct problem *problem)
{
    enum party party = actor(request);
    int64_t match = request->seats.match;
    bool accepts =
        offer->version == request->snapshot.version && offer->kind == request->kind && offer->by != party;
    bool agreed = accepts || !faces_a_person(request);
    if (!request->seats.people[party])
        return refuse_as(problem, PROBLEM_CONFLICT, "programs play this game; you can only watch or end it");
    if (request->kind == CASUAL_TAKE_BACK && request->seats.take_backs >= MOST_TAKE_BACKS)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "a game has at most %d take-backs; play on, or start another", MOST_TAKE_BACKS);
    /* Or turns would pile up in that bot, ahead of its next contest game. */
    enum party other = party_opposite(party);
    if (request->kind == CASUAL_TAKE_BACK && request->match.casual && request->snapshot.awaited[other] &&
        !referee_team(casual->referee, request->snapshot.teams[other])->house)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "the team's bot is thinking; take back once it has moved");
    if (request->kind == CASUAL_DRAW && !request->seats.people[other])
        return referee_draw(casual->referee, match, false, problem) &&
               refuse_as(problem, PROBLEM_CONFLICT, "a program takes no offer of a draw; play on, or resign");
    bool possible =
        request->kind == CASUAL_DRAW
            ? referee_draw(casual->referee, match, agreed, problem)
            : referee_take_back(casual->referee, match, accepts ? offer->by : party, agreed, problem);
    if (possible && !agreed)
        *offer = (struct offer){request->kind, party, request->snapshot.version};
    request->seats.take_backs += possible && agreed && request->kind == CASUAL_TAKE_BACK;
    return possible;
}

static bool leave(struct casual *casual, const struct casual_request *request, struct problem *problem)
{
    if (!request->match.casual || (faces_a_person(request) && request->snapshot.clocks.ply))
        return refuse_as(problem, PROBLEM_CONFLICT, "your opponent is owed a result; play on, or resign");
    referee_abandon(casual->referee, request->seats.match, "its player left");
    return true;
}

static bool act(struct casual *casual, const struct casual_request *request,
                bool (*how)(struct referee *, struct player *, const struct action *),
                struct problem *problem)
{
    return referee_person_acts(casual->referee, request->seats.match, actor(request), how, &request->action,
                               problem);
}

bool do_action(struct casual *casual, struct casual_request *request, struct offer *offer,
               struct problem *problem)
{
    switch (request->kind) {
    case CASUAL_READY:
        return act(casual, request, referee_ready, problem);
    case CASUAL_MOVE:
        return act(casual, request, referee_move, problem);
    case CASUAL_RESIGN:
        return act(casual, request, referee_resign, problem);
    case CASUAL_TAKE_BACK:
    case CASUAL_DRAW:
        return bargain(casual, request, offer, problem);
    case CASUAL_DECLINE:
        *offer = (struct offer){0};
        return true;
    case CASUAL_LEAVE:
        return leave(casual, request, problem);
    default:
        return refuse_as(problem, PROBLEM_CONFLICT, "\"%s\" is not possible here; look at the game again",
                         casual_action_names[request->kind]);
    }
}
