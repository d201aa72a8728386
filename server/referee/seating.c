/* Which match starts next, and who is keeping one waiting.
 *
 * Matches are taken oldest first. One starts when both teams have a free slot that they do not keep for an
 * older match (see order.c), and a core (see machines.c). It is called, and counts the time that a team is
 * missing, only when nothing else keeps it from starting: neither team is busy, and a missing team is not
 * being waited for in an older match. So an absent team loses one match at a time.
 *
 * Here a team is its squad for the match's game (see state.h): the players of other games count for nothing.
 *
 * Only the matches of bots are seated, and none before its round's time.
 *
 * Practice comes after all other matches and keeps nobody from them: once a team is called, its practice is
 * cancelled, and no more begins while it is called or playing. */
#include "server/referee/state.h"
#include "server/sentences.h"

#include <stdio.h>

static bool may_practise(const struct referee *referee, const struct squad *squad)
{
    return squad->games == squad->practice_games && squad->pool->wanted_in != referee->seating_pass;
}

static bool can_be_called(const struct referee *referee, const struct match *match, const struct squad *squad)
{
    bool practice = match->facts.settings.practice;
    if (practice && !may_practise(referee, squad))
        return false;
    if (squad_is_missing(squad))
        return squad->called_in != referee->seating_pass;
    return practice ? squad->free_slots > 0 : has_slot_for(referee, match, squad);
}

static bool practises_in(const struct squad *squad, const struct match *match)
{
    if (!match->game || !match->facts.settings.practice)
        return false;
    enum side side = game_side_of(match->game, squad->team->facts.id);
    return side != SIDE_NONE && player_is_in(match->game->seats[side].player, squad);
}

static void give_way(struct referee *referee, struct squad *squad, const struct match *called)
{
    const struct team *team = squad->team;
    squad->pool->wanted_in = referee->seating_pass;
    for (size_t i = 0; squad->links && squad->practice_games && i < referee->matches.count; i++) {
        struct match *match = referee->matches.entries[i].item;
        if (!practises_in(squad, match))
            continue;
        struct ruling_facts ruling = {match->facts.event, match->facts.id,    match->game->facts.id,
                                      team->facts.id,     .action = "cancel", .by = "referee"};
        ruling_set_why(&ruling, SAY(why_practice_gives_way, called->facts.id));
        match_cancel(referee, match, "gave_way");
        referee_log_ruling(referee, &ruling);
    }
}

static void seat_match(struct referee *referee, struct match *match)
{
    struct squad **squads = match->squads;
    bool called = !match_is_held(referee, match) && can_be_called(referee, match, squads[PARTY_A]) &&
                  can_be_called(referee, match, squads[PARTY_B]);
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        struct clock *no_show = &match->no_show[party];
        if (called && !match->facts.settings.practice)
            give_way(referee, squads[party], match);
        if (!squad_is_missing(squads[party]))
            *no_show = (struct clock){match->facts.settings.no_show_ms};
        else if (called)
            squads[party]->called_in = referee->seating_pass;
        clock_run(no_show, called && squad_is_missing(squads[party]), referee->now);
        expect_due(referee, clock_due(no_show));
    }
    struct player *players[2];
    if (called && squads[PARTY_A]->free_slots && squads[PARTY_B]->free_slots &&
        players_for_match(match, players))
        match_start_game(referee, match, players);
}

/* The date can jump, as when a laptop wakes, so it is looked at every second. */
static void await_start(struct referee *referee, const struct match *match)
{
    millis left = match->starts_at - referee->date;
    millis again_at = referee->now.listened + (left < SECONDS(1) ? left : SECONDS(1));
    if (again_at < referee->seat_again_at)
        referee->seat_again_at = again_at;
}

static void seat_each(struct referee *referee, bool practice)
{
    for (size_t i = 0; i < referee->matches.count; i++) {
        struct match *match = referee->matches.entries[i].item;
        if (match->game || match_is_over(&match->facts) || match->facts.settings.practice != practice)
            continue;
        if (match->facts.settings.play != PLAY_BY_BOTS)
            continue;
        match->squads[PARTY_A]->needed_in = match->squads[PARTY_B]->needed_in = referee->seating_pass;
        if (match_is_early(referee, match)) {
            await_start(referee, match);
            continue;
        }
        seat_match(referee, match);
        if (match->game) {
            end_waits_for_order(match);
            referee->seating_changed = true;
        } else {
            keep_slots_for(referee, match);
        }
    }
}

void seat_matches(struct referee *referee)
{
    /* A match that starts makes its teams busy for older matches too, so the pass is repeated. */
    while (referee->seating_changed) {
        referee->seating_changed = false;
        referee->seating_pass++;
        referee->seat_again_at = NEVER;
        seat_each(referee, false);
        seat_each(referee, true);
    }
    expect_due(referee, referee->seat_again_at);
}

int64_t referee_seating(const struct referee *referee)
{
    return referee->seating_changed ? 0 : referee->seating_pass;
}

bool referee_team_is_spare(const struct referee *referee, int64_t id, const struct game_rules *rules)
{
    const struct squad *squad = squad_of(id_map_find(&referee->teams, id), rules);
    return squad && squad->free_slots && may_practise(referee, squad) && !referee->storage_failing;
}

static void log_no_show(struct referee *referee, const struct match *match, const bool late[2],
                        const char *action)
{
    struct ruling_facts ruling = {match->facts.event, match->facts.id, .by = "referee"};
    snprintf(ruling.action, sizeof ruling.action, "%s", action);
    if (late[PARTY_A] != late[PARTY_B])
        ruling.team = match->facts.teams[late[PARTY_A] ? PARTY_A : PARTY_B];
    ruling_set_why(&ruling, ruling.team ? SAY(why_team_absent) : SAY(why_both_absent));
    referee_log_ruling(referee, &ruling);
}

void call_no_shows(struct referee *referee, struct match *match)
{
    if (match_is_over(&match->facts) || match_is_held(referee, match))
        return;
    bool late[2];
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        late[party] = clock_due(&match->no_show[party]) <= heard_until(referee->now);
        if (!late[party])
            expect_due(referee, clock_due(&match->no_show[party]));
    }
    if (!late[PARTY_A] && !late[PARTY_B])
        return;

    const struct settings *settings = &match->facts.settings;
    if (settings->no_show == NO_SHOW_HOLDS) {
        struct problem problem;
        referee_pause(referee, match->facts.id, true, &problem);
        log_no_show(referee, match, late, "hold");
        return;
    }
    if (late[PARTY_A] && late[PARTY_B])
        match_set_result(referee, match, (struct score){0}, BY_DOUBLE_FORFEIT);
    else
        match_set_result(referee, match, score_of_walkover(settings, late[PARTY_A] ? PARTY_B : PARTY_A),
                         BY_FORFEIT);
    match_store(referee, match);
    log_no_show(referee, match, late, "no_show");
}
