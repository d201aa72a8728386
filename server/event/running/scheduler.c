/* Keeping each event's matches in line with its plan. */
#include "server/event/running/state.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"

/* Pairing this many takes under a millisecond, and is done on the spot. */
enum { FEW_TO_PAIR = 48 };

struct scheduler *scheduler_create(struct referee *referee, const struct scheduler_host *host)
{
    struct scheduler *scheduler = must_alloc(1, sizeof *scheduler);
    scheduler->referee = referee;
    scheduler->host = *host;
    scheduler->rest_ends = NEVER;
    return scheduler;
}

void scheduler_destroy(struct scheduler *scheduler)
{
    if (!scheduler)
        return;
    for (size_t i = 0; i < scheduler->events.count; i++) {
        struct event *event = scheduler->events.entries[i].item;
        stored_event_free(&event->stored);
        pairing_free(event->solved);
        free(event->ladder_entries);
        free(event);
    }
    id_map_free(&scheduler->events);
    id_map_free(&scheduler->new_teams);
    free(scheduler);
}

static void mark_changed(struct scheduler *scheduler, struct event *event)
{
    scheduler->changed = event->changed = true;
}

void scheduler_recover(struct scheduler *scheduler, struct stored_event *stored)
{
    struct event *event = must_alloc(1, sizeof *event);
    event->stored = *stored;
    *stored = (struct stored_event){0};
    id_map_put(&scheduler->events, event->stored.terms.id, event);
    if (event->stored.terms.state != EVENT_FINISHED)
        mark_changed(scheduler, event);
}

void scheduler_notice(struct scheduler *scheduler, const struct change *change)
{
    const struct team_facts *team = change->kind == CHANGE_TEAM ? change->facts : NULL;
    if (team && !team->house) {
        id_map_put(&scheduler->new_teams, team->id, scheduler);
        scheduler->changed = true;
    }
    if (change->kind == CHANGE_GAME_END || change->kind == CHANGE_GAME_VOID)
        series_notice_game(scheduler, change);
    if (change->kind != CHANGE_NEW_MATCH && change->kind != CHANGE_MATCH)
        return;
    const struct match_facts *match = change->facts;
    struct event *event = id_map_find(&scheduler->events, match->event);
    if (!event)
        return;
    if (event->stored.terms.series.kind) {
        series_notice_match(scheduler, event, match);
        mark_changed(scheduler, event);
        return;
    }
    const struct stored_match *before = stored_event_match(&event->stored, match->id);
    if (!before || before->verdict != VERDICT_OPEN || before->suspended || match_is_over(match))
        mark_changed(scheduler, event);
    stored_event_put_match(&event->stored, match);
}

void scheduler_paired(struct scheduler *scheduler, int64_t id, struct pairing *pairing)
{
    struct event *event = id_map_find(&scheduler->events, id);
    pairing_free(event->solved);
    event->solved = pairing;
    event->pairing_away = false;
    mark_changed(scheduler, event);
}

void event_store(struct scheduler *scheduler, struct event *event)
{
    referee_store(scheduler->referee,
                  (struct change){CHANGE_EVENT, &event->stored.terms, sizeof event->stored.terms});
    mark_changed(scheduler, event);
}

void entry_store(struct scheduler *scheduler, struct event *event, struct entry entry)
{
    stored_event_put_entry(&event->stored, &entry);
    referee_store(scheduler->referee, (struct change){CHANGE_ENTRY, &entry, sizeof entry});
    mark_changed(scheduler, event);
}

void event_set_paused(struct scheduler *scheduler, struct event *event, bool paused)
{
    struct problem already;
    event->stored.terms.state = paused ? EVENT_PAUSED : EVENT_RUNNING;
    event_store(scheduler, event);
    for (int i = 0; i < event->stored.match_count; i++)
        if (event->stored.matches[i].verdict == VERDICT_OPEN &&
            !event->stored.matches[i].paused_for_suspension)
            referee_pause(scheduler->referee, event->stored.matches[i].id, paused, &already);
}

static void log_own_ruling(struct scheduler *scheduler, const struct event *event, int64_t match,
                           const char *action, const char *why)
{
    struct ruling_facts ruling = {.event = event->stored.terms.id, .match = match, .by = "referee"};
    UTF8_COPY(ruling.action, action);
    UTF8_COPY(ruling.why, why);
    referee_log_ruling(scheduler->referee, &ruling);
}

bool event_hold_for_organiser(struct scheduler *scheduler, struct event *event, const struct problem *problem)
{
    if (event->stored.terms.state != EVENT_PAUSED) {
        event_set_paused(scheduler, event, true);
        log_own_ruling(scheduler, event, 0, "hold", problem->message);
    }
    event->changed = false;
    return false;
}

static bool cancel_undone(struct scheduler *scheduler, struct event *event, const struct plan *plan)
{
    struct problem problem;
    for (int i = 0; i < plan->undone_count; i++) {
        if (!referee_cancel(scheduler->referee, plan->undone[i]->id, &problem))
            return event_hold_for_organiser(scheduler, event, &problem);
        log_own_ruling(scheduler, event, plan->undone[i]->id, "undo",
                       "after a correction the event no longer has this match");
    }
    return true;
}

static bool forfeit_for_leavers(struct scheduler *scheduler, struct event *event, const struct plan *plan)
{
    const struct stored_event *stored = &event->stored;
    struct problem problem;
    for (int i = 0; i < stored->match_count; i++) {
        const struct stored_match *match = &stored->matches[i];
        if (match->verdict != VERDICT_OPEN || !match_index_is_taken(&plan->index, match))
            continue;
        enum verdict verdict = walkover(stored->entrants, match->teams);
        if (verdict == VERDICT_OPEN)
            continue;
        struct score score = score_of_walkover(&stored->terms.settings[match->key.stage],
                                               verdict == VERDICT_A_WON ? PARTY_A : PARTY_B);
        if (!referee_decide(scheduler->referee, match->id, score,
                            verdict == VERDICT_BOTH_LOST ? BY_DOUBLE_FORFEIT : BY_FORFEIT, &problem))
            return event_hold_for_organiser(scheduler, event, &problem);
    }
    return true;
}

static void pair_round(struct scheduler *scheduler, struct event *event, struct plan *plan)
{
    if (!plan->pairing || (event->solved && plan_take_pairing(plan, event->solved)))
        return;
    if (plan->pairing->count <= FEW_TO_PAIR || !scheduler->host.pair) {
        pairing_solve(plan->pairing);
        plan_take_pairing(plan, plan->pairing);
    } else if (!event->pairing_away) {
        event->pairing_away = true;
        scheduler->host.pair(scheduler->host.context, event->stored.terms.id, pairing_copy(plan->pairing));
    }
}

static int compare_order_of_play(const void *left, const void *right)
{
    const struct fixture *a = left, *b = right;
    int64_t later = fixture_step(a) - fixture_step(b);
    return later ? (later > 0) - (later < 0) : compare_keys(&a->key, &b->key);
}

static bool create_match(struct scheduler *scheduler, struct event *event, const struct fixture *fixture)
{
    const struct event_terms *terms = &event->stored.terms;
    struct match_facts match = {.event = terms->id,
                                .round = fixture->key.round,
                                .settings = match_settings(terms, &fixture->key),
                                .state = terms->state == EVENT_PAUSED ? MATCH_PAUSED : MATCH_WAITING};
    struct problem problem;
    int teams[2];
    fixture_teams(fixture, teams);
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        match.teams[party] = teams[party] == NO_TEAM ? 0 : event->stored.entries[teams[party]].team;
    write_place(&fixture->key, match.place);
    return referee_add_match(scheduler->referee, &match, &problem) ||
           event_hold_for_organiser(scheduler, event, &problem);
}

/* The referee seats the oldest match first, so they are made in the order of play. */
static bool create_due(struct scheduler *scheduler, struct event *event, const struct plan *plan)
{
    struct fixture *due = must_alloc((size_t)plan->fixture_count, sizeof *due);
    size_t count = 0;
    for (int i = 0; i < plan->fixture_count; i++)
        if (fixture_is_due(&plan->fixtures[i]) &&
            fixture_is_released(&event->stored.terms, &plan->fixtures[i]))
            due[count++] = plan->fixtures[i];
    qsort(due, count, sizeof *due, compare_order_of_play);
    /* The plan is of no use once the first is made. */
    for (size_t i = 0; i < count; i++)
        due[i].key = match_index_unused_key(&plan->index, due[i].key);
    bool created = true;
    for (size_t i = 0; created && i < count; i++)
        created = create_match(scheduler, event, &due[i]);
    free(due);
    return created;
}

/* A match that someone else has paused is left to them. */
static void follow_suspensions(struct scheduler *scheduler, struct event *event, const struct plan *plan)
{
    struct stored_event *stored = &event->stored;
    struct problem problem;
    for (int i = 0; i < stored->match_count; i++) {
        struct stored_match *match = &stored->matches[i];
        match->suspended = match->verdict != VERDICT_CANCELLED && !match_index_is_taken(&plan->index, match);
        if (match->suspended && match->verdict == VERDICT_OPEN && !match->paused) {
            referee_pause(scheduler->referee, match->id, true, &problem);
            match->paused_for_suspension = true;
            log_own_ruling(scheduler, event, match->id, "suspend", "a result that led to it is open again");
        } else if (!match->suspended && match->paused_for_suspension && stored->terms.state != EVENT_PAUSED) {
            referee_pause(scheduler->referee, match->id, false, &problem);
            log_own_ruling(scheduler, event, match->id, "resume", "its teams have not changed");
        }
    }
}

void event_set_finished(struct scheduler *scheduler, struct event *event, bool finished)
{
    struct event_terms *terms = &event->stored.terms;
    if (finished != (terms->state == EVENT_FINISHED)) {
        terms->state = finished ? EVENT_FINISHED : EVENT_RUNNING;
        terms->ended_at = finished ? referee_date(scheduler->referee) : 0;
        event_store(scheduler, event);
    }
}

/* A paused game keeps its bots' slots, so it could hold up for ever the replay that its match waits for. */
static void free_needed_teams(struct scheduler *scheduler, struct event *event)
{
    const struct stored_event *stored = &event->stored;
    bool needed[MAX_ENTRANTS] = {0};
    for (int i = 0; i < stored->match_count; i++) {
        const struct stored_match *match = &stored->matches[i];
        if (match->verdict == VERDICT_OPEN && !match->suspended)
            needed[match->teams[0]] = needed[match->teams[1]] = true;
    }
    for (int i = 0; i < stored->match_count; i++) {
        const struct stored_match *match = &stored->matches[i];
        if (match->verdict != VERDICT_OPEN || !match->suspended ||
            !(needed[match->teams[0]] || needed[match->teams[1]]))
            continue;
        struct ruling_facts ruling = {.event = stored->terms.id,
                                      .match = match->id,
                                      .action = "void",
                                      .by = "referee",
                                      .why = "one of its teams has an earlier match to play"};
        struct problem no_game;
        if (referee_void_game(scheduler->referee, ruling.match, &ruling.game, &no_game))
            referee_log_ruling(scheduler->referee, &ruling);
    }
}

static void follow_state(struct scheduler *scheduler, struct event *event, const struct plan *plan)
{
    event_set_finished(scheduler, event, plan->finished);
    for (int i = 0; plan->finished && i < event->stored.entry_count; i++) {
        struct entry entry = event->stored.entries[plan->placings[i].team];
        if (entry.final_rank != plan->placings[i].rank) {
            entry.final_rank = plan->placings[i].rank;
            entry_store(scheduler, event, entry);
        }
    }
}

static void bring_into_line(struct scheduler *scheduler, struct event *event)
{
    enum event_state state = event->stored.terms.state;
    struct plan plan;
    event->changed = false;
    if (state == EVENT_DRAFT || state == EVENT_CANCELLED)
        return;
    if (event->stored.terms.series.kind) {
        series_bring_into_line(scheduler, event);
        return;
    }
    stored_event_plan(&event->stored, &plan);
    /* Whatever changes the ledger makes the plan stale, and brings us here again. */
    bool fresh = cancel_undone(scheduler, event, &plan) && !event->changed &&
                 forfeit_for_leavers(scheduler, event, &plan) && !event->changed;
    if (fresh) {
        pair_round(scheduler, event, &plan);
        fresh = create_due(scheduler, event, &plan) && !event->changed;
    }
    if (fresh) {
        follow_suspensions(scheduler, event, &plan);
        free_needed_teams(scheduler, event);
        follow_state(scheduler, event, &plan);
    }
    plan_free(&plan);
}

bool scheduler_tick(struct scheduler *scheduler)
{
    if (!scheduler->changed)
        return series_call(scheduler);
    for (size_t i = 0; i < scheduler->events.count; i++) {
        struct event *event = scheduler->events.entries[i].item;
        for (size_t team = 0; team < scheduler->new_teams.count; team++)
            series_admit(scheduler, event, scheduler->new_teams.entries[team].id);
        while (event->changed)
            bring_into_line(scheduler, event);
    }
    id_map_free(&scheduler->new_teams);
    scheduler->changed = false;
    return true;
}

bool scheduler_is_timing(const struct scheduler *scheduler)
{
    return scheduler->rest_ends != NEVER;
}

bool scheduler_engages(const struct scheduler *scheduler, int64_t team)
{
    for (size_t i = 0; i < scheduler->events.count; i++) {
        const struct stored_event *stored =
            &((const struct event *)scheduler->events.entries[i].item)->stored;
        if ((stored->terms.state == EVENT_RUNNING || stored->terms.state == EVENT_PAUSED) &&
            !stored->terms.series.kind && stored_event_entry(stored, team))
            return true;
    }
    return false;
}
