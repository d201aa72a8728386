/* What an organiser can do to an event. */
#include "server/event/running/action.h"

#include <string.h>

#include "server/event/play_off.h"
#include "server/event/running/corrections.h"
#include "server/sentences.h"

/* A school's number is that of its first entry, from 1. It is 0 if the team has no school. */
static int school_number(const struct scheduler *scheduler, const struct stored_event *stored, int64_t team)
{
    char key[NAME_KEY_SIZE], other[NAME_KEY_SIZE];
    name_key(referee_team(scheduler->referee, team)->school, key);
    if (!key[0])
        return 0;
    for (int i = 0; i < stored->entry_count; i++) {
        bool first_of_its_school = stored->entrants[i].school == i + 1;
        if (!first_of_its_school)
            continue;
        name_key(referee_team(scheduler->referee, stored->entries[i].team)->school, other);
        if (strcmp(key, other) == 0)
            return i + 1;
    }
    return stored->entry_count + 1;
}

/* A team's school is fixed as it enters, so that editing it later cannot move the groups. */
static struct entry new_entry(const struct scheduler *scheduler, const struct stored_event *stored,
                              int64_t team)
{
    struct entry entry = {.event = stored->terms.id,
                          .number = stored->entry_count,
                          .team = team,
                          .entrant.left_in = NEVER_LEFT};
    if (stored->terms.definition.stages[0].groups > 1)
        entry.entrant.school = school_number(scheduler, stored, team);
    return entry;
}

static bool check_field(const struct event_terms *terms, int teams, struct problem *problem)
{
    return !terms->kind->check_field || terms->kind->check_field(terms, teams, problem);
}

bool scheduler_add_event(struct scheduler *scheduler, struct event_terms *terms, const int64_t teams[],
                         int count, struct problem *problem)
{
    if (!check_field(terms, count, problem) ||
        !event_check_finish_time(scheduler, terms->ladder.finishes_at, problem))
        return false;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (teams[i] == teams[j])
                return refuse(problem,
                              SAY(team_listed_twice, referee_team(scheduler->referee, teams[i])->name));
    for (int i = 0; i < MAX_STAGES; i++)
        if (terms->settings[i].opening_book &&
            !referee_check_book(scheduler->referee, &terms->settings[i], problem))
            return false;
    terms->id = referee_next_event(scheduler->referee);
    terms->created_at = referee_date(scheduler->referee);
    scheduler_recover(scheduler, &(struct stored_event){.terms = *terms});
    struct event *event = id_map_find(&scheduler->events, terms->id);
    event_store(scheduler, event);
    for (int i = 0; i < count; i++)
        entry_store(scheduler, event, new_entry(scheduler, &event->stored, teams[i]));
    return true;
}

struct next_round {
    int64_t step; /* 0 if no round waits */
    int stage, round;
};

static struct next_round find_next_round(const struct stored_event *stored)
{
    struct next_round next = {0};
    struct plan plan;
    stored_event_plan(stored, &plan);
    const struct fixture *fixture = fixture_to_release(stored, &plan);
    if (fixture)
        next = (struct next_round){
            .step = fixture_step(fixture), .stage = fixture->key.stage + 1, .round = fixture->wave};
    plan_free(&plan);
    return next;
}

bool event_start(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, IN(DRAFT), "a draft", problem);
    if (!event || !event_check_groups(&event->stored, problem) ||
        !event_check_finish_time(scheduler, event->stored.terms.ladder.finishes_at, problem))
        return false;
    event->stored.terms.started_at = referee_date(scheduler->referee);
    event->stored.terms.released = find_next_round(&event->stored).step;
    event_set_paused(scheduler, event, false);
    return event_log_action(scheduler, request, "start");
}

bool event_pause(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, IN(RUNNING), "running", problem);
    if (!event)
        return false;
    event_set_paused(scheduler, event, true);
    return event_log_action(scheduler, request, "pause");
}

bool event_resume(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, IN(PAUSED), "paused", problem);
    if (!event)
        return false;
    event_set_paused(scheduler, event, false);
    event_log_action(scheduler, request, "resume");
    scheduler_tick(scheduler); /* pauses what was suspended meanwhile, before a move can come */
    return true;
}

bool event_cancel(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, IN(DRAFT) | UNDER_WAY, "not over", problem);
    if (!event)
        return false;
    event->stored.terms.state = EVENT_CANCELLED;
    event->stored.terms.ended_at = referee_date(scheduler->referee);
    event_store(scheduler, event);
    /* Backwards, because an event without stages drops each match as it ends. */
    for (int i = event->stored.match_count - 1; i >= 0; i--)
        if (event->stored.matches[i].verdict == VERDICT_OPEN)
            referee_cancel(scheduler->referee, event->stored.matches[i].id, problem);
    return event_log_action(scheduler, request, "cancel");
}

bool event_release(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, UNDER_WAY, "under way", problem);
    if (!event)
        return false;
    if (!event->stored.terms.manual_release)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(event_releases_itself));
    struct next_round next = find_next_round(&event->stored);
    if (!next.step)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(no_round_ready));
    bool has_several_stages = event->stored.terms.definition.stage_count > 1;
    const struct sentence *name =
        has_several_stages ? SAY(round_of_stage, next.round, next.stage) : SAY(round, next.round);
    if ((request->round && request->round != next.round) || (request->stage && request->stage != next.stage))
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(other_round_is_next, name));
    ruling_set_detail(&request->ruling, name);
    event->stored.terms.released = next.step;
    event_store(scheduler, event);
    return event_log_action(scheduler, request, "release");
}

static bool change_entry(struct scheduler *scheduler, struct event *event,
                         const struct action_request *request, struct entry entry, struct problem *problem)
{
    struct stored_event *stored = &event->stored;
    struct entry before = stored->entries[entry.number];
    stored_event_put_entry(stored, &entry);
    bool allowed = stored->terms.state == EVENT_DRAFT
                       ? check_field(&stored->terms, stored_event_field_size(stored), problem)
                       : request->undo || check_later_matches_stand(scheduler, stored, problem);
    stored_event_put_entry(stored, &before);
    if (allowed)
        entry_store(scheduler, event, entry);
    return allowed;
}

static bool check_room(const struct stored_event *stored, struct problem *problem)
{
    const struct event_kind *kind = stored->terms.kind;
    if (stored->entry_count == MAX_ENTRANTS)
        return refuse(problem, SAY(too_many_entries, MAX_ENTRANTS));
    if (stored->terms.state != EVENT_DRAFT && kind->check_late_entry &&
        !kind->check_late_entry(stored, problem))
        return false;
    return check_field(&stored->terms, stored_event_field_size(stored) + 1, problem);
}

bool event_enter(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, ~IN(CANCELLED), "not cancelled", problem);
    if (!event)
        return false;
    const struct stored_event *stored = &event->stored;
    const struct entry *known = stored_event_entry(stored, request->ruling.team);
    if (known && known->entrant.left_in == NEVER_LEFT)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         SAY(entered_already, referee_team(scheduler->referee, request->ruling.team)->name));

    struct entry entry = known ? *known : new_entry(scheduler, stored, request->ruling.team);
    bool returns = known && known->entrant.left_in != LEFT_BEFORE_START;
    entry.entrant =
        (struct entrant){.school = entry.entrant.school,
                         .group = entry.entrant.group,
                         .position = entry.entrant.position,
                         .left_in = NEVER_LEFT,
                         .late = returns ? entry.entrant.late : stored->terms.state != EVENT_DRAFT};
    if (returns)
        return change_entry(scheduler, event, request, entry, problem) &&
               event_log_action(scheduler, request, "reinstate");
    if (!check_room(stored, problem))
        return false;
    entry_store(scheduler, event, entry);
    return event_log_action(scheduler, request, "enter");
}

/* Annulling reaches no knockout, and no stage before the one that the team leaves. */
static bool annuls_a_result(const struct stored_event *stored, const struct entry *entry)
{
    if (!entry->entrant.annulled)
        return false;
    for (int i = 0; i < stored->match_count; i++) {
        const struct stored_match *match = &stored->matches[i];
        bool decided = match->verdict != VERDICT_OPEN && match->verdict != VERDICT_CANCELLED;
        if (decided && (match->teams[0] == entry->number || match->teams[1] == entry->number) &&
            match->key.stage >= entry->entrant.left_in &&
            !key_needs_winner(&stored->terms.definition, &match->key))
            return true;
    }
    return false;
}

/* For the log, which must claim no more than was done. */
static void describe_leaving(const struct stored_event *stored, const struct entry *entry,
                             struct ruling_facts *ruling)
{
    if (!stored->terms.kind->has_stages && entry->entrant.annulled)
        ruling_set_detail(ruling, SAY(detail_left_out_of_ratings));
    else if (!annuls_a_result(stored, entry))
        ruling_set_detail(ruling, SAY(detail_results_kept));
    else if (entry->entrant.left_in > 0)
        ruling_set_detail(ruling, SAY(detail_stage_annulled, entry->entrant.left_in + 1));
    else
        ruling_set_detail(ruling, SAY(detail_results_annulled));
}

static bool leave(struct scheduler *scheduler, struct action_request *request, bool disqualified,
                  struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, ~IN(CANCELLED), "not cancelled", problem);
    if (!event)
        return false;
    const struct stored_event *stored = &event->stored;
    const struct event_kind *kind = stored->terms.kind;
    if (kind->check_leaving && !kind->check_leaving(stored, problem))
        return false;
    const struct entry *known = stored_event_entry(stored, request->ruling.team);
    const char *name = referee_team(scheduler->referee, request->ruling.team)->name;
    if (!known)
        return refuse(problem, SAY(team_not_in_event, name));
    struct entry entry = *known;
    if (entry.entrant.left_in != NEVER_LEFT && (entry.entrant.disqualified || !disqualified))
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(team_left_already, name));

    if (stored->terms.state == EVENT_DRAFT) {
        entry.entrant.left_in = LEFT_BEFORE_START;
    } else if (entry.entrant.left_in == NEVER_LEFT) {
        struct plan plan;
        stored_event_plan(stored, &plan);
        entry.entrant.left_in = plan_leaving_stage(&plan, entry.number);
        plan_free(&plan);
    }
    entry.entrant.disqualified = disqualified;
    if (request->annulment != RESULTS_AS_EVENT_SAYS)
        entry.entrant.annulled = request->annulment == RESULTS_ANNULLED;
    else if (stored->terms.annul)
        entry.entrant.annulled = true;
    describe_leaving(stored, &entry, &request->ruling);
    return change_entry(scheduler, event, request, entry, problem) &&
           event_log_action(scheduler, request, disqualified ? "disqualify" : "withdraw");
}

bool event_withdraw(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    return leave(scheduler, request, false, problem);
}

bool event_disqualify(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    return leave(scheduler, request, true, problem);
}

/* A placing at the first prize that teams still in the event share, or NULL. */
static const struct placing *shared_prize(const struct plan *plan)
{
    const struct placing *before = NULL;
    for (int i = 0; i < plan->facts.entrant_count; i++) {
        const struct placing *placing = &plan->placings[i];
        if (placing->rank > plan->facts.definition->prizes)
            break;
        if (plan->facts.entrants[placing->team].left_in != NEVER_LEFT)
            continue;
        if (before && before->rank == placing->rank)
            return placing;
        before = placing;
    }
    return NULL;
}

/* Refuses if the event would stay finished, with no match called, though a prize is shared. */
static bool check_play_off_helps(const struct stored_event *stored, struct problem *problem)
{
    struct plan plan;
    stored_event_plan(stored, &plan);
    const struct placing *shared = plan.finished ? shared_prize(&plan) : NULL;
    bool helps = !shared;
    if (shared) {
        const struct definition *definition = &stored->terms.definition;
        int stage = shared->standing->stage;
        struct sentence cause;
        if (stage < definition->stage_count - 1)
            cause = *SAY(teams_out_before_last_stage, stage + 1);
        else if (definition->stages[stage].groups > 1)
            cause = *SAY(play_offs_only_in_groups);
        else
            cause = *SAY(tie_too_wide_or_lasting, WIDEST_PLAY_OFF, PLAY_OFF_TRIES);
        problem_set(problem, PROBLEM_CONFLICT, SAY(no_play_off_possible, shared->rank, &cause));
    }
    plan_free(&plan);
    return helps;
}

static bool prize_play_off_is_due(const struct plan *plan)
{
    for (int i = 0; i < plan->fixture_count; i++) {
        const struct fixture *fixture = &plan->fixtures[i];
        if (fixture->key.bracket == BRACKET_PLAY_OFF &&
            fixture->key.stage == plan->facts.definition->stage_count - 1 && !fixture_is_over(fixture))
            return true;
    }
    return false;
}

/* For the log, which must promise no more than will happen. */
static void describe_prizes(const struct stored_event *stored, struct ruling_facts *ruling)
{
    const struct definition *definition = &stored->terms.definition;
    const struct stage *last = &definition->stages[definition->stage_count - 1];
    int finalists = MAX_ENTRANTS;
    if (definition->stage_count > 1) {
        const struct stage *before_last = last - 1;
        finalists = before_last->groups * before_last->advance;
    }
    bool beyond = definition->prizes > finalists;
    struct plan plan;
    stored_event_plan(stored, &plan);
    const struct wording *outcome = WORDING(ties_will_be_played_off);
    if (prize_play_off_is_due(&plan))
        outcome = WORDING(ties_are_played_off);
    else if (plan.finished)
        outcome = WORDING(ties_need_no_match);
    plan_free(&plan);
    int places = beyond ? finalists : definition->prizes;
    const struct sentence *ties = last->groups > 1 ? SAY(detail_ties_in_groups, places, SAY_WORDING(outcome))
                                                   : SAY(detail_ties, places, SAY_WORDING(outcome));
    if (definition->prizes == 0)
        ruling_set_detail(ruling, SAY(detail_prize_shared));
    else if (beyond)
        ruling_set_detail(ruling, SAY(detail_ties_of_finalists, ties));
    else
        ruling_set_detail(ruling, ties);
}

bool event_play_off(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, ~IN(CANCELLED), "not cancelled", problem);
    if (!event)
        return false;
    if (!event->stored.terms.kind->has_stages)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(no_play_offs_in_this_kind));
    int *prizes = &event->stored.terms.definition.prizes, before = *prizes;
    *prizes = request->prizes;
    if ((request->prizes >= before && !check_play_off_helps(&event->stored, problem)) ||
        (!request->undo && !check_later_matches_stand(scheduler, &event->stored, problem))) {
        *prizes = before;
        return false;
    }
    event_store(scheduler, event);
    describe_prizes(&event->stored, &request->ruling);
    return event_log_action(scheduler, request, "play_off");
}
