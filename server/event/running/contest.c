/* Keeping each event's matches in line with its plan. */
#include "server/event/running/state.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"

/* Pairing this many takes under a millisecond, and is done on the spot. */
enum { FEW_TO_PAIR = 48 };

struct contest *contest_create(struct referee *referee, const struct contest_host *host)
{
    struct contest *contest = must_alloc(1, sizeof *contest);
    contest->referee = referee;
    contest->host = *host;
    contest->rest_ends = NEVER;
    return contest;
}

void contest_destroy(struct contest *contest)
{
    if (!contest)
        return;
    for (size_t i = 0; i < contest->events.count; i++) {
        struct event *event = contest->events.entries[i].item;
        ledger_free(&event->ledger);
        pairing_free(event->solved);
        free(event->ladder_entries);
        free(event);
    }
    id_map_free(&contest->events);
    id_map_free(&contest->new_teams);
    free(contest);
}

static void mark_changed(struct contest *contest, struct event *event)
{
    contest->changed = event->changed = true;
}

void contest_recover(struct contest *contest, struct ledger *ledger)
{
    struct event *event = must_alloc(1, sizeof *event);
    event->ledger = *ledger;
    *ledger = (struct ledger){0};
    id_map_put(&contest->events, event->ledger.terms.id, event);
    if (event->ledger.terms.state != EVENT_FINISHED)
        mark_changed(contest, event);
}

void contest_notice(struct contest *contest, const struct change *change)
{
    const struct team_facts *team = change->kind == CHANGE_TEAM ? change->facts : NULL;
    if (team && !team->house) {
        id_map_put(&contest->new_teams, team->id, contest);
        contest->changed = true;
    }
    if (change->kind == CHANGE_GAME_END || change->kind == CHANGE_GAME_VOID)
        series_notice_game(contest, change);
    if (change->kind != CHANGE_NEW_MATCH && change->kind != CHANGE_MATCH)
        return;
    const struct match_facts *match = change->facts;
    struct event *event = id_map_find(&contest->events, match->event);
    if (!event)
        return;
    if (event->ledger.terms.series.kind) {
        series_notice_match(contest, event, match);
        mark_changed(contest, event);
        return;
    }
    const struct stored_match *before = ledger_match(&event->ledger, match->id);
    if (!before || before->verdict != VERDICT_OPEN || before->suspended || match_is_over(match))
        mark_changed(contest, event);
    ledger_put_match(&event->ledger, match);
}

void contest_paired(struct contest *contest, int64_t id, struct pairing *pairing)
{
    struct event *event = id_map_find(&contest->events, id);
    pairing_free(event->solved);
    event->solved = pairing;
    event->pairing_away = false;
    mark_changed(contest, event);
}

void event_store(struct contest *contest, struct event *event)
{
    referee_store(contest->referee,
                  (struct change){CHANGE_EVENT, &event->ledger.terms, sizeof event->ledger.terms});
    mark_changed(contest, event);
}

void entry_store(struct contest *contest, struct event *event, struct entry entry)
{
    ledger_put_entry(&event->ledger, &entry);
    referee_store(contest->referee, (struct change){CHANGE_ENTRY, &entry, sizeof entry});
    mark_changed(contest, event);
}

void event_hold(struct contest *contest, struct event *event, bool paused)
{
    struct problem already;
    event->ledger.terms.state = paused ? EVENT_PAUSED : EVENT_RUNNING;
    event_store(contest, event);
    for (int i = 0; i < event->ledger.match_count; i++)
        if (event->ledger.matches[i].verdict == VERDICT_OPEN &&
            !event->ledger.matches[i].paused_for_suspension)
            referee_pause(contest->referee, event->ledger.matches[i].id, paused, &already);
}

static void log_own_ruling(struct contest *contest, const struct event *event, int64_t match,
                           const char *action, const char *why)
{
    struct ruling_facts ruling = {.event = event->ledger.terms.id, .match = match, .by = "referee"};
    UTF8_COPY(ruling.action, action);
    UTF8_COPY(ruling.why, why);
    referee_log_ruling(contest->referee, &ruling);
}

bool event_give_up(struct contest *contest, struct event *event, const struct problem *problem)
{
    if (event->ledger.terms.state != EVENT_PAUSED) {
        event_hold(contest, event, true);
        log_own_ruling(contest, event, 0, "hold", problem->message);
    }
    event->changed = false;
    return false;
}

static bool cancel_undone(struct contest *contest, struct event *event, const struct plan *plan)
{
    struct problem problem;
    for (int i = 0; i < plan->undone_count; i++) {
        if (!referee_cancel(contest->referee, plan->undone[i]->id, &problem))
            return event_give_up(contest, event, &problem);
        log_own_ruling(contest, event, plan->undone[i]->id, "undo",
                       "after a correction the event no longer has this match");
    }
    return true;
}

static bool forfeit_for_leavers(struct contest *contest, struct event *event, const struct plan *plan)
{
    const struct ledger *ledger = &event->ledger;
    struct problem problem;
    for (int i = 0; i < ledger->match_count; i++) {
        const struct stored_match *match = &ledger->matches[i];
        if (match->verdict != VERDICT_OPEN || !match_index_is_taken(&plan->index, match))
            continue;
        enum verdict verdict = walkover(ledger->entrants, match->teams);
        if (verdict == VERDICT_OPEN)
            continue;
        struct score score = score_of_walkover(&ledger->terms.settings[match->key.stage],
                                               verdict == VERDICT_A_WON ? PARTY_A : PARTY_B);
        if (!referee_decide(contest->referee, match->id, score,
                            verdict == VERDICT_BOTH_LOST ? BY_DOUBLE_FORFEIT : BY_FORFEIT, &problem))
            return event_give_up(contest, event, &problem);
    }
    return true;
}

static void pair_round(struct contest *contest, struct event *event, struct plan *plan)
{
    if (!plan->pairing || (event->solved && plan_take_pairing(plan, event->solved)))
        return;
    if (plan->pairing->count <= FEW_TO_PAIR || !contest->host.pair) {
        pairing_solve(plan->pairing);
        plan_take_pairing(plan, plan->pairing);
    } else if (!event->pairing_away) {
        event->pairing_away = true;
        contest->host.pair(contest->host.context, event->ledger.terms.id, pairing_copy(plan->pairing));
    }
}

static int compare_order_of_play(const void *left, const void *right)
{
    const struct fixture *a = left, *b = right;
    int64_t later = fixture_step(a) - fixture_step(b);
    return later ? (later > 0) - (later < 0) : compare_keys(&a->key, &b->key);
}

static bool create_match(struct contest *contest, struct event *event, const struct fixture *fixture)
{
    const struct event_terms *terms = &event->ledger.terms;
    struct match_facts match = {.event = terms->id,
                                .round = fixture->key.round,
                                .settings = match_settings(terms, &fixture->key),
                                .state = terms->state == EVENT_PAUSED ? MATCH_PAUSED : MATCH_WAITING};
    struct problem problem;
    int teams[2];
    fixture_teams(fixture, teams);
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        match.teams[party] = teams[party] == NO_TEAM ? 0 : event->ledger.entries[teams[party]].team;
    write_place(&fixture->key, match.place);
    return referee_add_match(contest->referee, &match, &problem) || event_give_up(contest, event, &problem);
}

/* The referee seats the oldest match first, so they are made in the order of play. */
static bool create_due(struct contest *contest, struct event *event, const struct plan *plan)
{
    struct fixture *due = must_alloc((size_t)plan->fixture_count, sizeof *due);
    size_t count = 0;
    for (int i = 0; i < plan->fixture_count; i++)
        if (fixture_is_due(&plan->fixtures[i]) &&
            fixture_is_released(&event->ledger.terms, &plan->fixtures[i]))
            due[count++] = plan->fixtures[i];
    qsort(due, count, sizeof *due, compare_order_of_play);
    /* The plan is of no use once the first is made. */
    for (size_t i = 0; i < count; i++)
        due[i].key = match_index_unused_key(&plan->index, due[i].key);
    bool created = true;
    for (size_t i = 0; created && i < count; i++)
        created = create_match(contest, event, &due[i]);
    free(due);
    return created;
}

/* A match that someone else has paused is left to them. */
static void follow_suspensions(struct contest *contest, struct event *event, const struct plan *plan)
{
    struct ledger *ledger = &event->ledger;
    struct problem problem;
    for (int i = 0; i < ledger->match_count; i++) {
        struct stored_match *match = &ledger->matches[i];
        match->suspended = match->verdict != VERDICT_CANCELLED && !match_index_is_taken(&plan->index, match);
        if (match->suspended && match->verdict == VERDICT_OPEN && !match->paused) {
            referee_pause(contest->referee, match->id, true, &problem);
            match->paused_for_suspension = true;
            log_own_ruling(contest, event, match->id, "suspend", "a result that led to it is open again");
        } else if (!match->suspended && match->paused_for_suspension && ledger->terms.state != EVENT_PAUSED) {
            referee_pause(contest->referee, match->id, false, &problem);
            log_own_ruling(contest, event, match->id, "resume", "its teams have not changed");
        }
    }
}

void event_set_finished(struct contest *contest, struct event *event, bool finished)
{
    struct event_terms *terms = &event->ledger.terms;
    if (finished != (terms->state == EVENT_FINISHED)) {
        terms->state = finished ? EVENT_FINISHED : EVENT_RUNNING;
        terms->ended_at = finished ? referee_date(contest->referee) : 0;
        event_store(contest, event);
    }
}

/* A paused game keeps its bots' slots, so it could hold up for ever the replay that its match waits for. */
static void free_needed_teams(struct contest *contest, struct event *event)
{
    const struct ledger *ledger = &event->ledger;
    bool needed[MAX_ENTRANTS] = {0};
    for (int i = 0; i < ledger->match_count; i++) {
        const struct stored_match *match = &ledger->matches[i];
        if (match->verdict == VERDICT_OPEN && !match->suspended)
            needed[match->teams[0]] = needed[match->teams[1]] = true;
    }
    for (int i = 0; i < ledger->match_count; i++) {
        const struct stored_match *match = &ledger->matches[i];
        if (match->verdict != VERDICT_OPEN || !match->suspended ||
            !(needed[match->teams[0]] || needed[match->teams[1]]))
            continue;
        struct ruling_facts ruling = {.event = ledger->terms.id,
                                      .match = match->id,
                                      .action = "void",
                                      .by = "referee",
                                      .why = "one of its teams has an earlier match to play"};
        struct problem no_game;
        if (referee_void_game(contest->referee, ruling.match, &ruling.game, &no_game))
            referee_log_ruling(contest->referee, &ruling);
    }
}

static void follow_state(struct contest *contest, struct event *event, const struct plan *plan)
{
    event_set_finished(contest, event, plan->finished);
    for (int i = 0; plan->finished && i < event->ledger.entry_count; i++) {
        struct entry entry = event->ledger.entries[plan->placings[i].team];
        if (entry.final_rank != plan->placings[i].rank) {
            entry.final_rank = plan->placings[i].rank;
            entry_store(contest, event, entry);
        }
    }
}

static void bring_into_line(struct contest *contest, struct event *event)
{
    enum event_state state = event->ledger.terms.state;
    struct plan plan;
    event->changed = false;
    if (state == EVENT_DRAFT || state == EVENT_CANCELLED)
        return;
    if (event->ledger.terms.series.kind) {
        series_bring_into_line(contest, event);
        return;
    }
    ledger_plan(&event->ledger, &plan);
    /* Whatever changes the ledger makes the plan stale, and brings us here again. */
    bool fresh = cancel_undone(contest, event, &plan) && !event->changed &&
                 forfeit_for_leavers(contest, event, &plan) && !event->changed;
    if (fresh) {
        pair_round(contest, event, &plan);
        fresh = create_due(contest, event, &plan) && !event->changed;
    }
    if (fresh) {
        follow_suspensions(contest, event, &plan);
        free_needed_teams(contest, event);
        follow_state(contest, event, &plan);
    }
    plan_free(&plan);
}

bool contest_tick(struct contest *contest)
{
    if (!contest->changed)
        return series_call(contest);
    for (size_t i = 0; i < contest->events.count; i++) {
        struct event *event = contest->events.entries[i].item;
        for (size_t team = 0; team < contest->new_teams.count; team++)
            series_admit(contest, event, contest->new_teams.entries[team].id);
        while (event->changed)
            bring_into_line(contest, event);
    }
    id_map_free(&contest->new_teams);
    contest->changed = false;
    return true;
}

bool contest_is_timing(const struct contest *contest)
{
    return contest->rest_ends != NEVER;
}

bool contest_engages(const struct contest *contest, int64_t team)
{
    for (size_t i = 0; i < contest->events.count; i++) {
        const struct ledger *ledger = &((const struct event *)contest->events.entries[i].item)->ledger;
        if ((ledger->terms.state == EVENT_RUNNING || ledger->terms.state == EVENT_PAUSED) &&
            !ledger->terms.series.kind && ledger_entry(ledger, team))
            return true;
    }
    return false;
}
