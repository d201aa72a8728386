/* What is stored, what may be told of it, and what may pile up meanwhile. */
#include "server/referee/token.h"
#include "server/store/sql.h"
#include "tests/sim/stories/fixture.h"

static void a_welcome_does_not_tell_of_an_end_that_is_not_stored(void **state)
{
    struct story *f = start_game(state, "{\"best_of\":1}");
    f->server.disk_is_slow = true;
    resign(f, B);
    log_in(f, A);
    assert_string_equal(last(f, A, "welcome"), "");
    f->server.disk_is_slow = false;
    advance(f, 0);
    assert_contains(last(f, A, "welcome"), "\"games\":[]");
}

static void a_commit_inherited_unsynced_is_synced_before_it_is_told(void **state)
{
    struct story *f = start_game(state, "{\"best_of\":1}");
    f->server.disk.fault = DISK_SYNC_FAILS;
    resign(f, B);
    assert_not_ended(f);
    restart(f);
    log_in(f, A);
    assert_contains(last(f, A, "end"), "\"result\":\"win\"");

    server_kill(&f->server);
    disk_cut_power(&f->server.disk, 0, &f->server.seed);
    restart(f);
    assert_score(f, MATCH_FINISHED, 1, 0);
}

static void old_games_leave_memory_while_the_disk_is_full(void **state)
{
    struct story *f = seat_both(state, "{}");
    resign(f, B);
    f->server.disk.fault = DISK_FULL;
    get_ready(f);
    log_in(f, A);
    assert_int_equal(referee_load(REFEREE(f)).games, 1);
}

static void repeated_readies_do_not_pay_for_a_flood(void **state)
{
    struct story *f = start_game(state, "{}");
    for (int i = 0; i < FLOOD_BURST; i++)
        say(f, A, "{\"type\":\"ready\",\"game\":1}\n{\"type\":\"ping\"}");
    advance(f, SECONDS(1));
    assert_contains(last(f, A, "error"), "\"code\":\"limit\"");
}

static void a_backup_replays_its_live_game_under_a_new_id(void **state)
{
    struct story *f = start_game(state, "{}");
    sql_script(f->server.writing, "UPDATE counters SET backup_at = (SELECT started_at FROM games)");
    restart(f);
    log_in(f, A);
    log_in(f, B);
    assert_contains(last(f, A, "end"), "\"result\":\"void\",\"reason\":\"restored\"");
    assert_contains(last(f, A, "start"), "\"game\":1000002,\"match\":1,\"number\":1");
}

/* Neighbours that change alike are written by one statement, which must reach no further. */
static void matches_changed_together_are_each_stored_as_they_are(void **state)
{
    static const struct ruling {
        bool pause;
        struct score score;
        enum match_reason reason;
    } rulings[] = {{.pause = true},
                   {.pause = true},
                   {0},
                   {.pause = true},
                   {.score = {{4, 0}}, .reason = BY_RULING},
                   {.score = {{4, 0}}, .reason = BY_RULING},
                   {.score = {{4, 1}}, .reason = BY_RULING},
                   {.score = {{4, 0}}, .reason = BY_RULING},
                   {.score = {{4, 0}}, .reason = BY_FORFEIT},
                   {.score = {{1, 4}}, .reason = BY_RULING},
                   {.score = {{2, 4}}, .reason = BY_RULING}};
    enum { COUNT = sizeof rulings / sizeof *rulings };
    struct story *f = make_match(state, "{}");
    for (int id = 2; id <= COUNT; id++) {
        struct match_facts match = {.teams = {1, 2}, .settings = settings_default()};
        assert_true(referee_add_match(REFEREE(f), &match, &f->problem));
    }
    advance(f, 0);
    for (int id = 1; id <= COUNT; id++) {
        const struct ruling *ruling = &rulings[id - 1];
        if (ruling->pause)
            assert_true(referee_pause(REFEREE(f), id, true, &f->problem));
        if (ruling->reason)
            assert_true(referee_decide(REFEREE(f), id, ruling->score, ruling->reason, &f->problem));
    }
    advance(f, 0);

    for (int id = 1; id <= COUNT; id++) {
        const struct ruling *ruling = &rulings[id - 1];
        struct match_facts stored = {0};
        assert_true(read_match(f->server.reader, id, &stored));
        assert_int_equal(stored.state == MATCH_PAUSED, ruling->pause);
        assert_int_equal(stored.ended_at != 0, ruling->reason != BY_NOTHING);
        assert_int_equal(stored.reason, ruling->reason);
        assert_memory_equal(&stored.score, &ruling->score, sizeof stored.score);
    }
    assert_int_equal(sql_number(f->server.reader, "SELECT count(*) FROM match_log", NULL), 2 * COUNT - 1);
}

static void a_new_token_dismisses_the_old_one(void **state)
{
    struct story *f = start_game(state, "{}");
    struct team_facts team = *referee_team(REFEREE(f), 1);
    token_hash("new", team.token_hash);
    assert_true(referee_put_team(REFEREE(f), &team, &f->problem));
    advance(f, 0);
    assert_contains(last(f, A, "error"), "unauthorized");
    log_in(f, A);
    assert_string_equal(last(f, A, "welcome"), "");
}

static void stored_moves_keep_their_format(void **state)
{
    (void)state;
    static const char bytes[] = "\xAC\x02\x46\x03\x7F\x80\x01\x09\x02{}";
    struct text moves = {0};
    moves_append(&moves, &(struct played_move){300, 1, 70, 3, {127, 9}, 128, "{}", 2});
    assert_int_equal(moves.length, sizeof bytes - 1);
    assert_memory_equal(moves.data, bytes, sizeof bytes - 1);
    struct played_move read = moves_find(&moves, 1);
    assert_true(read.seq == 300 && read.move == 70 && read.die == 3 && read.charge.spent == 127 &&
                read.charge.refund == 9 && read.left == 128 && read.info_length == 2);
    while (moves.length) {
        text_cut(&moves, moves.length - 1);
        assert_int_equal(moves_find(&moves, 1).ply, 0);
    }
    text_free(&moves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORY(a_welcome_does_not_tell_of_an_end_that_is_not_stored),
        STORY(a_commit_inherited_unsynced_is_synced_before_it_is_told),
        STORY(old_games_leave_memory_while_the_disk_is_full),
        STORY(repeated_readies_do_not_pay_for_a_flood),
        STORY(a_backup_replays_its_live_game_under_a_new_id),
        STORY(matches_changed_together_are_each_stored_as_they_are),
        STORY(a_new_token_dismisses_the_old_one),
        cmocka_unit_test(stored_moves_keep_their_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
