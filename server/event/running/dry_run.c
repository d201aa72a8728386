#include "server/event/running/dry_run.h"

#include <stdlib.h>

#include "common/text/alloc.h"

/* Returns false if the match has to be played. */
static bool give_walkover(const struct stored_event *stored, struct stored_match *match)
{
    int games = stored->terms.definition.stages[match->key.stage].scoring.games_to_win;
    enum verdict verdict = walkover(stored->entrants, match->teams);
    if (verdict == VERDICT_OPEN)
        return false;
    match->verdict = verdict;
    match->forfeit = true;
    match->score[0] = verdict == VERDICT_A_WON ? games : 0;
    match->score[1] = verdict == VERDICT_B_WON ? games : 0;
    match->draws = 0;
    return true;
}

/* Replaces the copy's matches with those that follow from its plan. Returns whether any differ. */
static bool carry_out(struct stored_event *copy, const struct plan *plan)
{
    struct stored_match *next =
        must_alloc((size_t)copy->match_count + (size_t)plan->fixture_count, sizeof *next);
    int count = copy->match_count;
    bool changed = plan->undone_count > 0;
    for (int i = 0; i < count; i++)
        next[i] = copy->matches[i];
    for (int i = 0; i < plan->undone_count; i++)
        next[plan->undone[i] - copy->matches].verdict = VERDICT_CANCELLED;
    for (int i = 0; i < plan->fixture_count; i++) {
        const struct fixture *fixture = &plan->fixtures[i];
        if (fixture->match && fixture->match->verdict == VERDICT_OPEN) {
            changed |= give_walkover(copy, &next[fixture->match - copy->matches]);
        } else if (fixture_is_due(fixture) && fixture_is_released(&copy->terms, fixture)) {
            struct stored_match match = {.id = count ? next[count - 1].id + 1 : 1,
                                         .key = match_index_unused_key(&plan->index, fixture->key)};
            fixture_teams(fixture, match.teams);
            if (give_walkover(copy, &match)) {
                next[count++] = match;
                changed = true;
            }
        }
    }
    free(copy->matches);
    copy->matches = next;
    copy->match_count = count;
    return changed;
}

enum effect *dry_run_effects(const struct stored_event *stored)
{
    int count = stored->match_count;
    enum effect *effects = must_alloc((size_t)count, sizeof *effects);
    struct stored_event copy = *stored;
    copy.matches = must_alloc((size_t)count, sizeof *copy.matches);
    for (int i = 0; i < count; i++)
        copy.matches[i] = stored->matches[i];
    for (bool changed = true; changed;) {
        struct plan plan;
        stored_event_plan(&copy, &plan);
        for (int i = 0; i < count; i++)
            if (copy.matches[i].verdict != VERDICT_CANCELLED)
                effects[i] =
                    match_index_is_taken(&plan.index, &copy.matches[i]) ? EFFECT_NONE : EFFECT_SUSPENDED;
            else if (stored->matches[i].verdict != VERDICT_CANCELLED)
                effects[i] = EFFECT_UNDONE;
        changed = carry_out(&copy, &plan);
        plan_free(&plan);
    }
    free(copy.matches);
    return effects;
}
