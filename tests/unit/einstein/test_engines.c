#include <math.h>
#include <stdlib.h>

#include "clients/engines/einstein/endgame.h"
#include "clients/engines/einstein/network.h"
#include "clients/engines/einstein/race.h"
#include "clients/engines/einstein/search.h"
#include "common/text/alloc.h"
#include "tests/unit/einstein/sample.h"
#include "tests/unit/unit.h"

static struct position read_position(const char *text)
{
    struct einstein_board board;
    assert_true(einstein_read_position(&board, text, NULL));
    return einstein_position(&board);
}

static void assert_best_move(const struct engine_turn *turn, const struct engine_choice *choice, int depth,
                             position_judge *judge)
{
    double best = 0;
    for (int i = 0; i < turn->legal_count; i++)
        best = fmax(best, plain_move_chance(turn->state, turn->legal[i], depth, judge));
    assert_true(einstein_check_move(turn->state, turn->die, choice->move, NULL));
    assert_true(choice->has_score);
    assert_same_chance(choice->score, best);
    assert_same_chance(plain_move_chance(turn->state, choice->move, depth, judge), best);
}

static void the_race_table_gives_the_chance_of_arriving_first(void **state)
{
    (void)state;
    /* Blue arrives on its first turn, so red must roll a 1 or a 2 now. */
    struct position position = read_position("....C/.a.../...../...B./..... r");
    assert_same_chance(einstein_race_chance(&position), 2.0 / 6);
    /* Here red has two turns, and piece 6 is too far to matter. Faces 1 to 5 allow piece 1. */
    position = read_position("....F/...../a.A../...../..... r");
    assert_same_chance(einstein_race_chance(&position), 25.0 / 36);
    assert_same_chance(einstein_race_turns(&position.waiter), 2);
}

static void endgame_tables_agree_with_brute_force(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 10000; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, i % 10 == 0 ? 2 : ENDGAME_PIECES, 4);
        struct position position = einstein_position(&sample.board);
        assert_true(einstein_is_endgame(&position));
        assert_same_chance(einstein_endgame_chance(&position), plain_chance(&sample.board, TO_THE_END, NULL));
    }
}

static void strong_solves_endings_beyond_the_tables(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 100; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, 4 + i % 2, 3 - i % 2);
        struct engine_choice choice = sample_choice("strong", &sample.turn);
        assert_best_move(&sample.turn, &choice, TO_THE_END, NULL);
        assert_in_range(choice.depth, 1, 40);
    }
}

/* Plays at random, game after game, until one goes on with that many pieces. */
static struct einstein_board play_down_to(uint64_t *seed, int pieces)
{
    struct einstein_board board = {0};
    while (einstein_winner(&board) != SIDE_NONE ||
           einstein_shares[board.remaining[0]].count + einstein_shares[board.remaining[1]].count > pieces) {
        game_move moves[EINSTEIN_MAX_MOVES];
        int count = einstein_legal_moves(&board, 1 + (int)seeded_below(seed, DIE_FACES), moves);
        if (count == 0)
            einstein_start(&board, "123456", "642135");
        else
            einstein_play(&board, moves[seeded_below(seed, count)]);
    }
    return board;
}

static void in_play_the_network_is_nearer_the_truth_than_the_race_table(void **state)
{
    (void)state;
    uint64_t seed = 8;
    double network_error = 0;
    double race_error = 0;
    for (int i = 0; i < 200; i++) {
        struct einstein_board board = play_down_to(&seed, 4);
        struct position position = einstein_position(&board);
        double truth = plain_chance(&board, TO_THE_END, NULL);
        network_error += fabs(einstein_network_chance(&position) - truth);
        race_error += fabs(einstein_race_chance(&position) - truth);
    }
    assert_true(network_error < 0.75 * race_error);
}

static void strong_chooses_a_legal_placement(void **state)
{
    (void)state;
    const struct engine *strong = engine_find("strong", &einstein_rules);
    void *memory = strong->create(1);
    char placement[GAME_PLACEMENT_SIZE] = "";
    strong->place(memory, &einstein_rules, placement);
    strong->destroy(memory);
    assert_true(einstein_rules.check_placement(placement, NULL));
}

static void pruning_changes_no_value(void **state)
{
    (void)state;
    uint64_t seed = 3;
    struct transpositions *table = must_alloc(1, sizeof *table);
    for (int i = 0; i < 300; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, 4 + i % 9, 4);
        struct position position = einstein_position(&sample.board);
        int depth = i % 9 < 3 ? 5 : 1 + i % 4;
        float plain = (float)plain_chance(&sample.board, depth, einstein_race_chance);
        struct searcher searcher = {.judge = einstein_race_chance, .table = table, .first_piece = i % 5};
        einstein_forget(table);
        for (int window = 0; window < 4; window++) {
            float alpha = (float)seeded_below(&seed, 90) / 100;
            float beta = alpha + (float)(1 + seeded_below(&seed, 10)) / 100;
            assert_same_chance(einstein_expect(&searcher, &position, depth, alpha, beta),
                               fminf(fmaxf(plain, alpha), beta));
        }
        assert_same_chance(einstein_expect(&searcher, &position, depth, 0, 1), plain);
    }
    free(table);
}

static void medium_is_three_plies_on_the_race_table(void **state)
{
    (void)state;
    uint64_t seed = 4;
    for (int i = 0; i < 500; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, 2 + i % 11, 4);
        struct engine_choice choice = sample_choice("medium", &sample.turn);
        assert_best_move(&sample.turn, &choice, 3, einstein_race_chance);
    }
}

static void one_legal_move_gets_its_own_value(void **state)
{
    (void)state;
    uint64_t seed = 5;
    for (int i = 0; i < 30; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, 6 + i % 7, 4);
        sample.turn.depth_limit = 4;
        struct engine_choice whole = sample_choice("strong", &sample.turn);
        struct engine_turn narrowed = sample.turn;
        narrowed.legal_count = 1;
        for (; narrowed.legal < sample.legal + sample.turn.legal_count; narrowed.legal++) {
            struct engine_choice single = sample_choice("strong", &narrowed);
            assert_int_equal(single.move, *narrowed.legal);
            assert_true(single.score <= whole.score + 1e-5);
            if (single.move == whole.move)
                assert_same_chance(single.score, whole.score);
        }
    }
}

static void a_limited_search_does_not_depend_on_earlier_ones(void **state)
{
    (void)state;
    const struct engine *strong = engine_find("strong", &einstein_rules);
    void *memory = strong->create(2);
    uint64_t seed = 6;
    for (int i = 0; i < 20; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, 12, 4);
        sample.turn.node_limit = 20000;
        struct engine_choice fresh = sample_choice("strong", &sample.turn);
        assert_in_range(fresh.nodes, 0, 22000);
        for (int again = 0; again < 2; again++) {
            struct engine_choice choice = {0};
            strong->choose(memory, &sample.turn, &choice);
            assert_int_equal(choice.move, fresh.move);
            assert_int_equal(choice.nodes, fresh.nodes);
            assert_true(choice.score == fresh.score);
        }
    }
    strong->destroy(memory);
}

static void a_spent_budget_or_a_stop_still_gives_a_move(void **state)
{
    (void)state;
    atomic_bool stop = true;
    uint64_t seed = 7;
    for (int i = 0; i < 20; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, 12, 4);
        if (i % 2)
            sample.turn.budget = 1;
        else
            sample.turn.stop = &stop;
        struct engine_choice choice = sample_choice("strong", &sample.turn);
        assert_true(einstein_check_move(&sample.board, sample.turn.die, choice.move, NULL));
        assert_in_range(choice.nodes, 0, 2 * EINSTEIN_MAX_MOVES);
        assert_true(choice.depth >= 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_race_table_gives_the_chance_of_arriving_first),
        cmocka_unit_test(endgame_tables_agree_with_brute_force),
        cmocka_unit_test(strong_solves_endings_beyond_the_tables),
        cmocka_unit_test(in_play_the_network_is_nearer_the_truth_than_the_race_table),
        cmocka_unit_test(strong_chooses_a_legal_placement),
        cmocka_unit_test(pruning_changes_no_value),
        cmocka_unit_test(medium_is_three_plies_on_the_race_table),
        cmocka_unit_test(one_legal_move_gets_its_own_value),
        cmocka_unit_test(a_limited_search_does_not_depend_on_earlier_ones),
        cmocka_unit_test(a_spent_budget_or_a_stop_still_gives_a_move),
    };
    einstein_prepare_search();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
