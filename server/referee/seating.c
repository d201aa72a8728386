/* Which match starts next, and who is keeping one waiting.
 *
 * Matches are taken oldest first. One starts when both teams have a free slot. It is called, and counts the
 * time that a team is missing, only when nothing else keeps it from starting: neither team is busy, and a
 * missing team is not being waited for in an older match. So an absent team loses one match at a time. */
#include "server/referee/state.h"

#include <stdio.h>

static bool is_missing(const struct team *team)
{
    return !team->links && !team->games;
}

static bool can_be_called(const struct referee *referee, const struct team *team)
{
    return team->free_slots || (is_missing(team) && team->called_in != referee->seating_pass);
}

static void seat_match(struct referee *referee, struct match *match)
{
    struct team **teams = match->teams;
    bool called = !match_is_held(referee, match) && can_be_called(referee, teams[PARTY_A]) &&
                  can_be_called(referee, teams[PARTY_B]);
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        struct clock *no_show = &match->no_show[party];
        if (!is_missing(teams[party]))
            *no_show = (struct clock){match->facts.settings.no_show_ms};
        else if (called)
            teams[party]->called_in = referee->seating_pass;
        clock_run(no_show, called && is_missing(teams[party]), referee->now);
        expect_due(referee, clock_due(no_show));
    }
    if (called && teams[PARTY_A]->free_slots && teams[PARTY_B]->free_slots)
        match_start_game(referee, match,
                         (struct player *[]){player_with_free_slot(teams[PARTY_A]),
                                             player_with_free_slot(teams[PARTY_B])});
}

void seat_matches(struct referee *referee)
{
    /* A match that starts makes its teams busy for older matches too, so the pass is repeated. */
    while (referee->seating_changed) {
        referee->seating_changed = false;
        referee->seating_pass++;
        for (size_t i = 0; i < referee->matches.count; i++) {
            struct match *match = referee->matches.entries[i].item;
            if (match->game || match_is_over(&match->facts))
                continue;
            seat_match(referee, match);
            if (match->game)
                referee->seating_changed = true;
        }
    }
}

static void hold_for_organiser(struct referee *referee, struct match *match, const bool late[2])
{
    struct ruling_facts ruling = {match->facts.event, match->facts.id, .action = "hold", .by = "referee"};
    if (late[PARTY_A] != late[PARTY_B])
        ruling.team = match->facts.teams[late[PARTY_A] ? PARTY_A : PARTY_B];
    snprintf(ruling.why, sizeof ruling.why, "%s did not show up in time",
             ruling.team ? "a team" : "both teams");
    struct problem problem;
    referee_pause(referee, match->facts.id, true, &problem);
    referee_log_ruling(referee, &ruling);
}

void call_no_shows(struct referee *referee, struct match *match)
{
    if (match_is_over(&match->facts) || match_is_held(referee, match))
        return;
    bool late[2];
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        late[party] = clock_due(&match->no_show[party]) <= referee->now.listened;
        if (!late[party])
            expect_due(referee, clock_due(&match->no_show[party]));
    }
    if (!late[PARTY_A] && !late[PARTY_B])
        return;

    const struct settings *settings = &match->facts.settings;
    if (settings->no_show == NO_SHOW_HOLDS) {
        hold_for_organiser(referee, match, late);
        return;
    }
    if (late[PARTY_A] && late[PARTY_B])
        match_set_result(referee, match, (struct score){0}, BY_DOUBLE_FORFEIT);
    else
        match_set_result(referee, match, score_of_walkover(settings, late[PARTY_A] ? PARTY_B : PARTY_A),
                         BY_FORFEIT);
    match_store(referee, match);
}
