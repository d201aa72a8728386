/* A team's seat for a person, or for an operator who keys in a program's moves. */
#include "server/casual/state.h"

#include <stdio.h>

#include "text/alloc.h"

/* A browser may wake a page that is out of sight only once a minute. */
#define SILENCE SECONDS(90)

struct desk_facts parlour_desk(const struct parlour *parlour, int64_t team)
{
    const struct desk *desk = roll_find(&parlour->desks, team);
    return desk ? desk->facts : (struct desk_facts){team};
}

void parlour_recover_desk(struct parlour *parlour, const struct desk_facts *facts)
{
    struct desk *desk = roll_find(&parlour->desks, facts->team);
    if (!desk) {
        desk = must_alloc(1, sizeof *desk);
        roll_put(&parlour->desks, facts->team, desk);
    }
    desk->facts = *facts;
}

static void vacate(struct parlour *parlour, int64_t team)
{
    roll_remove(&parlour->attended, team);
    referee_person_leaves(parlour->referee, team);
    parlour->presence(parlour->context, team);
}

void parlour_set_desk(struct parlour *parlour, const struct desk_facts *facts)
{
    struct desk_facts old = parlour_desk(parlour, facts->team);
    parlour_recover_desk(parlour, facts);
    referee_store(parlour->referee, (struct change){CHANGE_DESK, facts, sizeof *facts});
    if (!key_fits(&old.key, &facts->key))
        vacate(parlour, facts->team);
}

void sweep_desks(struct parlour *parlour)
{
    for (size_t i = parlour->attended.count; i-- > 0;) {
        const struct desk *desk = parlour->attended.entries[i].item;
        if (parlour_now(parlour) - desk->seen_at > SILENCE)
            vacate(parlour, desk->facts.team);
    }
}

static void attend(struct parlour *parlour, struct desk *desk)
{
    char agent[AGENT_SIZE] = PERSON_AGENT, allowance[DURATION_SIZE];
    const struct desk_facts *facts = &desk->facts;
    if (facts->allowance_ms)
        snprintf(agent, sizeof agent, OPERATOR_AGENT "%s a move for keying",
                 write_duration(facts->allowance_ms, allowance));
    referee_person_enters(parlour->referee, facts->team,
                          (struct login){.agent = agent, .slots = 1, .allowance = facts->allowance_ms});
    desk->seen_at = parlour_now(parlour);
    if (!roll_find(&parlour->attended, facts->team)) {
        roll_put(&parlour->attended, facts->team, desk);
        parlour->presence(parlour->context, facts->team);
    }
}

static void look(struct parlour *parlour, struct visit *visit, struct desk *desk)
{
    int64_t playing = referee_person_match(parlour->referee, desk->facts.team);
    desk->match = playing ? playing : desk->match;
    visit->desk = desk->facts;
    visit->table = (struct table_facts){desk->match, .invited = PARTY_NONE};
    visit_look(parlour, visit);
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        visit->table.people[party] = visit->holds[party] = visit->glance.teams[party] == desk->facts.team;
}

bool parlour_visit_desk(struct parlour *parlour, struct visit *visit, struct problem *problem)
{
    struct desk *desk = NULL;
    for (size_t i = 0; i < parlour->desks.count && !desk; i++)
        if (key_fits(&((struct desk *)parlour->desks.entries[i].item)->facts.key, &visit->key))
            desk = parlour->desks.entries[i].item;
    if (!desk)
        return deny(visit, DENIED_BY_KEY, problem,
                    "this link holds no seat; ask the organiser for a new one");
    attend(parlour, desk);
    look(parlour, visit, desk);
    if (visit->deed == DEED_LOOK)
        return true;
    if (!visit->glance.game)
        return refuse_as(problem, PROBLEM_CONFLICT, "you have no game in progress; wait for the next");
    if (!count_deed(parlour, &desk->deeds, visit, problem) ||
        !do_deed(parlour, visit, &visit->offer, problem))
        return false;
    look(parlour, visit, desk);
    return true;
}
