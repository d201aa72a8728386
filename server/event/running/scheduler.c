#include "server/event/running/scheduler.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/event/running/state.h"

struct scheduler *scheduler_create(struct referee *referee, const struct scheduler_host *host)
{
    struct scheduler *scheduler = must_alloc(1, sizeof *scheduler);
    scheduler->referee = referee;
    scheduler->host = *host;
    scheduler->call_again_at = NEVER;
    scheduler->update_at = NEVER;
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
        free(event->kind_state);
        free(event);
    }
    id_map_free(&scheduler->events);
    id_map_free(&scheduler->new_teams);
    free(scheduler);
}

void scheduler_recover(struct scheduler *scheduler, struct stored_event *stored)
{
    struct event *event = must_alloc(1, sizeof *event);
    event->stored = *stored;
    *stored = (struct stored_event){0};
    id_map_put(&scheduler->events, event->stored.terms.id, event);
    if (event->stored.terms.state != EVENT_FINISHED)
        event_mark_changed(scheduler, event);
}

static void notice_team(struct scheduler *scheduler, const struct team_facts *team)
{
    if (team->house)
        return;
    id_map_put(&scheduler->new_teams, team->id, scheduler); /* any item but NULL will do */
    scheduler->changed = true;
}

static void notice_result(struct scheduler *scheduler, const struct game_facts *game, bool voided)
{
    if (voided || game->state == GAME_FINISHED)
        scheduler->last_result =
            (struct game_result){.match = game->match,
                                 .winner = game->winner == SIDE_NONE ? 0 : game->seats[game->winner].team,
                                 .end_seq = game->end_seq,
                                 .voided = voided};
}

static void notice_match(struct scheduler *scheduler, const struct match_facts *match)
{
    struct event *event = id_map_find(&scheduler->events, match->event);
    if (event)
        event->stored.terms.kind->notice_match(scheduler, event, match);
}

static void notice_adjusted(struct scheduler *scheduler, const struct adjusted_facts *adjusted)
{
    struct event *event = id_map_find(&scheduler->events, adjusted->event);
    event->stored.adjusted = *adjusted;
    event_mark_changed(scheduler, event);
}

void scheduler_expect_analyses(struct scheduler *scheduler)
{
    scheduler->has_analyses = true;
}

void scheduler_notice(struct scheduler *scheduler, const struct change *change)
{
    if (change->kind == CHANGE_TEAM)
        notice_team(scheduler, change->facts);
    else if (change->kind == CHANGE_GAME_END || change->kind == CHANGE_GAME_VOID)
        notice_result(scheduler, change->facts, change->kind == CHANGE_GAME_VOID);
    else if (change->kind == CHANGE_NEW_MATCH || change->kind == CHANGE_MATCH)
        notice_match(scheduler, change->facts);
    else if (change->kind == CHANGE_ADJUSTED)
        notice_adjusted(scheduler, change->facts);
}

void scheduler_paired(struct scheduler *scheduler, int64_t id, struct pairing *pairing)
{
    struct event *event = id_map_find(&scheduler->events, id);
    pairing_free(event->solved);
    event->solved = pairing;
    event->pairing_away = false;
    event_mark_changed(scheduler, event);
}

static void update_event(struct scheduler *scheduler, struct event *event)
{
    const struct event_terms *terms = &event->stored.terms;
    for (size_t i = 0; terms->kind->notice_team && i < scheduler->new_teams.count; i++)
        terms->kind->notice_team(scheduler, event, scheduler->new_teams.entries[i].id);
    if (event->update_at && event->update_at <= referee_date(scheduler->referee))
        event->changed = true;
    while (event->changed) {
        event->changed = false;
        event->update_at = 0;
        if (terms->state != EVENT_DRAFT && terms->state != EVENT_CANCELLED)
            terms->kind->update(scheduler, event);
    }
    if (event->update_at && event->update_at < scheduler->update_at)
        scheduler->update_at = event->update_at;
}

/* Makes at most one match, of any event that calls its matches as teams come free. */
static bool call_one_match(struct scheduler *scheduler)
{
    int64_t seating = referee_seating(scheduler->referee);
    if (!seating)
        return false;
    if (seating == scheduler->seating && referee_now(scheduler->referee).listened < scheduler->call_again_at)
        return false;
    scheduler->seating = seating;
    scheduler->call_again_at = NEVER;
    /* They take turns, or the oldest would keep to itself a team that is in several. */
    for (size_t i = 0; i < scheduler->events.count; i++) {
        size_t turn = (scheduler->last_to_call + 1 + i) % scheduler->events.count;
        struct event *event = scheduler->events.entries[turn].item;
        const struct event_terms *terms = &event->stored.terms;
        if (!terms->kind->call_match || terms->state != EVENT_RUNNING || event->starting)
            continue;
        if (terms->kind->call_match(scheduler, event)) {
            scheduler->last_to_call = turn;
            return true;
        }
    }
    return false;
}

bool scheduler_tick(struct scheduler *scheduler)
{
    if (!scheduler->changed && referee_date(scheduler->referee) < scheduler->update_at)
        return call_one_match(scheduler);
    scheduler->update_at = NEVER;
    for (size_t i = 0; i < scheduler->events.count; i++)
        update_event(scheduler, scheduler->events.entries[i].item);
    id_map_free(&scheduler->new_teams);
    scheduler->changed = false;
    return true;
}

bool scheduler_is_timing(const struct scheduler *scheduler)
{
    return scheduler->call_again_at != NEVER || scheduler->update_at != NEVER;
}

bool scheduler_engages(const struct scheduler *scheduler, int64_t team)
{
    for (size_t i = 0; i < scheduler->events.count; i++) {
        const struct event *event = scheduler->events.entries[i].item;
        const struct event_terms *terms = &event->stored.terms;
        if (terms->kind->is_contest && event_is_under_way(terms) && stored_event_entry(&event->stored, team))
            return true;
    }
    return false;
}
