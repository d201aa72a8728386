#include "tests/unit/event/test_event.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/event/options.h"

static struct stage *add_stage(struct test_event *event, const struct format *format)
{
    struct stage *stage = &event->definition.stages[event->definition.stage_count++];

    *stage = usual_stage(format);
    stage->scoring.games_to_win = WINS_NEEDED;
    return stage;
}

struct test_event *test_event_new(const struct format *format, int teams)
{
    struct test_event *event = must_alloc(1, sizeof *event);

    add_stage(event, format);
    event->teams = teams;
    for (int i = 0; i < MOST_TEAMS; i++)
        event->entrants[i].left_in = NEVER_LEFT;
    return event;
}

struct stage *test_event_add_stage(struct test_event *event, int groups, int advance,
                                   const struct format *format)
{
    event->definition.stages[event->definition.stage_count - 1].groups = groups;
    event->definition.stages[event->definition.stage_count - 1].advance = advance;
    return add_stage(event, format);
}

void test_event_free(struct test_event *event)
{
    plan_free(&event->plan);
    free(event);
}

void replan(struct test_event *event)
{
    struct event_facts facts = {&event->definition, event->entrants, event->teams, event->matches,
                                event->match_count};

    plan_free(&event->plan);
    plan_make(&event->plan, &facts);
}

struct stored_match *store_match(struct test_event *event, struct match_key key, int a, int b)
{
    assert_true(event->match_count < MOST_MATCHES);
    struct stored_match *match = &event->matches[event->match_count++];

    *match = (struct stored_match){.id = event->match_count, .key = key, .teams = {a, b}};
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

static bool settle_once(struct test_event *event)
{
    struct plan *plan = &event->plan;
    int changes = plan->undone_count, teams[2];

    for (int i = 0; i < plan->undone_count; i++) {
        event->matches[plan->undone[i]->id - 1].verdict = VERDICT_CANCELLED;
        event->undone[event->undone_count++] = plan->undone[i];
    }
    for (int i = 0; i < event->match_count; i++)
        event->matches[i].suspended = false;
    for (int i = 0; i < plan->suspended_count; i++)
        event->matches[plan->suspended[i]->id - 1].suspended = true;
    if (plan->pairing) {
        pairing_solve(plan->pairing);
        assert_true(plan_take_pairing(plan, plan->pairing));
    }
    for (int i = 0; i < plan->fixture_count; i++)
        if (fixture_is_due(&plan->fixtures[i])) {
            fixture_teams(&plan->fixtures[i], teams);
            store_match(event, match_index_unused_key(&plan->index, plan->fixtures[i].key), teams[0],
                        teams[1]);
            changes++;
        }
    for (int i = 0; i < event->match_count; i++) {
        struct stored_match *match = &event->matches[i];

        if (is_in_play(match) && walkover(event->entrants, match->teams) != VERDICT_OPEN) {
            set_result(match, walkover(event->entrants, match->teams), true);
            changes++;
        }
    }
    return changes > 0;
}

void settle(struct test_event *event)
{
    do
        replan(event);
    while (settle_once(event));
}

struct stored_match *open_match(struct test_event *event)
{
    for (int i = 0; i < event->match_count; i++)
        if (is_in_play(&event->matches[i]))
            return &event->matches[i];
    return NULL;
}

void play_out(struct test_event *event, enum verdict (*judge)(const struct stored_match *match))
{
    for (settle(event); open_match(event); settle(event))
        for (struct stored_match *match; (match = open_match(event));)
            set_result(match, judge(match), false);
}

enum verdict lower_wins(const struct stored_match *match)
{
    return match->teams[0] < match->teams[1] ? VERDICT_A_WON : VERDICT_B_WON;
}

struct stored_match *match_at(struct test_event *event, struct match_key key)
{
    for (int i = 0; i < event->plan.fixture_count; i++)
        if (compare_keys(&event->plan.fixtures[i].key, &key) == 0 && event->plan.fixtures[i].match)
            return &event->matches[event->plan.fixtures[i].match->id - 1];
    return NULL;
}

const struct placing *placing_of(const struct test_event *event, int team)
{
    int i = 0;

    while (event->plan.placings[i].team != team)
        assert_true(++i < event->teams);
    return &event->plan.placings[i];
}
