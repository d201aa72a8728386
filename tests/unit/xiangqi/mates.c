#include <stdlib.h>

#include "clients/engines/solve.h"
#include "clients/engines/xiangqi/puzzles.h"
#include "common/os/file.h"
#include "tests/unit/xiangqi/thinking.h"

static void every_reference_mate_up_to_five_is_proved(void **state)
{
    struct text table = {0};
    (void)state;
    read_reference("xiangqi/mates.tsv", &table);
    char *cursor = table.data, *fields[3];
    int proved = 0;
    while (next_row(&cursor, fields, 3)) {
        int length = (int)strtol(fields[1], NULL, 10);
        if (length < 1 || length > 5)
            continue;
        struct xiangqi_game game = game_at(fields[0]);
        struct engine_choice choice = prove(&game, game.board.to_move, 0, false);
        assert_int_equal(choice.mate_in, length);
        assert_contains(fields[2], name_of(choice.move));
        assert_line_mates(game, &choice);
        proved++;
    }
    assert_true(proved > 0);
    text_free(&table);
}

static int prove_by_rules(const struct xiangqi_game *game, enum side winner)
{
    game_move legal[GAME_MAX_MOVES];
    struct engine_turn turn = engine_untimed_turn(&xiangqi_rules, game, 0, legal);
    struct engine_choice choice = {0};
    assert_true(engine_prove_by_rules(&turn, winner, &choice));
    return choice.mate_in;
}

/* The short ones are proved a second time by the referee's rules alone, also from the loser's side. */
static void every_puzzle_is_proved_again(void **state)
{
    struct text table = {0};
    struct problem problem;
    int counts[PUZZLE_LONGEST + 1] = {0};
    (void)state;
    assert_true(file_read(getenv("ARBITER_PUZZLES"), 1 << 20, &table, &problem));
    char *cursor = table.data, *fields[2];
    while (next_row(&cursor, fields, 2)) {
        int length = (int)strtol(fields[1], NULL, 10);
        struct xiangqi_game game = game_at(fields[0]);
        enum side winner = game.board.to_move;
        struct engine_choice choice = prove(&game, winner, PUZZLE_PROOF_NODES, false);
        assert_in_range(length, 1, PUZZLE_LONGEST);
        assert_int_equal(choice.mate_in, length);
        counts[length]++;
        if (length <= 2)
            assert_int_equal(prove_by_rules(&game, winner), length);
        if (length == 2) {
            xiangqi_rules.play(&game, choice.move);
            assert_int_equal(prove_by_rules(&game, winner), -1);
        }
    }
    for (int length = 1; length <= PUZZLE_LONGEST; length++)
        assert_true(counts[length] >= 20);
    text_free(&table);
}

static void a_loser_holds_out_longest(void **state)
{
    struct xiangqi_game game = game_at("4k4/9/9/9/9/9/9/9/9/R2K5 b");
    struct engine_choice choice = prove(&game, SIDE_RED, 0, false);
    (void)state;
    assert_true(choice.mate_in < -1);
    assert_int_equal(choice.mate_in, prove_by_rules(&game, SIDE_RED));
    assert_line_mates(game, &choice);
    assert_int_equal(prove(&game, SIDE_OTHER, 20000, false).mate_in, 0);
}

static void a_mate_must_come_within_the_move_limit(void **state)
{
    struct xiangqi_game game = game_at("4k4/9/9/9/9/9/9/9/9/R2K5 w");
    int length = prove(&game, SIDE_RED, 0, false).mate_in;
    (void)state;
    assert_true(length > 1);
    game.counters.quiet_plies = game.options.move_limit - (2 * length - 1);
    assert_int_equal(prove(&game, SIDE_RED, 0, false).mate_in, length);
    game.counters.quiet_plies++;
    assert_int_equal(prove(&game, SIDE_RED, 0, false).mate_in, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_mate_up_to_five_is_proved),
        cmocka_unit_test(every_puzzle_is_proved_again),
        cmocka_unit_test(a_loser_holds_out_longest),
        cmocka_unit_test(a_mate_must_come_within_the_move_limit),
    };
    return cmocka_run_group_tests(tests, open_cache, remove_cache);
}
