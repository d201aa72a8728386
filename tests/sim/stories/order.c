/* The order of play, and what is said of a match that waits. A round robin of six begins:
 *
 *   round 1   1 A-F   2 B-E   3 C-D
 *   round 2   4 F-D   5 E-C   6 A-B
 *   round 3   7 B-F   8 C-A   9 D-E
 *   round 4  10 F-E  11 A-D  12 B-C
 */
#include "tests/sim/stories/tournament.h"
#include "tests/unit/unit.h"

#include "server/store/events.h"
#include "server/store/sql.h"

enum { MATCHES = 15 };

#define REFEREE(f) ((f)->server.runtime->referee)

static int open_six(void **state)
{
    *state = tournament_open(6);
    return 0;
}

static int close_six(void **state)
{
    tournament_close(*state);
    return 0;
}

/* `expected` has their ids, each after a space. */
#define assert_playing(f, expected)                                                                          \
    do {                                                                                                     \
        char ids[64];                                                                                        \
        assert_string_equal(list_playing(f, ids, sizeof ids), expected);                                     \
    } while (0)

static struct match_facts stored(struct tournament *f, int id)
{
    struct match_facts match = {0};
    server_turn(&f->server);
    assert_true(read_match(f->server.reader, id, &match));
    return match;
}

static const char *list_playing(struct tournament *f, char *ids, size_t size)
{
    ids[0] = '\0';
    for (int id = 1; id <= MATCHES; id++)
        if (stored(f, id).state == MATCH_PLAYING)
            snprintf(ids + strlen(ids), size - strlen(ids), " %d", id);
    return ids;
}

static struct team_wait wait_in(struct tournament *f, int match, enum party party)
{
    struct match_wait wait;
    assert_int_equal(referee_waits(REFEREE(f), &(struct wait_filter){.match = match}, &wait, 1), 1);
    return wait.teams[party];
}

static void set_paused(struct tournament *f, int match, bool paused)
{
    struct problem problem;
    assert_true(referee_pause(REFEREE(f), match, paused, &problem));
    server_turn(&f->server);
}

static void restart(struct tournament *f)
{
    struct problem problem;
    server_kill(&f->server);
    assert_true(server_start(&f->server, &problem));
    server_turn(&f->server);
}

/* C and D play on. A and B then play round 2, while E waits for C and F for D. */
static struct tournament *leave_e_and_f_idle(void **state, const char *options)
{
    struct tournament *f = *state;
    tournament_start(f, options);
    tournament_resign(f, 'A');
    tournament_resign(f, 'B');
    return f;
}

static void a_team_waits_for_the_opponent_of_its_next_round(void **state)
{
    struct tournament *f = leave_e_and_f_idle(state, "");
    assert_playing(f, " 3 6");
    assert_int_equal(wait_in(f, 4, PARTY_A).state, TEAM_READY);
    assert_int_equal(wait_in(f, 4, PARTY_B).state, TEAM_PLAYING);
    assert_int_equal(wait_in(f, 4, PARTY_B).match, 3);
    assert_int_equal(wait_in(f, 10, PARTY_A).state, TEAM_DUE_ELSEWHERE);
    assert_int_equal(wait_in(f, 10, PARTY_A).match, 4);
    tournament_resign(f, 'C');
    assert_playing(f, " 4 5 6");
}

static void but_no_longer_than_its_event_allows(void **state)
{
    struct tournament *f = leave_e_and_f_idle(state, ",\"order_wait_ms\":5000");
    server_wait(&f->server, 4990);
    assert_playing(f, " 3 6");
    server_wait(&f->server, 20);
    assert_playing(f, " 3 6 10");

    /* The next wait is as long again. */
    tournament_resign(f, 'A');
    tournament_resign(f, 'E');
    assert_playing(f, " 3");
    server_wait(&f->server, 5010);
    assert_playing(f, " 3 7 15");
}

static void nobody_waits_for_a_paused_match(void **state)
{
    struct tournament *f = leave_e_and_f_idle(state, "");
    tournament_resign(f, 'A');
    assert_playing(f, " 3");
    set_paused(f, 3, true);
    assert_playing(f, " 7");
}

static void nor_for_a_team_that_stays_away(void **state)
{
    struct tournament *f = *state;
    tournament_drop(f, 'C');
    tournament_drop(f, 'F');
    tournament_start(f, "");
    assert_playing(f, " 2");
    server_wait(&f->server, 3010);
    assert_playing(f, " 2");
    /* A is due to meet B, and D to meet E. */
    tournament_resign(f, 'B');
    assert_playing(f, " 6 9");
}

static void a_second_slot_plays_the_round_after(void **state)
{
    struct tournament *f = leave_e_and_f_idle(state, "");
    tournament_log_in(f, 'E', 3);
    tournament_log_in(f, 'F', 2);
    assert_playing(f, " 3 6");
    tournament_log_in(f, 'F', 3);
    assert_playing(f, " 3 6 10");
}

static void a_restart_keeps_the_order_whoever_is_back_first(void **state)
{
    struct tournament *f = leave_e_and_f_idle(state, "");
    restart(f);
    for (const char *team = "EFABCD"; *team; team++) {
        tournament_log_in(f, *team, 1);
        server_wait(&f->server, 400);
    }
    server_wait(&f->server, 5000);
    assert_playing(f, " 3 6");
}

static void a_match_that_is_open_again_comes_first(void **state)
{
    struct tournament *f = leave_e_and_f_idle(state, "");
    struct problem problem;
    assert_true(referee_void_game(REFEREE(f), 1, &(int64_t){1}, &problem));
    tournament_resign(f, 'C');
    assert_playing(f, " 1 5 6");
    assert_int_equal(wait_in(f, 4, PARTY_A).state, TEAM_DUE_ELSEWHERE);
    assert_int_equal(wait_in(f, 4, PARTY_A).match, 1);
}

static void an_event_stored_without_the_option_starts_any_free_pair(void **state)
{
    struct tournament *f = leave_e_and_f_idle(state, "");
    sql_run(f->server.writing, "UPDATE events SET definition = replace(definition, ?, '')",
            VALUES(TEXT("\"order_wait_ms\":600000,")));
    restart(f);
    for (const char *team = "ABCDEF"; *team; team++)
        tournament_log_in(f, *team, 1);
    assert_playing(f, " 3 6 10");
}

static void the_deadline_is_when_the_match_is_forfeited(void **state)
{
    struct tournament *f = *state;
    tournament_drop(f, 'F');
    tournament_start(f, ",\"no_show_ms\":2000");
    assert_int_equal(wait_in(f, 1, PARTY_B).state, TEAM_OFFLINE);
    assert_int_equal(wait_in(f, 1, PARTY_B).deadline, referee_date(REFEREE(f)) + 2000);
    assert_int_equal(wait_in(f, 4, PARTY_A).deadline, 0);

    server_wait(&f->server, 500);
    set_paused(f, 1, true);
    server_wait(&f->server, 700);
    assert_int_equal(wait_in(f, 1, PARTY_B).deadline, 0);
    assert_int_equal(wait_in(f, 1, PARTY_B).left, 1500);
    set_paused(f, 1, false);
    millis deadline = wait_in(f, 1, PARTY_B).deadline;
    server_wait(&f->server, 1510);
    assert_int_equal(stored(f, 1).reason, BY_FORFEIT);
    assert_in_range(stored(f, 1).ended_at, deadline, deadline + 10);
}

#define STORY(name) cmocka_unit_test_setup_teardown(name, open_six, close_six)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORY(a_team_waits_for_the_opponent_of_its_next_round),
        STORY(but_no_longer_than_its_event_allows),
        STORY(nobody_waits_for_a_paused_match),
        STORY(nor_for_a_team_that_stays_away),
        STORY(a_second_slot_plays_the_round_after),
        STORY(a_restart_keeps_the_order_whoever_is_back_first),
        STORY(a_match_that_is_open_again_comes_first),
        STORY(an_event_stored_without_the_option_starts_any_free_pair),
        STORY(the_deadline_is_when_the_match_is_forfeited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
