#include "tests/unit/event/trial.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/event/options.h"

static struct stage *add_stage(struct trial *trial, const struct format *format)
{
    struct stage *stage = &trial->definition.stages[trial->definition.stage_count++];

    *stage = usual_stage(format);
    stage->scoring.games_to_win = WINS_NEEDED;
    return stage;
}

struct trial *trial_new(const struct format *format, int teams)
{
    struct trial *trial = must_alloc(1, sizeof *trial);

    add_stage(trial, format);
    trial->teams = teams;
    for (int i = 0; i < TRIAL_TEAMS; i++)
        trial->entrants[i].left_in = NEVER_LEFT;
    return trial;
}

struct stage *trial_add_stage(struct trial *trial, int groups, int advance, const struct format *format)
{
    trial->definition.stages[trial->definition.stage_count - 1].groups = groups;
    trial->definition.stages[trial->definition.stage_count - 1].advance = advance;
    return add_stage(trial, format);
}

void trial_free(struct trial *trial)
{
    plan_free(&trial->plan);
    free(trial);
}

void replan(struct trial *trial)
{
    struct event_facts facts = {&trial->definition, trial->entrants, trial->teams, trial->matches,
                                trial->match_count};

    plan_free(&trial->plan);
    plan_make(&trial->plan, &facts);
}

struct stored_match *store_match(struct trial *trial, struct match_key key, int a, int b)
{
    assert_true(trial->match_count < TRIAL_MATCHES);
    struct stored_match *match = &trial->matches[trial->match_count++];

    *match = (struct stored_match){.id = trial->match_count, .key = key, .teams = {a, b}};
    return match;
}

void set_result(struct stored_match *match, enum verdict verdict, bool forfeit)
{
    match->verdict = verdict;
    match->forfeit = forfeit;
    match->score[0] = verdict == VERDICT_A_WON ? WINS_NEEDED : 0;
    match->score[1] = verdict == VERDICT_B_WON ? WINS_NEEDED : 0;
}

bool is_in_play(const struct stored_match *match)
{
    return match->verdict == VERDICT_OPEN && !match->suspended;
}

static bool settle_once(struct trial *trial)
{
    struct plan *plan = &trial->plan;
    int changes = plan->undone_count, teams[2];

    for (int i = 0; i < plan->undone_count; i++) {
        trial->matches[plan->undone[i]->id - 1].verdict = VERDICT_CANCELLED;
        trial->undone[trial->undone_count++] = plan->undone[i];
    }
    for (int i = 0; i < trial->match_count; i++)
        trial->matches[i].suspended = false;
    for (int i = 0; i < plan->suspended_count; i++)
        trial->matches[plan->suspended[i]->id - 1].suspended = true;
    if (plan->pairing) {
        pairing_solve(plan->pairing);
        assert_true(plan_take_pairing(plan, plan->pairing));
    }
    for (int i = 0; i < plan->fixture_count; i++)
        if (fixture_is_due(&plan->fixtures[i])) {
            fixture_teams(&plan->fixtures[i], teams);
            store_match(trial, match_index_unused_key(&plan->index, plan->fixtures[i].key), teams[0],
                        teams[1]);
            changes++;
        }
    for (int i = 0; i < trial->match_count; i++) {
        struct stored_match *match = &trial->matches[i];

        if (is_in_play(match) && walkover(trial->entrants, match->teams) != VERDICT_OPEN) {
            set_result(match, walkover(trial->entrants, match->teams), true);
            changes++;
        }
    }
    return changes > 0;
}

void settle(struct trial *trial)
{
    do
        replan(trial);
    while (settle_once(trial));
}

struct stored_match *open_match(struct trial *trial)
{
    for (int i = 0; i < trial->match_count; i++)
        if (is_in_play(&trial->matches[i]))
            return &trial->matches[i];
    return NULL;
}

void play_out(struct trial *trial, enum verdict (*judge)(const struct stored_match *match))
{
    for (settle(trial); open_match(trial); settle(trial))
        for (struct stored_match *match; (match = open_match(trial));)
            set_result(match, judge(match), false);
}

enum verdict lower_wins(const struct stored_match *match)
{
    return match->teams[0] < match->teams[1] ? VERDICT_A_WON : VERDICT_B_WON;
}

struct stored_match *match_at(struct trial *trial, struct match_key key)
{
    for (int i = 0; i < trial->plan.fixture_count; i++)
        if (compare_keys(&trial->plan.fixtures[i].key, &key) == 0 && trial->plan.fixtures[i].match)
            return &trial->matches[trial->plan.fixtures[i].match->id - 1];
    return NULL;
}

const struct placing *placing_of(const struct trial *trial, int team)
{
    int i = 0;

    while (trial->plan.placings[i].team != team)
        assert_true(++i < trial->teams);
    return &trial->plan.placings[i];
}
