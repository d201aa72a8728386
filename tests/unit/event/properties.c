/* Every format, for 2 to 40 teams, on a bad day. */
#include "server/event/seeding.h"
#include "tests/unit/event/trial.h"

enum { SHAPES = 9, MOST_CORRECTIONS = 6 };

/* Groups of any format but a Swiss, and then a final of any such format. */
static void add_two_stages(uint64_t *seed, struct trial *trial, int groups, int advance)
{
    const struct format *const formats[] = {format_find("round_robin"), format_find("single_elimination"),
                                            format_find("double_elimination")};
    int second_groups = 1 + (int)seeded_below(seed, (uint32_t)(groups * advance / 2));

    trial_add_stage(trial, groups, advance, formats[seeded_below(seed, 3)]);
    trial_add_stage(trial, second_groups, 2, formats[seeded_below(seed, 3)]);
}

static struct trial *make_trial(uint64_t *seed, int shape, int teams)
{
    const struct format *const first[SHAPES] = {
        format_find("round_robin"),        format_find("single_elimination"),
        format_find("double_elimination"), format_find("swiss"),
        format_find("round_robin"),        format_find("round_robin"),
        format_find("round_robin"),        format_find("swiss"),
        format_find("round_robin")};
    struct trial *trial = trial_new(first[shape], teams);
    int groups = shape == 7 ? 1 : 1 + (int)seeded_below(seed, (uint32_t)teams / 2);
    int advance = 1 + (int)seeded_below(seed, (uint32_t)(teams / groups));
    struct problem problem;

    if (shape == 8)
        add_two_stages(seed, trial, groups, groups * advance < 2 ? 2 : advance);
    else if (shape >= 4)
        trial_add_stage(trial, groups, groups * advance < 2 ? 2 : advance, first[shape == 7 ? 1 : shape - 4]);
    for (int i = 0; i < trial->definition.stage_count; i++) {
        trial->definition.stages[i].cycles = teams < 12 ? 1 + (int)seeded_below(seed, 3) : 1;
        trial->definition.stages[i].third_place = seeded_below(seed, 2);
        trial->definition.stages[i].scoring.by_game = seeded_below(seed, 2);
    }
    trial->definition.random_draw = seeded_below(seed, 2);
    trial->definition.draw_seed = (int64_t)*seed;
    trial->definition.prizes = (int)seeded_below(seed, 5);
    for (int team = 0; team < teams; team++)
        trial->entrants[team].school = (int)seeded_below(seed, 6);
    assert_true(check_definition(&trial->definition, teams, &problem));
    return trial;
}

static void give_result(uint64_t *seed, struct stored_match *match)
{
    uint32_t luck = seeded_below(seed, 40);

    set_result(match,
               luck == 0  ? VERDICT_BOTH_LOST
               : luck < 4 ? VERDICT_DRAWN
                          : VERDICT_A_WON + luck % 2,
               luck == 0 || luck > 35);
}

static void have_mishap(uint64_t *seed, struct trial *trial)
{
    struct stored_match *match = &trial->matches[seeded_below(seed, (uint32_t)trial->match_count)];
    int team = (int)seeded_below(seed, (uint32_t)trial->teams);
    uint32_t kind = seeded_below(seed, 7);

    if (kind == 0 && trial->entrants[team].left_in == NEVER_LEFT) {
        trial->entrants[team].left_in = plan_leaving_stage(&trial->plan, team);
        trial->entrants[team].annulled = seeded_below(seed, 2);
        trial->entrants[team].disqualified = seeded_below(seed, 2);
    } else if (kind == 1 && trial->definition.stages[0].format->paired && !trial->plan.tables[0].finished) {
        trial->entrants[trial->teams++].late = true;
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
static void check_plan(const struct trial *trial)
{
    const struct fixture *last[TRIAL_TEAMS] = {0};

    assert_int_equal(trial->plan.undone_count, 0);
    for (int i = 0; i < trial->plan.fixture_count; i++) {
        const struct fixture *fixture = &trial->plan.fixtures[i];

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

static void check_ranks(const struct trial *trial)
{
    for (int i = 0; i < trial->teams; i++) {
        const struct placing *placing = &trial->plan.placings[i];

        assert_ptr_equal(placing_of(trial, placing->team), placing);
        assert_non_null(placing->standing);
        assert_true(placing->rank == i + 1 || (i > 0 && placing->rank == placing[-1].rank));
    }
}

/* In a round robin two teams' meetings are all alike. Elsewhere each round has its own. */
static bool is_same_meeting(const struct trial *trial, const struct stored_match *a,
                            const struct stored_match *b)
{
    bool same_teams = (a->teams[0] == b->teams[0] && a->teams[1] == b->teams[1]) ||
                      (a->teams[0] == b->teams[1] && a->teams[1] == b->teams[0]);

    return same_teams && a->key.stage == b->key.stage && a->key.bracket == b->key.bracket &&
           (a->key.round == b->key.round || !key_needs_winner(&trial->definition, &a->key));
}

/* Unless another mishap asks for it, the event has no more use for the teams of a match that it undid. */
static void check_undone_since(const struct trial *trial, int first_undone)
{
    for (int i = first_undone; i < trial->undone_count; i++)
        for (int j = 0; j < trial->match_count; j++)
            assert_false(trial->matches[j].verdict != VERDICT_CANCELLED &&
                         is_same_meeting(trial, trial->undone[i], &trial->matches[j]));
}

static void run_bad_day(uint64_t seed, int shape, int teams)
{
    struct trial *trial = make_trial(&seed, shape, teams);
    int mishaps = (int)seeded_below(&seed, MOST_CORRECTIONS + 1);
    uint32_t mishap_rarity = seeded_below(&seed, 2) ? 3 : 20;
    int undone_before_mishap = 0;

    for (settle(trial); open_match(trial) || mishaps > 0; settle(trial)) {
        check_plan(trial);
        check_undone_since(trial, undone_before_mishap);
        if (mishaps > 0 && (!open_match(trial) || seeded_below(&seed, mishap_rarity) == 0)) {
            undone_before_mishap = trial->undone_count;
            have_mishap(&seed, trial);
            mishaps--;
            continue;
        }
        for (int i = 0; i < trial->match_count; i++)
            if (is_in_play(&trial->matches[i]) && seeded_below(&seed, 2))
                give_result(&seed, &trial->matches[i]);
    }
    assert_true(trial->plan.finished);
    assert_int_equal(trial->plan.suspended_count, 0);
    check_undone_since(trial, undone_before_mishap);
    check_plan(trial);
    check_ranks(trial);
    trial_free(trial);
}

static void every_event_finishes_and_ranks_everyone(void **state)
{
    (void)state;
    for (int teams = 2; teams <= 40; teams++)
        for (int shape = 0; shape < SHAPES; shape++)
            for (int run = 0; run < (teams < 10 ? 30 : 3); run++)
                run_bad_day((uint64_t)(teams * SHAPES + shape) * 100 + (uint64_t)run, shape, teams);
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
