/* Whole Swiss events, judged by their stored matches alone. */
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/event/warning.h"
#include "tests/unit/event/test_event.h"

struct faults {
    int rematches, second_byes, third_sides, wide_imbalances, matches;
};

static struct test_event *new_swiss(int teams, int rounds)
{
    struct test_event *event = test_event_new(format_find("swiss"), teams);

    event->definition.stages[0].rounds = rounds;
    return event;
}

/* Some events go by luck, some have many draws, and in some the better seed nearly always wins. */
static enum verdict any_verdict(uint64_t *seed, int style, const struct stored_match *match)
{
    if (seeded_below(seed, 10) < (style % 2 ? 4U : 1U))
        return VERDICT_DRAWN;
    if (style % 3 == 0 && seeded_below(seed, 10))
        return lower_wins(match);
    return seeded_below(seed, 2) ? VERDICT_A_WON : VERDICT_B_WON;
}

/* Returns false if there was none to play. */
static bool play_round(struct test_event *event, uint64_t *seed, int style)
{
    bool played = false;

    settle(event);
    for (struct stored_match *match; (match = open_match(event)); played = true)
        set_result(match, any_verdict(seed, style, match), false);
    return played;
}

static void count_faults_of_team(const struct test_event *event, int team, struct faults *faults)
{
    bool met[MOST_TEAMS] = {0}, had_bye = false;
    int last = -1, before_last = -1, played[2] = {0};

    for (const struct stored_match *match = event->matches; match < event->matches + event->match_count;
         match++) {
        int side = match->teams[1] == team, opponent = match->teams[1 - side];

        if (match->teams[side] != team)
            continue;
        if (opponent == NO_TEAM) {
            faults->second_byes += had_bye;
            had_bye = true;
            continue;
        }
        faults->rematches += met[opponent] && side == 0;
        met[opponent] = true;
        faults->third_sides += side == last && side == before_last;
        before_last = last;
        last = side;
        faults->wide_imbalances += ++played[side] - played[1 - side] > 2;
        faults->matches += side == 0;
    }
}

static void play_event(int teams, int rounds, uint64_t seed, struct faults *faults)
{
    struct test_event *event = new_swiss(teams, rounds);
    int style = (int)seeded_below(&seed, 6), played = 0;

    while (play_round(event, &seed, style))
        played++;
    assert_int_equal(played, rounds);
    assert_true(event->plan.finished);
    for (int team = 0; team < teams; team++)
        count_faults_of_team(event, team, faults);
    test_event_free(event);
}

/* Half of them have the most rounds. With that many, avoiding a rematch can take a third same side. */
static void a_thousand_small_events_have_no_rematch(void **state)
{
    struct faults short_events = {0}, long_events = {0};
    uint64_t seed = 3;

    (void)state;
    for (int i = 0; i < 1008; i++) {
        int teams = 6 + i % 7;
        int rounds = i % 2 ? teams - 2 : 3 + (int)seeded_below(&seed, (uint32_t)teams - 4);

        play_event(teams, rounds, (uint64_t)i, rounds <= teams / 2 ? &short_events : &long_events);
    }
    assert_int_equal(short_events.rematches + long_events.rematches, 0);
    assert_int_equal(short_events.second_byes + long_events.second_byes, 0);
    assert_int_equal(short_events.third_sides + short_events.wide_imbalances, 0);
    assert_in_range(long_events.third_sides + long_events.wide_imbalances, 0, long_events.matches / 500);
}

static void a_field_can_meet_every_opponent_once(void **state)
{
    const int fields[] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 26, 33, 64};
    struct faults faults = {0};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        play_event(fields[i], fields[i] - 1 + fields[i] % 2, i, &faults);
    assert_int_equal(faults.rematches, 0);
    assert_int_equal(faults.second_byes, 0);
}

/* The bye takes the place of the team that left, so the rounds that were possible still are. */
static void one_withdrawal_from_an_even_field_forces_no_rematch(void **state)
{
    struct faults faults = {0};
    uint64_t seed = 4;

    (void)state;
    for (int i = 0; i < 60; i++) {
        int teams = 6 + 2 * (i % 8), leaves_after = 1 + (int)seeded_below(&seed, (uint32_t)teams - 2);
        struct test_event *event = new_swiss(teams, teams - 1);

        for (int round = 1; play_round(event, &seed, i); round++)
            if (round == leaves_after)
                event->entrants[seeded_below(&seed, (uint32_t)teams)].left_in = 0;
        for (int team = 0; team < teams; team++)
            count_faults_of_team(event, team, &faults);
        test_event_free(event);
    }
    assert_int_equal(faults.rematches, 0);
    assert_int_equal(faults.second_byes, 0);
}

/* The loop and the views solve quickly and the other thread in full, and all must show the same round. */
static void a_quick_answer_is_the_full_answer(void **state)
{
    struct test_event *event = new_swiss(40, 38);
    uint64_t seed = 5;
    int quick = 0, slow = 0;

    (void)state;
    for (int round = 1; round <= 38 && slow == 0; round++) {
        if (round >= 4 && round <= 6)
            event->entrants[round].left_in = 0;
        replan(event);
        struct pairing *full = event->plan.pairing, *copy = pairing_copy(full);
        if (pairing_solve_quickly(copy)) {
            pairing_solve(full);
            assert_memory_equal(copy->pairs, full->pairs,
                                (size_t)(full->count + 1) / 2 * sizeof *full->pairs);
            quick++;
        } else {
            slow++;
        }
        pairing_free(copy);
        play_round(event, &seed, 0);
    }
    assert_true(quick > 0 && slow > 0);
    test_event_free(event);
}

/* Stores rounds of drawn matches, each given as the digits of its teams, `a` first. */
static void store_rounds(struct test_event *event, const char *const rounds[])
{
    for (int round = 0; rounds[round]; round++)
        for (int board = 0; board < (int)(strlen(rounds[round]) + 1) / 3; board++) {
            const char *pair = rounds[round] + (ptrdiff_t)3 * board;
            struct match_key key = {.round = round + 1, .number = board + 1};
            bool is_bye = pair[1] == '-';

            set_result(store_match(event, key, pair[0] - '0', is_bye ? NO_TEAM : pair[1] - '0'),
                       is_bye ? VERDICT_A_WON : VERDICT_DRAWN, is_bye);
        }
}

static void byes_and_forfeits_do_not_end_a_run_of_one_side(void **state)
{
    struct test_event *event = new_swiss(7, 5);

    (void)state;
    store_rounds(event, (const char *[]){"01 23 45 6-", "02 14 63 5-", "16 25 34 0-", "30 15 46 2-", NULL});
    set_result(&event->matches[12], VERDICT_A_WON, true);
    replan(event);
    const struct pairing_player *players = event->plan.pairing->players;
    assert_int_equal(players[0].run, 2);
    assert_int_equal(players[0].played_balance, 2);
    assert_int_equal(players[3].run, 1);
    assert_int_equal(players[3].played_balance, -1);
    settle(event);
    const struct stored_match *match = &event->matches[16];
    while (match->teams[0] != 0 && match->teams[1] != 0)
        match++;
    assert_int_equal(match->teams[1], 0);
    test_event_free(event);
}

/* These three rounds leave two triangles, which looking ahead would never have done. */
static void rounds_paired_without_looking_ahead_stand(void **state)
{
    struct test_event *event = new_swiss(6, 4);
    struct faults faults = {0};
    uint64_t seed = 6;

    (void)state;
    store_rounds(event, (const char *[]){"03 14 25", "40 51 32", "05 13 24", NULL});
    assert_true(play_round(event, &seed, 0));
    set_result(&event->matches[0], VERDICT_B_WON, false);
    settle(event);
    assert_true(event->plan.finished);
    assert_int_equal(event->undone_count, 0);
    assert_int_equal(event->match_count, 12);
    for (int team = 0; team < 6; team++)
        count_faults_of_team(event, team, &faults);
    assert_int_equal(faults.rematches, 1);
    test_event_free(event);
}

static const char *warning_for(int teams, int groups, int rounds)
{
    static struct sentence warning;
    struct definition definition = {
        .stage_count = 1, .stages = {{.format = format_find("swiss"), .groups = groups, .rounds = rounds}}};

    return warn_of_rematches(&definition, teams, &warning) ? warning.id : "";
}

static void rounds_that_can_force_a_rematch_get_a_warning(void **state)
{
    (void)state;
    assert_string_equal(warning_for(6, 1, 4), "");
    assert_string_equal(warning_for(6, 1, 5), "rounds_leave_little_choice");
    assert_string_equal(warning_for(6, 1, 6), "rounds_force_rematch");
    assert_string_equal(warning_for(7, 1, 5), "");
    assert_string_equal(warning_for(7, 1, 7), "rounds_leave_little_choice");
    assert_string_equal(warning_for(7, 1, 8), "rounds_force_rematch");
    assert_string_equal(warning_for(2, 1, 0), "");
    assert_string_equal(warning_for(2, 1, 2), "rounds_force_rematch");
    assert_string_equal(warning_for(9, 2, 4), "rounds_force_rematch");
    assert_string_equal(warning_for(64, 1, 62), "");
    assert_string_equal(warning_for(65, 1, 33), "");
    assert_string_equal(warning_for(65, 1, 34), "too_many_to_look_ahead");
    assert_string_equal(warning_for(1, 1, 5), "");
}

static void a_rematch_is_certain_just_when_the_warning_says_so(void **state)
{
    (void)state;
    for (int teams = 2; teams <= 9; teams++)
        for (int rounds = 1; rounds <= teams + 1; rounds++) {
            struct faults faults = {0};

            play_event(teams, rounds, 7, &faults);
            assert_int_equal(faults.rematches > 0,
                             strcmp(warning_for(teams, 1, rounds), "rounds_force_rematch") == 0);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_small_events_have_no_rematch),
        cmocka_unit_test(a_field_can_meet_every_opponent_once),
        cmocka_unit_test(one_withdrawal_from_an_even_field_forces_no_rematch),
        cmocka_unit_test(a_quick_answer_is_the_full_answer),
        cmocka_unit_test(byes_and_forfeits_do_not_end_a_run_of_one_side),
        cmocka_unit_test(rounds_paired_without_looking_ahead_stand),
        cmocka_unit_test(rounds_that_can_force_a_rematch_get_a_warning),
        cmocka_unit_test(a_rematch_is_certain_just_when_the_warning_says_so),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
