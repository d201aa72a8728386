/* Scores, deciders, openings and rulings. */
#include <stdlib.h>

#include "tests/sim/stories/fixture.h"

static void void_game(struct story *f, int64_t game)
{
    assert_true(referee_void_game(REFEREE(f), 1, &game, &f->problem));
    server_turn(&f->server);
}

static void a_decider_counts_only_while_the_match_is_level(void **state)
{
    struct story *f =
        seat_both(state, "{\"rules\":\"xiangqi\",\"best_of\":2,\"deciders\":2,\"move_limit\":2}");
    resign(f, A);
    resign(f, B);
    assert_score(f, MATCH_PLAYING, 1, 1);
    resign(f, B);
    assert_score(f, MATCH_FINISHED, 2, 1);

    void_game(f, 2);
    assert_int_equal(line_number(last(f, A, "start"), "number"), 2);
    get_ready(f);
    move(f, B, "h0g2");
    move(f, A, "h9g7");
    assert_contains(last(f, A, "end"), "\"result\":\"draw\"");
    assert_score(f, MATCH_FINISHED, 0, 1);
}

static void add_book(struct story *f)
{
    static char book[][GAME_POSITION_SIZE] = {"3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1",
                                              "3k5/9/9/9/9/9/9/9/R8/4K4 b - - 30 40"};
    referee_add_book(REFEREE(f), game_find("xiangqi"), book, 2);
    server_turn(&f->server);
}

static void each_opening_is_played_from_both_sides(void **state)
{
    static const char *const sides_of_a[] = {"red", "black", "red", "black", "red"};
    add_book(*state);
    struct story *f = seat_both(state, "{\"rules\":\"xiangqi\",\"opening_book\":1}");
    for (int i = 0; i < 5; i++) {
        assert_true(line_says(last(f, A, "start"), "side", sides_of_a[i]));
        assert_contains(last(f, A, "start"), i / 2 == 1 ? "4K4 b" : "4K4 w");
        resign(f, i % 2);
    }
}

static void an_opening_that_is_drawn_already_holds_the_match(void **state)
{
    add_book(*state);
    struct story *f = seat_both(state, "{\"rules\":\"xiangqi\",\"opening_book\":1,\"move_limit\":20}");
    resign(f, A);
    resign(f, B);
    get_ready(f);
    restart(f);
    assert_score(f, MATCH_PAUSED, 1, 1);
}

static void given_time_outlives_a_restart(void **state)
{
    struct story *f = start_game(state, "{\"clock_ms\":1000}");
    int64_t game;
    assert_true(referee_give_time(REFEREE(f), 1, PARTY_B, 250, &game, &f->problem));
    advance(f, 0);
    assert_int_equal(line_number(last(f, B, "clock"), "you"), 1250);
    restart(f);
    log_in(f, B);
    assert_contains(last(f, B, "start"), "\"clock\":{\"you\":1250,\"opponent\":1000}");
}

static void a_decision_can_be_taken_back_but_a_cancellation_cannot(void **state)
{
    struct story *f = seat_both(state, "{}");
    resign(f, B);
    assert_false(referee_reopen(REFEREE(f), 1, &f->problem));
    assert_false(referee_decide(REFEREE(f), 1, (struct score){{3, 2}}, BY_RULING, &f->problem));
    assert_true(referee_decide(REFEREE(f), 1, (struct score){{2, 4}}, BY_RULING, &f->problem));
    assert_score(f, MATCH_FINISHED, 2, 4);
    assert_contains(last(f, A, "end"), "\"result\":\"void\",\"reason\":\"ruling\"");
    assert_false(referee_void_game(REFEREE(f), 1, &(int64_t){1}, &f->problem));

    assert_true(referee_reopen(REFEREE(f), 1, &f->problem));
    assert_score(f, MATCH_PLAYING, 1, 0);
    void_game(f, 0);
    assert_contains(last(f, A, "start"), "\"game\":4,\"match\":1,\"number\":2");

    assert_true(referee_cancel(REFEREE(f), 1, &f->problem));
    assert_score(f, MATCH_CANCELLED, 1, 0);
    assert_false(referee_reopen(REFEREE(f), 1, &f->problem));
}

static void bad_settings_are_refused_with_their_cause(void **state)
{
    static const char *const cases[][2] = {
        {"{\"rules\":\"go\"}", "xiangqi"},
        {"{\"illegal\":\"maybe\"}", "retry"},
        {"{\"position\":\"x\"}", "not one of einstein"},
        {"{\"position\":\"x\",\"opening_book\":1}", "one or the other"},
        {"{\"position\":\"...../...../..a../...../....A b\"}", "already over"},
        {"{\"opening_book\":1}", "is for xiangqi"},
        {"{\"opening_book\":2}", "no opening book 2"},
    };
    struct story *f = *state;
    struct match_facts match = {.teams = {1, 2}};
    add_book(f);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_false(read_requested_settings(cases[i][0], &match.settings, &f->problem) &&
                     referee_add_match(REFEREE(f), &match, &f->problem));
        assert_contains(f->problem.sentence.text, cases[i][1]);
    }
    assert_false(referee_match(REFEREE(f), 1, &match, &f->problem));
}

static void practice_gives_way_to_a_real_match(void **state)
{
    struct story *f = start_game(state, "{\"practice\":true}");
    make_match(state, "{}");
    assert_score(f, MATCH_CANCELLED, 0, 0);
    assert_contains(last(f, A, "end"), "gave_way");
    assert_int_equal(line_number(last(f, A, "start"), "match"), 2);
}

enum { MOST = 9 };

/* Marks each score that some order of results ends on. */
static void play_out(const struct settings *settings, int a, int b, int draws, bool ends[MOST][MOST][MOST])
{
    int64_t left = settings->best_of - a - b - draws;
    if (left > 0 ? !settings->play_all && abs(a - b) > left : a != b || left + settings->deciders == 0) {
        ends[a][b][draws] = true;
        return;
    }
    play_out(settings, a + 1, b, draws, ends);
    play_out(settings, a, b + 1, draws, ends);
    if (settings->rules->can_draw)
        play_out(settings, a, b, draws + 1, ends);
}

static void the_scores_allowed_are_those_that_play_can_reach_and_walkovers(void **state)
{
    (void)state;
    for (int i = 0; i < 6 * 3 * 2 * 2; i++) {
        struct settings settings = {game_find(i % 2 ? "xiangqi" : "einstein"), .play_all = i / 2 % 2,
                                    .deciders = i / 4 % 3, .best_of = 1 + i / 12};
        bool ends[MOST][MOST][MOST] = {0};
        play_out(&settings, 0, 0, 0, ends);
        ends[settings.best_of / 2 + 1][0][0] = ends[0][settings.best_of / 2 + 1][0] = true;
        for (int n = 0; n < MOST * MOST * MOST; n++) {
            struct score score = {{n % MOST, n / MOST % MOST}, n / MOST / MOST};
            struct problem problem;
            assert_int_equal(score_check(&settings, score, &problem),
                             ends[score.wins[0]][score.wins[1]][score.draws]);
        }
    }
}

static void a_score_is_refused_for_its_own_fault(void **state)
{
    const struct {
        const char *rules;
        int best_of, deciders;
        struct score score;
        const char *id;
    } cases[] = {
        {"einstein", 7, 0, {{3, 3}}, "score_level_without_draws"},
        {"einstein", 1, 0, {{0, 0}}, "score_level_without_draws"},
        {"einstein", 2, 1, {{1, 1}}, "score_level_without_draws"},
        {"einstein", 4, 0, {{1, 1}}, "score_not_final"},
        {"einstein", 7, 0, {{5, 0}}, "score_not_final"},
        {"einstein", 7, 0, {{5, 4}}, "score_of_too_many_games"},
        {"einstein", 7, 0, {{3, 3}, 1}, "rules_have_no_draws"},
        {"xiangqi", 2, 5, {{1, 1}}, "score_level_before_deciders"},
        {"xiangqi", 2, 5, {{1, 1}, 4}, "score_level_before_deciders"},
        {"xiangqi", 1, 5, {{0, 0}}, "score_level_before_deciders"},
        {"xiangqi", 2, 5, {{1, 1}, 6}, "score_not_from_deciders"},
        {"xiangqi", 2, 5, {{3, 1}}, "score_not_from_deciders"},
        {"xiangqi", 2, 0, {{1, 0}}, "score_of_too_few_games"},
        {"xiangqi", 1, 0, {{0, 0}}, "score_of_too_few_games"},
        {"xiangqi", 2, 0, {{1, 1}, 1}, "score_of_too_many_games"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct settings settings = {game_find(cases[i].rules), .best_of = cases[i].best_of,
                                    .deciders = cases[i].deciders};
        struct problem problem;
        assert_false(score_check(&settings, cases[i].score, &problem));
        assert_string_equal(problem.sentence.id, cases[i].id);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_is_refused_for_its_own_fault),
        STORY(a_decider_counts_only_while_the_match_is_level),
        STORY(each_opening_is_played_from_both_sides),
        STORY(an_opening_that_is_drawn_already_holds_the_match),
        STORY(bad_settings_are_refused_with_their_cause),
        STORY(practice_gives_way_to_a_real_match),
        STORY(given_time_outlives_a_restart),
        STORY(a_decision_can_be_taken_back_but_a_cancellation_cannot),
        cmocka_unit_test(the_scores_allowed_are_those_that_play_can_reach_and_walkovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
