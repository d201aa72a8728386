/* Clocks, grace, no-shows and the pace, to the millisecond. */
#include "tests/sim/stories/fixture.h"

#define ONE_SECOND "{\"clock_ms\":1000,\"increment_ms\":500}"

static void a_move_with_1_ms_left_earns_the_increment(void **state)
{
    struct scene *f = start_game(state, ONE_SECOND);
    advance(f, 999);
    move(f, A, NULL);
    assert_contains(last(f, B, "turn"), "\"clock\":{\"you\":1000,\"opponent\":501}");
}

static void a_move_1_ms_later_loses_even_before_the_tick(void **state)
{
    struct scene *f = start_game(state, ONE_SECOND);
    advance(f, 999);
    rig_wake(&f->rig, 1);
    move(f, A, NULL);
    assert_contains(last(f, A, "end"), "\"result\":\"loss\",\"reason\":\"timeout\"");
    assert_contains(last(f, A, "end"), "\"last\":null");
}

static void pings_do_not_put_off_a_flag(void **state)
{
    struct scene *f = start_game(state, ONE_SECOND);
    for (int i = 0; i < 1000; i++) {
        assert_not_ended(f);
        rig_wake(&f->rig, 1);
        say(f, A, "{\"type\":\"ping\"}");
    }
    assert_contains(last(f, A, "end"), "timeout");
}

static void a_stall_costs_one_tick_and_its_refund_is_stored(void **state)
{
    struct scene *f = start_game(state, ONE_SECOND);
    rig_wake(&f->rig, 3000);
    move(f, A, NULL);
    struct game_facts game = {0};
    assert_true(read_game(f->rig.reader, 1, &game));
    read_moves(f->rig.reader, &game);
    struct charge charge = moves_find(&game.moves, 1).charge;
    text_free(&game.moves);
    assert_int_equal(charge.spent, 5);
    assert_int_equal(charge.refund, 2995);
}

static void a_long_pause_is_no_stall_and_holds_a_move(void **state)
{
    struct scene *f = start_game(state, ONE_SECOND);
    advance(f, 300);
    assert_true(referee_pause(REFEREE(f), 1, true, &f->problem));
    advance(f, HOURS(2));
    move(f, A, NULL);
    assert_string_equal(last(f, B, "turn"), "");
    assert_true(referee_pause(REFEREE(f), 1, false, &f->problem));
    advance(f, 0);
    assert_int_equal(line_number(last(f, B, "turn"), "opponent"), 1200);
    assert_int_equal(referee_now(REFEREE(f)).stalled, 0);
}

static void grace_starts_afresh_when_the_first_is_back(void **state)
{
    struct scene *f = start_game(state, "{\"clock_ms\":1000,\"grace_ms\":2000}");
    drop(f, B);
    advance(f, 900);
    drop(f, A);
    advance(f, HOURS(1));
    log_in(f, A);
    advance(f, 1999);
    assert_not_ended(f);
    advance(f, 1);
    assert_contains(last(f, A, "end"), "\"result\":\"win\",\"reason\":\"absent\"");
}

static void a_no_show_counts_only_while_unpaused(void **state)
{
    struct scene *f = make_match(state, "{\"no_show_ms\":1000}");
    log_in(f, B);
    advance(f, 600);
    assert_true(referee_pause(REFEREE(f), 1, true, &f->problem));
    advance(f, HOURS(1));
    assert_true(referee_pause(REFEREE(f), 1, false, &f->problem));
    advance(f, 399);
    assert_score(f, MATCH_WAITING, 0, 0);
    advance(f, 1);
    assert_score(f, MATCH_FINISHED, 0, 4);
}

static void neither_getting_ready_is_a_double_forfeit(void **state)
{
    struct scene *f = seat_both(state, ONE_SECOND);
    advance(f, 1000);
    assert_contains(last(f, A, "end"), "\"result\":\"void\"");
    assert_int_equal(stored_match(f).reason, BY_DOUBLE_FORFEIT);
}

static void the_pace_delays_a_move_at_no_cost(void **state)
{
    struct scene *f = start_game(state, "{\"clock_ms\":1000,\"pace_ms\":2000}");
    advance(f, 100);
    move(f, A, NULL);
    advance(f, 1899);
    assert_string_equal(last(f, B, "turn"), "");
    advance(f, 1);
    assert_contains(last(f, B, "turn"), "\"clock\":{\"you\":1000,\"opponent\":900}");
}

static void only_a_gap_in_the_ticks_is_a_stall(void **state)
{
    (void)state;
    struct timekeeper keeper = {100, true};
    assert_int_equal(timekeeper_read(&keeper, 115).listened, 15);
    struct moment stall = timekeeper_read(&keeper, 131);
    assert_int_equal(stall.listened, 5);
    assert_int_equal(stall.stalled, 11);
    keeper.ticking = false;
    assert_int_equal(timekeeper_read(&keeper, 9131).listened, 9000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORY(a_move_with_1_ms_left_earns_the_increment),
        STORY(a_move_1_ms_later_loses_even_before_the_tick),
        STORY(pings_do_not_put_off_a_flag),
        STORY(a_stall_costs_one_tick_and_its_refund_is_stored),
        STORY(a_long_pause_is_no_stall_and_holds_a_move),
        STORY(grace_starts_afresh_when_the_first_is_back),
        STORY(a_no_show_counts_only_while_unpaused),
        STORY(neither_getting_ready_is_a_double_forfeit),
        STORY(the_pace_delays_a_move_at_no_cost),
        cmocka_unit_test(only_a_gap_in_the_ticks_is_a_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
