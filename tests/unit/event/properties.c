/* Every format, for 2 to 40 teams, on a bad day. */
#include "server/event/seeding.h"
#include "tests/unit/event/leads.h"
#include "tests/unit/event/test_event.h"

enum { SHAPES = 9, MOST_CORRECTIONS = 6 };

/* Groups of any format but a Swiss, and then a final of any such format. */
static void add_two_stages(uint64_t *seed, struct test_event *event, int groups, int advance)
{
    const struct format *const formats[] = {format_find("round_robin"), format_find("single_elimination"),
                                            format_find("double_elimination")};
    int second_groups = 1 + (int)seeded_below(seed, (uint32_t)(groups * advance / 2));

    test_event_add_stage(event, groups, advance, formats[seeded_below(seed, 3)]);
    test_event_add_stage(event, second_groups, 2, formats[seeded_below(seed, 3)]);
}

/* Few of them leave many teams level. */
static void choose_tiebreaks(uint64_t *seed, struct stage *stage)
{
    uint32_t first = seeded_below(seed, TIEBREAK_COUNT);

    stage->play_off = seeded_below(seed, 2);
    stage->tiebreaks.count = (int)seeded_below(seed, 4);
    for (int i = 0; i < stage->tiebreaks.count; i++)
        stage->tiebreaks.list[i] = (first + 2 * (uint32_t)i) % TIEBREAK_COUNT;
}

static struct test_event *make_event(uint64_t *seed, int shape, int teams)
{
    const struct format *const first[SHAPES] = {
        format_find("round_robin"),        format_find("single_elimination"),
        format_find("double_elimination"), format_find("swiss"),
        format_find("round_robin"),        format_find("round_robin"),
        format_find("round_robin"),        format_find("swiss"),
        format_find("round_robin")};
    struct test_event *event = test_event_new(first[shape], teams);
    int groups = shape == 7 ? 1 : 1 + (int)seeded_below(seed, (uint32_t)teams / 2);
    int advance = 1 + (int)seeded_below(seed, (uint32_t)(teams / groups));
    struct problem problem;

    if (shape == 8)
        add_two_stages(seed, event, groups, groups * advance < 2 ? 2 : advance);
    else if (shape >= 4)
        test_event_add_stage(event, groups, groups * advance < 2 ? 2 : advance,
                             first[shape == 7 ? 1 : shape - 4]);
    for (int i = 0; i < event->definition.stage_count; i++) {
        event->definition.stages[i].cycles = teams < 12 ? 1 + (int)seeded_below(seed, 3) : 1;
        event->definition.stages[i].third_place = seeded_below(seed, 2);
        event->definition.stages[i].scoring.by_game = seeded_below(seed, 2);
        if (!event->definition.stages[i].format->knockout && seeded_below(seed, 2))
            choose_tiebreaks(seed, &event->definition.stages[i]);
    }
    event->definition.random_draw = seeded_below(seed, 2);
    event->definition.draw_seed = (int64_t)*seed;
    event->definition.prizes = (int)seeded_below(seed, 5);
    for (int team = 0; team < teams; team++)
        event->entrants[team].school = (int)seeded_below(seed, 6);
    assert_true(check_definition(&event->definition, teams, &problem));
    return event;
}

static void give_result(uint64_t *seed, struct stored_match *match)
{
    uint32_t luck = seeded_below(seed, 40);

    set_result(match,
               luck == 0  ? VERDICT_BOTH_LOST
               : luck < 4 ? VERDICT_DRAWN
                          : VERDICT_A_WON + luck % 2,
               luck == 0 || luck > 35);
    if (!match->forfeit && match->verdict != VERDICT_DRAWN)
        match->score[match->verdict == VERDICT_A_WON ? 1 : 0] = (int)seeded_below(seed, 2);
}

static void have_mishap(uint64_t *seed, struct test_event *event)
{
    struct stored_match *match = &event->matches[seeded_below(seed, (uint32_t)event->match_count)];
    int team = (int)seeded_below(seed, (uint32_t)event->teams);
    uint32_t kind = seeded_below(seed, 7);

    if (kind == 0 && event->entrants[team].left_in == NEVER_LEFT) {
        event->entrants[team].left_in = plan_leaving_stage(&event->plan, team);
        event->entrants[team].annulled = seeded_below(seed, 2);
        event->entrants[team].disqualified = seeded_below(seed, 2);
    } else if (kind == 1 && event->definition.stages[0].format->paired && !event->plan.tables[0].finished) {
        event->entrants[event->teams++].late = true;
    } else if (kind == 2) {
        match->verdict = VERDICT_CANCELLED;
    } else if (match->verdict != VERDICT_CANCELLED && match->teams[1] != NO_TEAM) {
        if (kind <= 4)
            give_result(seed, match);
        else
            set_result(match, VERDICT_OPEN, false);
    }
}

/* A team has one match in a wave, so one slot is enough; and nothing settled is asked for again. */
static void check_plan(const struct test_event *event)
{
    const struct fixture *last[MOST_TEAMS] = {0};

    assert_int_equal(event->plan.undone_count, 0);
    for (int i = 0; i < event->plan.fixture_count; i++) {
        const struct fixture *fixture = &event->plan.fixtures[i];

        assert_false(fixture_is_due(fixture));
        for (int side = 0; side < 2; side++) {
            int team = fixture->slots[side].team;

            if (team < 0)
                continue;
            assert_int_not_equal(team, fixture->slots[!side].team);
            if (last[team] && last[team]->key.stage == fixture->key.stage) {
                assert_int_equal(last[team]->key.group, fixture->key.group);
                assert_true(last[team]->wave < fixture->wave);
            }
            last[team] = fixture;
        }
    }
}

static void check_ranks(const struct test_event *event)
{
    for (int i = 0; i < event->teams; i++) {
        const struct placing *placing = &event->plan.placings[i];

        assert_ptr_equal(placing_of(event, placing->team), placing);
        assert_non_null(placing->standing);
        assert_true(placing->rank == i + 1 || (i > 0 && placing->rank == placing[-1].rank));
    }
}

/* In a round robin two teams' matches are all alike. Elsewhere each round has its own. */
static bool is_same_pairing(const struct test_event *event, const struct stored_match *a,
                            const struct stored_match *b)
{
    bool same_teams = (a->teams[0] == b->teams[0] && a->teams[1] == b->teams[1]) ||
                      (a->teams[0] == b->teams[1] && a->teams[1] == b->teams[0]);

    return same_teams && a->key.stage == b->key.stage && a->key.bracket == b->key.bracket &&
           (a->key.round == b->key.round || !key_needs_winner(&event->definition, &a->key));
}

/* Unless another mishap asks for it, the event has no more use for the teams of a match that it undid. */
static void check_undone_since(const struct test_event *event, int first_undone)
{
    for (int i = first_undone; i < event->undone_count; i++)
        for (int j = 0; j < event->match_count; j++)
            assert_false(event->matches[j].verdict != VERDICT_CANCELLED &&
                         is_same_pairing(event, event->undone[i], &event->matches[j]));
}

static void run_bad_day(uint64_t seed, int shape, int teams)
{
    struct test_event *event = make_event(&seed, shape, teams);
    int mishaps = (int)seeded_below(&seed, MOST_CORRECTIONS + 1);
    uint32_t mishap_rarity = seeded_below(&seed, 2) ? 3 : 20;
    int undone_before_mishap = 0;

    for (settle(event); open_match(event) || mishaps > 0; settle(event)) {
        check_plan(event);
        check_leads(event);
        check_undone_since(event, undone_before_mishap);
        if (mishaps > 0 && (!open_match(event) || seeded_below(&seed, mishap_rarity) == 0)) {
            undone_before_mishap = event->undone_count;
            have_mishap(&seed, event);
            mishaps--;
            continue;
        }
        for (int i = 0; i < event->match_count; i++)
            if (is_in_play(&event->matches[i]) && seeded_below(&seed, 2))
                give_result(&seed, &event->matches[i]);
    }
    assert_true(event->plan.finished);
    assert_int_equal(event->plan.suspended_count, 0);
    check_undone_since(event, undone_before_mishap);
    check_plan(event);
    check_ranks(event);
    check_leads(event);
    test_event_free(event);
}

static void every_event_finishes_and_ranks_everyone(void **state)
{
    (void)state;
    for (int teams = 2; teams <= 40; teams++)
        for (int shape = 0; shape < SHAPES; shape++)
            for (int run = 0; run < (teams < 10 ? 30 : 3); run++)
                run_bad_day((uint64_t)(teams * SHAPES + shape) * 100 + (uint64_t)run, shape, teams);
    assert_every_lead_was_checked();
}

static void schools_are_spread_as_far_as_they_can_be(void **state)
{
    uint64_t seed = 3;

    (void)state;
    for (int run = 0; run < 2000; run++) {
        int teams = 4 + (int)seeded_below(&seed, 60),
            groups = 2 + (int)seeded_below(&seed, (uint32_t)teams / 2 - 1);
        uint32_t schools = 1 + seeded_below(&seed, 12);
        struct entrant entrants[64];
        struct slot field[64];
        int group_of[64], in_school[13] = {0}, together[13][32] = {0}, in_row[32][32] = {0};

        for (int team = 0; team < teams; team++) {
            field[team] = (struct slot){.team = team};
            entrants[team] = (struct entrant){.school = 1 + (int)seeded_below(&seed, schools)};
            in_school[entrants[team].school]++;
        }
        deal_groups(entrants, field, teams, groups, group_of);
        for (int team = 0; team < teams; team++) {
            int school = entrants[team].school;

            assert_int_equal(++in_row[team / groups][group_of[team]], 1);
            assert_true(++together[school][group_of[team]] <= (in_school[school] + groups - 1) / groups);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_finishes_and_ranks_everyone),
        cmocka_unit_test(schools_are_spread_as_far_as_they_can_be),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
