/* Clocks, grace, no-shows and the pace, to the millisecond. */
#include "tests/sim/stories/fixture.h"

#define ONE_SECOND "{\"clock_ms\":1000,\"increment_ms\":500}"

static void a_move_with_1_ms_left_earns_the_increment(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    advance(f, 999);
    move(f, A, NULL);
    assert_contains(last(f, B, "turn"), "\"clock\":{\"you\":1000,\"opponent\":501}");
}

static void a_move_1_ms_later_loses_even_before_the_tick(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    advance(f, 999);
    server_wake(&f->server, 1);
    move(f, A, NULL);
    assert_contains(last(f, A, "end"), "\"result\":\"loss\",\"reason\":\"timeout\"");
    assert_contains(last(f, A, "end"), "\"last\":null");
}

static void pings_do_not_put_off_a_flag(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    for (int i = 0; i < 1000; i++) {
        assert_not_ended(f);
        server_wake(&f->server, 1);
        say(f, A, "{\"type\":\"ping\"}");
    }
    assert_contains(last(f, A, "end"), "timeout");
}

static void assert_charged(struct story *f, millis spent, millis refund)
{
    struct game_facts game = {0};
    assert_true(read_game(f->server.reader, 1, &game));
    read_moves(f->server.reader, &game);
    struct played_move first = moves_find(&game.moves, 1);
    text_free(&game.moves);
    assert_int_equal(first.ply, 1);
    assert_int_equal(first.charge.spent, spent);
    assert_int_equal(first.charge.refund, refund);
}

static void be_busy(struct story *f, millis duration)
{
    server_look_after(&f->server, duration);
    server_turn(&f->server);
}

static void a_suspension_is_free_even_for_a_bot_that_thinks_on(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    server_wake(&f->server, 3000);
    advance(f, 400);
    move(f, A, NULL);
    assert_charged(f, 400, 3000);
}

static void a_busy_spell_that_may_have_hidden_the_move_is_refunded(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    advance(f, 999);
    server_look_after(&f->server, 3000);
    move(f, A, NULL);
    assert_charged(f, 999, 3000);
}

static void a_bot_that_is_still_silent_after_a_busy_spell_was_thinking(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    for (int i = 0; i < 7; i++)
        be_busy(f, 100);
    server_look_after(&f->server, 100);
    move(f, A, NULL);
    assert_charged(f, 700, 100);
}

static void a_flag_falls_though_the_loop_never_sleeps(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    for (int i = 0; i < 10; i++)
        be_busy(f, 100);
    assert_not_ended(f);
    be_busy(f, 100);
    assert_contains(last(f, A, "end"), "timeout");
}

static void no_amount_of_work_is_a_suspension(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    be_busy(f, 3000);
    advance(f, 1);
    assert_contains(last(f, A, "end"), "timeout");
}

/* A sleep that a signal has cut short may end without a look at the sockets. */
static void a_move_that_came_in_a_short_freeze_may_be_read_a_turn_later(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    advance(f, 500);
    server_wake(&f->server, 900);
    server_turn(&f->server);
    server_look_after(&f->server, 1);
    move(f, A, NULL);
    assert_charged(f, 500, 901);
}

static void a_pause_after_a_busy_spell_does_not_charge_it(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    advance(f, 500);
    server_look_after(&f->server, 900);
    assert_true(referee_pause(REFEREE(f), 1, true, &f->problem));
    move(f, A, NULL);
    assert_true(referee_pause(REFEREE(f), 1, false, &f->problem));
    advance(f, 0);
    assert_charged(f, 500, 900);
}

static void logging_in_again_stops_no_clock_while_the_disk_is_slow(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    struct team_facts team = *referee_team(REFEREE(f), 1);
    f->server.disk_is_slow = true;
    assert_true(referee_put_team(REFEREE(f), &team, &f->problem));
    log_in(f, A);
    advance(f, 600);
    f->server.disk_is_slow = false;
    advance(f, 0);
    move(f, A, NULL);
    assert_charged(f, 600, 0);
}

static void a_long_pause_is_no_stall_and_holds_a_move(void **state)
{
    struct story *f = start_game(state, ONE_SECOND);
    advance(f, 300);
    assert_true(referee_pause(REFEREE(f), 1, true, &f->problem));
    advance(f, HOURS(2));
    move(f, A, NULL);
    assert_string_equal(last(f, B, "turn"), "");
    assert_true(referee_pause(REFEREE(f), 1, false, &f->problem));
    advance(f, 0);
    assert_int_equal(line_number(last(f, B, "turn"), "opponent"), 1200);
    assert_int_equal(referee_now(REFEREE(f)).suspended, 0);
}

static void grace_starts_afresh_when_the_first_is_back(void **state)
{
    struct story *f = start_game(state, "{\"clock_ms\":1000,\"grace_ms\":2000}");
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
    struct story *f = make_match(state, "{\"no_show_ms\":1000}");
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
    struct story *f = seat_both(state, ONE_SECOND);
    advance(f, 1000);
    assert_contains(last(f, A, "end"), "\"result\":\"void\"");
    assert_int_equal(stored_match(f).reason, BY_DOUBLE_FORFEIT);
}

static void the_pace_delays_a_move_at_no_cost(void **state)
{
    struct story *f = start_game(state, "{\"clock_ms\":1000,\"pace_ms\":2000}");
    advance(f, 100);
    move(f, A, NULL);
    advance(f, 1899);
    assert_string_equal(last(f, B, "turn"), "");
    advance(f, 1);
    assert_contains(last(f, B, "turn"), "\"clock\":{\"you\":1000,\"opponent\":900}");
}

static void only_a_gap_in_the_ticks_is_in_doubt(void **state)
{
    (void)state;
    struct timekeeper keeper = {{100}};
    assert_int_equal(timekeeper_look(&keeper, (struct clock_reading){115}, LOOK_AFTER_SLEEP).unheard, 0);
    assert_int_equal(timekeeper_look(&keeper, (struct clock_reading){131}, LOOK_AFTER_SLEEP).unheard, 16);
    struct moment rest = timekeeper_look(&keeper, (struct clock_reading){9131}, LOOK_AFTER_REST);
    assert_int_equal(rest.listened, 9000);
    assert_int_equal(rest.unheard, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORY(a_move_with_1_ms_left_earns_the_increment),
        STORY(a_move_1_ms_later_loses_even_before_the_tick),
        STORY(pings_do_not_put_off_a_flag),
        STORY(a_suspension_is_free_even_for_a_bot_that_thinks_on),
        STORY(a_busy_spell_that_may_have_hidden_the_move_is_refunded),
        STORY(a_bot_that_is_still_silent_after_a_busy_spell_was_thinking),
        STORY(a_flag_falls_though_the_loop_never_sleeps),
        STORY(no_amount_of_work_is_a_suspension),
        STORY(a_move_that_came_in_a_short_freeze_may_be_read_a_turn_later),
        STORY(a_pause_after_a_busy_spell_does_not_charge_it),
        STORY(logging_in_again_stops_no_clock_while_the_disk_is_slow),
        STORY(a_long_pause_is_no_stall_and_holds_a_move),
        STORY(grace_starts_afresh_when_the_first_is_back),
        STORY(a_no_show_counts_only_while_unpaused),
        STORY(neither_getting_ready_is_a_double_forfeit),
        STORY(the_pace_delays_a_move_at_no_cost),
        cmocka_unit_test(only_a_gap_in_the_ticks_is_in_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
