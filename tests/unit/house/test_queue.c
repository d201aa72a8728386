#include "tests/unit/unit.h"

#include "server/house/analysis_queue.h"

enum { HALL = 7, STRANGER = -3 };

static int ask_for(struct analysis_queue *queue, int64_t asker, int64_t first, int64_t last)
{
    int accepted = 0;
    for (int64_t game = first; game <= last; game++)
        accepted += analysis_queue_add(queue, game, asker);
    return accepted;
}

static void check_next(struct analysis_queue *queue, int64_t first, size_t count)
{
    struct ids games = {0};
    analysis_queue_take(queue, 3, &games);
    assert_int_equal(games.count, count);
    for (size_t i = 0; i < games.count; i++) {
        assert_int_equal(games.items[i], first + (int64_t)i);
        assert_false(analysis_queue_has(queue, games.items[i]));
    }
    ids_free(&games);
}

static void askers_take_turns(void **state)
{
    (void)state;
    struct analysis_queue queue = {0};
    ask_for(&queue, HALL, 1, 7);
    check_next(&queue, 1, 3);
    ask_for(&queue, STRANGER, 101, 104);
    check_next(&queue, 101, 3);
    check_next(&queue, 4, 3);
    check_next(&queue, 104, 1);
    check_next(&queue, 7, 1);
    check_next(&queue, 0, 0);
    analysis_queue_free(&queue);
}

static void one_asker_may_have_it_all_until_another_comes(void **state)
{
    (void)state;
    struct analysis_queue queue = {0};
    assert_int_equal(ask_for(&queue, HALL, 1, 2000), 1000);
    assert_int_equal(ask_for(&queue, STRANGER, 5001, 7000), 500);
    assert_true(analysis_queue_has(&queue, 500));
    assert_false(analysis_queue_has(&queue, 501));
    assert_false(analysis_queue_add(&queue, 501, HALL));
    analysis_queue_free(&queue);
}

static void nobody_loses_their_only_game(void **state)
{
    (void)state;
    struct analysis_queue queue = {0};
    for (int asker = 1; asker <= MOST_ANALYSES_WAITING; asker++)
        assert_true(analysis_queue_add(&queue, asker, asker));
    assert_false(analysis_queue_add(&queue, 5000, STRANGER));
    assert_true(analysis_queue_add(&queue, 1, STRANGER));
    analysis_queue_free(&queue);
}

static void a_game_is_as_early_as_its_earliest_asker_and_is_taken_once(void **state)
{
    (void)state;
    struct analysis_queue queue = {0};
    ask_for(&queue, HALL, 1, 7);
    check_next(&queue, 1, 3);
    ask_for(&queue, STRANGER, 7, 7);
    check_next(&queue, 7, 1);
    check_next(&queue, 4, 3);
    check_next(&queue, 0, 0);
    analysis_queue_free(&queue);
}

static void a_game_stays_when_one_of_its_askers_gives_way(void **state)
{
    (void)state;
    struct analysis_queue queue = {0};
    ask_for(&queue, HALL, 1, 999);
    ask_for(&queue, STRANGER, 999, 999);
    ask_for(&queue, STRANGER + 1, 5001, 5010);
    assert_false(analysis_queue_has(&queue, 998));
    assert_true(analysis_queue_has(&queue, 999));
    analysis_queue_free(&queue);
}

static void organisers_have_no_limit_and_take_no_room(void **state)
{
    (void)state;
    struct analysis_queue queue = {0};
    assert_int_equal(ask_for(&queue, ORIGIN_OF_ORGANISERS, 1, 1500), 1500);
    assert_int_equal(ask_for(&queue, HALL, 5001, 7000), 1000);
    assert_int_equal(ask_for(&queue, ORIGIN_OF_ORGANISERS, 1501, 1600), 100);
    for (int64_t game = 1; game <= 1600; game++)
        assert_true(analysis_queue_has(&queue, game));
    assert_true(analysis_queue_has(&queue, 6000));
    analysis_queue_free(&queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(askers_take_turns),
        cmocka_unit_test(one_asker_may_have_it_all_until_another_comes),
        cmocka_unit_test(nobody_loses_their_only_game),
        cmocka_unit_test(a_game_is_as_early_as_its_earliest_asker_and_is_taken_once),
        cmocka_unit_test(a_game_stays_when_one_of_its_askers_gives_way),
        cmocka_unit_test(organisers_have_no_limit_and_take_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
