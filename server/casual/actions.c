#include "server/casual/actions.h"

#include "server/sentences.h"

/* At one screen it is the side whose turn it is, but a take-back is for the one that has just moved. */
static enum party actor(const struct casual_request *request)
{
    if (request->holds[PARTY_A] != request->holds[PARTY_B])
        return request->holds[PARTY_A] ? PARTY_A : PARTY_B;
    if (request->kind == CASUAL_TAKE_BACK && request->snapshot.last_mover != PARTY_NONE)
        return request->snapshot.last_mover;
    return request->snapshot.awaited[PARTY_A] ? PARTY_A : PARTY_B;
}

static bool faces_a_person(const struct casual_request *request)
{
    enum party opponent = party_opposite(actor(request));
    return request->seats.people[opponent] && !request->holds[opponent];
}

/* Whether the other side has offered the same, and nothing has happened since. */
static bool accepts(const struct casual_request *request, const struct offer *offer)
{
    return offer->version == request->snapshot.version && offer->kind == request->kind &&
           offer->by != actor(request);
}

static struct offer offer_of(const struct casual_request *request)
{
    return (struct offer){.kind = request->kind, .by = actor(request), .version = request->snapshot.version};
}

static bool check_is_playing(const struct casual_request *request, struct problem *problem)
{
    return request->seats.people[actor(request)] ||
           refuse_as(problem, PROBLEM_CONFLICT, SAY(only_programs_play));
}

/* Only a person at another screen has to agree. */
static bool take_back(struct referee *referee, struct casual_request *request, struct offer *offer,
                      struct problem *problem)
{
    if (request->seats.take_backs >= MOST_TAKE_BACKS)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(too_many_take_backs, MOST_TAKE_BACKS));
    /* Or turns would pile up in that bot, ahead of its next contest game. */
    enum party opponent = party_opposite(actor(request));
    if (request->match.casual && request->snapshot.awaited[opponent] &&
        !referee_team(referee, request->snapshot.teams[opponent])->house)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(bot_is_thinking));

    bool accepted = accepts(request, offer);
    bool agreed = accepted || !faces_a_person(request);
    enum party whose_move = accepted ? offer->by : actor(request);
    if (!referee_take_back(referee, request->seats.match, whose_move, agreed, problem))
        return false;
    if (agreed)
        request->seats.take_backs++;
    else
        *offer = offer_of(request);
    return true;
}

static bool draw(struct referee *referee, const struct casual_request *request, struct offer *offer,
                 struct problem *problem)
{
    bool against_program = !request->seats.people[party_opposite(actor(request))];
    bool agreed = !against_program && (accepts(request, offer) || !faces_a_person(request));
    if (!referee_draw(referee, request->seats.match, agreed, problem))
        return false;
    if (against_program)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(program_takes_no_draw));
    if (!agreed)
        *offer = offer_of(request);
    return true;
}

static bool leave(struct referee *referee, const struct casual_request *request, struct problem *problem)
{
    bool has_begun = request->snapshot.clocks.ply > 0;
    if (!request->match.casual || (faces_a_person(request) && has_begun))
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(opponent_is_owed_a_result));
    referee_abandon(referee, request->seats.match, SAY(why_player_left));
    return true;
}

/* Turns down an invitation, or else the offer that stands. */
static void decline(struct referee *referee, const struct casual_request *request, struct offer *offer)
{
    enum party invited = request->seats.invited;
    if (invited != PARTY_NONE && request->holds[invited] && !request->snapshot.game)
        referee_abandon(referee, request->seats.match, SAY(why_invitation_declined));
    *offer = (struct offer){0};
}

static bool act(struct referee *referee, const struct casual_request *request,
                bool (*how)(struct referee *, struct player *, const struct action *),
                struct problem *problem)
{
    return referee_person_acts(referee, request->seats.match, actor(request), how, &request->action, problem);
}

bool do_action(struct referee *referee, struct casual_request *request, struct offer *offer,
               struct problem *problem)
{
    switch (request->kind) {
    case CASUAL_READY:
        return act(referee, request, referee_ready, problem);
    case CASUAL_MOVE:
        return act(referee, request, referee_move, problem);
    case CASUAL_RESIGN:
        return act(referee, request, referee_resign, problem);
    case CASUAL_TAKE_BACK:
        return check_is_playing(request, problem) && take_back(referee, request, offer, problem);
    case CASUAL_DRAW:
        return check_is_playing(request, problem) && draw(referee, request, offer, problem);
    case CASUAL_DECLINE:
        decline(referee, request, offer);
        return true;
    case CASUAL_LEAVE:
        return leave(referee, request, problem);
    default:
        return refuse_as(problem, PROBLEM_CONFLICT,
                         SAY(action_not_possible, casual_action_names[request->kind]));
    }
}
