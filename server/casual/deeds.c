/* What a person can do in a game. */
#include "server/casual/state.h"

const char *const deed_names[] = {"join", "ready",   "move",  "resign",  "take_back",
                                  "draw", "decline", "leave", "rematch", NULL};

/* At one screen it is the side whose turn it is, but a take-back is for the one that has just moved. */
static enum party actor(const struct visit *visit)
{
    if (visit->holds[PARTY_A] != visit->holds[PARTY_B])
        return visit->holds[PARTY_A] ? PARTY_A : PARTY_B;
    enum party on_turn = visit->glance.awaited[PARTY_A] ? PARTY_A : PARTY_B;
    return visit->deed == DEED_TAKE_BACK ? party_opposite(on_turn) : on_turn;
}

static bool faces_a_person(const struct visit *visit)
{
    enum party opponent = party_opposite(actor(visit));
    return visit->table.people[opponent] && !visit->holds[opponent];
}

static bool bargain(struct parlour *parlour, struct visit *visit, struct offer *offer,
                    struct problem *problem)
{
    enum party party = actor(visit);
    int64_t match = visit->table.match;
    bool accepts =
        offer->version == visit->glance.version && offer->deed == visit->deed && offer->by != party;
    bool agreed = accepts || !faces_a_person(visit);
    if (!visit->table.people[party])
        return refuse_as(problem, PROBLEM_CONFLICT, "programs play this game; you can only watch or end it");
    if (visit->deed == DEED_TAKE_BACK && visit->table.take_backs >= MOST_TAKE_BACKS)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "a game has at most %d take-backs; play on, or start another", MOST_TAKE_BACKS);
    /* Or turns would pile up in that bot, ahead of its next contest game. */
    enum party other = party_opposite(party);
    if (visit->deed == DEED_TAKE_BACK && visit->match.casual && visit->glance.awaited[other] &&
        !referee_team(parlour->referee, visit->glance.teams[other])->house)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "the team's bot is thinking; take back once it has moved");
    if (visit->deed == DEED_DRAW && !visit->table.people[other])
        return referee_draw(parlour->referee, match, false, problem) &&
               refuse_as(problem, PROBLEM_CONFLICT, "a program takes no offer of a draw; play on, or resign");
    bool possible =
        visit->deed == DEED_DRAW
            ? referee_draw(parlour->referee, match, agreed, problem)
            : referee_take_back(parlour->referee, match, accepts ? offer->by : party, agreed, problem);
    if (possible && !agreed)
        *offer = (struct offer){visit->deed, party, visit->glance.version};
    visit->table.take_backs += possible && agreed && visit->deed == DEED_TAKE_BACK;
    return possible;
}

static bool leave(struct parlour *parlour, const struct visit *visit, struct problem *problem)
{
    if (!visit->match.casual || (faces_a_person(visit) && visit->glance.clocks.ply))
        return refuse_as(problem, PROBLEM_CONFLICT, "your opponent is owed a result; play on, or resign");
    referee_abandon(parlour->referee, visit->table.match, "its player left");
    return true;
}

static bool act(struct parlour *parlour, const struct visit *visit,
                bool (*how)(struct referee *, struct player *, const struct action *),
                struct problem *problem)
{
    return referee_person_acts(parlour->referee, visit->table.match, actor(visit), how, &visit->action,
                               problem);
}

bool do_deed(struct parlour *parlour, struct visit *visit, struct offer *offer, struct problem *problem)
{
    switch (visit->deed) {
    case DEED_READY:
        return act(parlour, visit, referee_ready, problem);
    case DEED_MOVE:
        return act(parlour, visit, referee_move, problem);
    case DEED_RESIGN:
        return act(parlour, visit, referee_resign, problem);
    case DEED_TAKE_BACK:
    case DEED_DRAW:
        return bargain(parlour, visit, offer, problem);
    case DEED_DECLINE:
        *offer = (struct offer){0};
        return true;
    case DEED_LEAVE:
        return leave(parlour, visit, problem);
    default:
        return refuse_as(problem, PROBLEM_CONFLICT, "\"%s\" is not possible here; look at the game again",
                         deed_names[visit->deed]);
    }
}
