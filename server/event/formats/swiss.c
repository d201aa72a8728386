/* A round that has been paired is a fact: it is read from the stored matches, and a later correction does not
 * change it. The next round is asked for when every match so far is over. A Swiss is always a first
 * stage, so its field is known. */
#include "server/event/formats/group.h"
#include "server/event/standings.h"

static int count_rounds(const struct group *group)
{
    int on_time = 0;

    for (int i = 0; i < group->size; i++)
        if (!group->plan->facts.entrants[group->field[i].team].late)
            on_time++;
    return group->stage->rounds ? group->stage->rounds : knockout_rounds(on_time);
}

static bool add_stored_round(struct group *group, int round)
{
    struct match_key key = {.round = round, .number = 1};

    for (const struct stored_match *match; (match = find_stored(group, key)); key.number++)
        add_fixture(group, key, round, slot_for(match->teams[0]), slot_for(match->teams[1]));
    return key.number > 1;
}

/* Teams that were paired have met, even if one forfeited. */
static void add_history(struct pairing *pairing, const int index_of[], const struct fixture *fixture)
{
    int a = index_of[fixture->slots[0].team];

    if (fixture->slots[1].team == NO_TEAM) {
        if (a >= 0)
            pairing->players[a].byes++;
        return;
    }
    int b = index_of[fixture->slots[1].team];
    bool played = !fixture->match->forfeit;
    if (a >= 0)
        pairing_note_side(&pairing->players[a], AS_A, played);
    if (b >= 0)
        pairing_note_side(&pairing->players[b], AS_B, played);
    if (a >= 0 && b >= 0)
        pairing_note_opponents(pairing, a, b);
}

static void ask_for_pairing(struct group *group, int round, int present)
{
    struct plan *plan = group->plan;
    struct pairing *pairing = pairing_new(present);
    int index_of[MAX_ENTRANTS];
    int count = 0;

    tally_points(group);
    for (int i = 0; i < group->size; i++) {
        int team = group->field[i].team;

        index_of[team] = has_left(group, team) ? -1 : count;
        if (index_of[team] >= 0)
            pairing->players[count++] =
                (struct pairing_player){.team = team, .points = row_of(group, team)->points};
    }
    for (int i = group->table->first_fixture; i < plan->fixture_count; i++)
        add_history(pairing, index_of, &plan->fixtures[i]);
    pairing->round = round;
    pairing->last_round = count_rounds(group);
    pairing->first_fixture = plan->fixture_count;
    plan->pairing = pairing;
}

static void lay_out(struct group *group)
{
    int rounds = count_rounds(group);
    int round = 1, present = 0;

    while (round <= rounds && add_stored_round(group, round))
        round++;
    for (int i = 0; i < group->size; i++)
        if (!has_left(group, group->field[i].team))
            present++;
    if (present < 2)
        return;
    if (round <= rounds && !group->plan->pairing && all_over_from(group, group->table->first_fixture))
        ask_for_pairing(group, round, present);
    for (; round <= rounds; round++)
        for (int number = 1; number <= (present + 1) / 2; number++)
            add_fixture(group, (struct match_key){.round = round, .number = number}, round,
                        slot_for(UNKNOWN_TEAM), slot_for(2 * number > present ? NO_TEAM : UNKNOWN_TEAM));
}

static int64_t count_matches(const struct stage *stage, int teams)
{
    int rounds = stage->rounds ? stage->rounds : knockout_rounds(teams);

    return (int64_t)(teams + 1) / 2 * rounds;
}

const struct format swiss_format = {
    .name = "swiss",
    .paired = true,
    .tiebreaks = {5,
                  {TIEBREAK_BUCHHOLZ, TIEBREAK_SONNEBORN_BERGER, TIEBREAK_HEAD_TO_HEAD,
                   TIEBREAK_GAME_DIFFERENCE, TIEBREAK_WINS}},
    .count_matches = count_matches,
    .lay_out = lay_out,
};
