/* The database as it grows: the journal stays short, and no list reads much more than it gives. */
#include "server/store/journal.h"
#include "server/store/sql.h"
#include "tests/sim/stories/fixture.h"

static int64_t moves_in_journal(struct story *f, int64_t game)
{
    return sql_number(f->server.reader, "SELECT count(*) FROM journal WHERE game = ?", VALUES(INTEGER(game)));
}

/* Each refused line is stored. */
static void store_until_swept(struct story *f)
{
    for (int i = 0; i < SWEEP_STEP + 2 * SWEEP_LAG_A_GAME; i++) {
        say(f, A, "noise");
        server_wake(&f->server, 2);
    }
}

/* Game 1 ends after two moves, and game 2 stands after one. */
static struct story *play_into_second_game(void **state)
{
    struct story *f = start_game(state, "{}");
    move(f, A, NULL);
    move(f, B, NULL);
    resign(f, B);
    get_ready(f);
    move(f, B, NULL);
    return f;
}

static void the_sweep_takes_ended_games_and_leaves_the_rest(void **state)
{
    struct story *f = play_into_second_game(state);
    assert_int_equal(moves_in_journal(f, 1), 2);
    store_until_swept(f);
    assert_int_equal(moves_in_journal(f, 1), 0);
    assert_int_equal(moves_in_journal(f, 2), 1);
    resign(f, B);
    assert_int_equal(moves_in_journal(f, 2), 0);
}

static void the_sweep_begins_again_after_a_restart(void **state)
{
    struct story *f = play_into_second_game(state);
    store_until_swept(f);
    restart(f);
    log_in(f, A);
    log_in(f, B);
    assert_contains(last(f, A, "turn"), "\"game\":2,\"ply\":2");
    resign(f, B);
    store_until_swept(f);
    assert_int_equal(moves_in_journal(f, 2), 0);
}

static void a_copy_of_the_journal_has_only_unfinished_games(void **state)
{
    struct story *f = play_into_second_game(state);
    assert_null(journal_find(f->server.reader, 1));
    assert_int_equal(moves_find(journal_find(f->server.reader, 2), 0).ply, 1);
    move(f, A, NULL);
    assert_int_equal(moves_find(journal_find(f->server.reader, 2), 0).ply, 2);
    move(f, B, NULL);
    store_until_swept(f);
    assert_int_equal(moves_find(journal_find(f->server.reader, 2), 0).ply, 3);
    move(f, A, NULL);
    resign(f, B);
    assert_null(journal_find(f->server.reader, 2));
}

static int count_step(void *steps)
{
    ++*(int *)steps;
    return 0;
}

/* Of the teams and the events, 1 and 2 have played much, and 3 not at all. Team 2 played in event 2 alone. */
static void no_list_walks_the_archive(void **state)
{
    enum { LIMIT = 5, MOST_STEPS = 1000 };
    static const char *const states[] = {NULL, "finished", "playing", "unfinished", "void", "cancelled"};
    struct story *f = *state;
    sql_script(
        f->server.writing,
        "PRAGMA foreign_keys = OFF;"
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1999)"
        " INSERT INTO matches (id, event, a, b, settings, created_at, state, score_a, score_b, draws,"
        " ended_at) SELECT i, 1 + i / 1000, 1, iif(i < 1000, 4, 2), '', 0, 'finished', 1, 0, 0, 1 FROM n;"
        "INSERT INTO games (id, match, event, number, state, started_at, start_seq, red_team, red_worker,"
        " red_agent, other_team, other_worker, other_agent, reason, end_seq)"
        " SELECT id, id, event, 1, state, 0, id, a, '', '', b, '', '', 'corner', id FROM matches");
    assert_true(sql_succeeded(f->server.writing, &f->problem));
    int steps = 0;
    sqlite3_progress_handler(f->server.reader->connection, 1, count_step, &steps);
    for (size_t i = 0; i < COUNT_OF(states) * 32; i++) {
        struct filter filter = {.event = (int64_t)(i % 4),
                                .team = (int64_t)(i / 4 % 4),
                                .newest_first = i / 16 % 2,
                                .state = states[i / 32],
                                .limit = LIMIT};
        bool any =
            i / 32 < 2 && filter.event < 3 && filter.team < 3 && !(filter.event == 1 && filter.team == 2);
        struct ids ids = {0};
        steps = 0;
        list_matches(f->server.reader, &filter, &ids);
        list_games(f->server.reader, &filter, &ids);
        assert_int_equal(ids.count, any ? 2 * LIMIT : 0);
        assert_in_range(steps, 1, MOST_STEPS);
        ids_free(&ids);
    }
    sqlite3_progress_handler(f->server.reader->connection, 0, NULL, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORY(the_sweep_takes_ended_games_and_leaves_the_rest),
        STORY(the_sweep_begins_again_after_a_restart),
        STORY(a_copy_of_the_journal_has_only_unfinished_games),
        STORY(no_list_walks_the_archive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
