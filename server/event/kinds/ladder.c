/* A ladder pairs whichever of its teams are free, until the organiser finishes it or its time comes. */
#include "server/event/kinds/rated.h"

#include <string.h>

#include "common/text/alloc.h"
#include "server/sentences.h"

enum { OPPONENTS_KEPT = 16 };

/* The event's `kind_state` holds one for each entry. It only spreads the pairings, so a restart may forget
 * it. */
struct recent_play {
    int64_t last_match;
    millis rested_at;
    int64_t opponents[OPPONENTS_KEPT]; /* teams, the latest first */
};

static void set_defaults(struct event_terms *terms, bool teams_named)
{
    rated_set_defaults(terms);
    terms->settings[0].illegal = ILLEGAL_RETRIES;
    terms->ladder.open = !teams_named;
    terms->ladder.ranks_by_proof = true;
}

static bool check_late_entry(const struct stored_event *stored, struct problem *problem)
{
    return stored->terms.state != EVENT_FINISHED ||
           refuse_as(problem, PROBLEM_CONFLICT, SAY(finished_ladder_takes_no_team));
}

static void notice_team(struct scheduler *scheduler, struct event *event, int64_t team)
{
    const struct stored_event *stored = &event->stored;
    if (!stored->terms.ladder.open || stored->terms.ended_at)
        return;
    if (stored_event_entry(stored, team) || stored->entry_count == MAX_ENTRANTS)
        return;
    entry_store(scheduler, event,
                (struct entry){.event = stored->terms.id,
                               .number = stored->entry_count,
                               .team = team,
                               .entrant.left_in = NEVER_LEFT});
}

/* Once it is finished, no correction takes it back into play. */
static void update(struct scheduler *scheduler, struct event *event)
{
    const struct event_terms *terms = &event->stored.terms;
    millis finishes_at = event_is_under_way(terms) ? terms->ladder.finishes_at : 0;
    bool is_due = finishes_at && finishes_at <= referee_date(scheduler->referee);
    if (is_due)
        event_log_own_ruling(scheduler, event, 0, "finish", SAY(why_finish_time_came));
    else
        event->update_at = finishes_at;
    rated_update(scheduler, event, is_due || terms->state == EVENT_FINISHED);
}

static struct recent_play *recent_play_of(const struct event *event, int entry)
{
    struct recent_play *all = event->kind_state;
    return &all[entry];
}

/* If it is not, the scheduler is asked to try again once it is. */
static bool is_rested(struct scheduler *scheduler, const struct event *event, int entry)
{
    const struct recent_play *recent = recent_play_of(event, entry);
    if (recent->rested_at <= referee_now(scheduler->referee).listened)
        return true;
    if (recent->rested_at < scheduler->call_again_at)
        scheduler->call_again_at = recent->rested_at;
    return false;
}

/* How many matches ago they met, from 0; OPPONENTS_KEPT if not lately. */
static int matches_since(const struct event *event, int entry, int opponent)
{
    int since = 0;
    while (since < OPPONENTS_KEPT &&
           recent_play_of(event, entry)->opponents[since] != event->stored.entries[opponent].team)
        since++;
    return since;
}

/* Without a `partner`, whoever has waited longest. With one, whoever it has gone longest without meeting. */
static int choose_entry(struct scheduler *scheduler, const struct event *event, int partner)
{
    int best = NO_TEAM, best_since = -1;
    for (int entry = 0; entry < event->stored.entry_count; entry++) {
        if (entry == partner || !rated_is_free(scheduler, &event->stored, entry) ||
            !is_rested(scheduler, event, entry))
            continue;
        int since = partner == NO_TEAM ? 0 : matches_since(event, partner, entry);
        if (since > best_since || (since == best_since && recent_play_of(event, entry)->last_match <
                                                              recent_play_of(event, best)->last_match)) {
            best = entry;
            best_since = since;
        }
    }
    return best;
}

/* Marks each entry that is free or resting, or is online and in one of the ladder's matches. Returns how
 * many. */
static int find_present(struct scheduler *scheduler, const struct stored_event *stored, bool present[])
{
    int count = 0;
    for (int i = 0; i < stored->match_count; i++)
        for (int side = 0; side < 2; side++) {
            int entry = stored->matches[i].teams[side];
            present[entry] = referee_team_plays(scheduler->referee, stored->entries[entry].team,
                                                stored->terms.settings[0].rules);
        }
    for (int entry = 0; entry < stored->entry_count; entry++) {
        present[entry] = present[entry] || rated_is_free(scheduler, stored, entry);
        count += present[entry];
    }
    return count;
}

/* Teams come free together, and would keep to the same partners for ever if they did not wait for others.
 * Ratings prove nothing between groups that never meet. So where the ranking is by proof, a team meets half
 * of those present, or OPPONENTS_KEPT if that is fewer, before it meets one again. */
static bool awaits_other_opponent(struct scheduler *scheduler, const struct event *event, int a, int b)
{
    const struct stored_event *stored = &event->stored;
    int since = matches_since(event, a, b);
    if (since >= (stored->terms.ladder.ranks_by_proof ? OPPONENTS_KEPT : 1))
        return false;
    bool present[MAX_ENTRANTS] = {0};
    int count = find_present(scheduler, stored, present);
    int matches_between = stored->terms.ladder.ranks_by_proof ? count / 2 : 1;
    for (int entry = 0; since < matches_between && entry < stored->entry_count; entry++)
        if (present[entry] && entry != a && matches_since(event, a, entry) > since)
            return true;
    return false;
}

static void note_opponent(struct scheduler *scheduler, struct event *event, int entry, int opponent)
{
    struct recent_play *recent = recent_play_of(event, entry);
    memmove(recent->opponents + 1, recent->opponents, (OPPONENTS_KEPT - 1) * sizeof *recent->opponents);
    recent->opponents[0] = event->stored.entries[opponent].team;
    recent->last_match = event->starting;
    recent->rested_at = referee_now(scheduler->referee).listened + event->stored.terms.ladder.rest_ms;
}

static bool call_match(struct scheduler *scheduler, struct event *event)
{
    if (!event->kind_state)
        event->kind_state = must_alloc(MAX_ENTRANTS, sizeof(struct recent_play));
    int a = choose_entry(scheduler, event, NO_TEAM);
    if (a == NO_TEAM)
        return false;
    int b = choose_entry(scheduler, event, a);
    if (b == NO_TEAM || awaits_other_opponent(scheduler, event, a, b))
        return false;
    rated_call_match(scheduler, event, a, b);
    note_opponent(scheduler, event, a, b);
    note_opponent(scheduler, event, b, a);
    return true;
}

const struct event_kind ladder_kind = {
    .name = "ladder",
    .options = OF_LADDER,
    .is_open_ended = true,
    .set_defaults = set_defaults,
    .check_terms = rated_check_terms,
    .check_late_entry = check_late_entry,
    .notice_match = rated_notice_match,
    .notice_team = notice_team,
    .update = update,
    .call_match = call_match,
};
