#include <stdlib.h>

#include "clients/engines/xiangqi/tablebase.h"
#include "common/os/clock.h"
#include "common/os/file.h"
#include "tests/unit/xiangqi/thinking.h"

static struct ending make(struct tablebase *tablebase, const char *name)
{
    struct ending ending;
    struct problem problem;
    assert_true(ending_read_name(name, &ending));
    assert_true(tablebase_make(tablebase, ending, &problem));
    return ending;
}

static int plies_at(struct tablebase *tablebase, const char *position)
{
    struct xiangqi_game game = game_at(position);
    return tablebase_probe(tablebase, &game.board, INT64_MAX);
}

static void a_chariot_does_not_beat_a_full_guard_in_good_order(void **state)
{
    static struct tablebase tablebase;
    (void)state;
    make(&tablebase, "R-AABB");
    assert_int_equal(plies_at(&tablebase, "2bak4/4a4/4b4/9/9/9/9/9/9/R3K4 w"), TABLEBASE_DRAW);
    assert_int_equal(plies_at(&tablebase, "r3k4/9/9/9/9/9/9/4B4/4A4/2BAK4 b"), TABLEBASE_DRAW);
    /* With any one of the four gone, it does. */
    assert_int_equal(plies_at(&tablebase, "3ak4/4a4/4b4/9/9/9/9/9/9/R3K4 w") % 2, 1);
    assert_int_equal(plies_at(&tablebase, "2b1k4/4a4/4b4/9/9/9/9/9/9/R3K4 w") % 2, 1);
    tablebase_free(&tablebase);
}

static void the_small_endings_give_the_known_results(void **state)
{
    static const struct {
        const char *ending, *position;
        bool wins;
    } cases[] = {
        {"N-A", "4k4/4a4/9/9/9/9/9/9/9/1N2K4 w", true},    {"N-A", "1n2k4/9/9/9/9/9/9/9/4A4/4K4 b", true},
        {"N-AA", "3ak4/4a4/9/9/9/9/9/9/9/1N2K4 w", false}, {"P-", "4k4/9/9/9/9/9/P8/9/9/3K5 w", true},
        {"P-", "P3k4/9/9/9/9/9/9/9/9/3K5 w", false},       {"P-A", "4k4/4a4/9/9/9/9/P8/9/9/3K5 w", false},
        {"C-", "4k4/9/9/9/9/9/9/1C7/9/3K5 w", false},      {"CA-", "4k4/9/9/9/9/9/9/1C7/4A4/3K5 w", true},
    };
    static struct tablebase tablebase;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        make(&tablebase, cases[i].ending);
        int plies = plies_at(&tablebase, cases[i].position);
        assert_true(cases[i].wins ? plies % 2 == 1 : plies == TABLEBASE_DRAW);
    }
    tablebase_free(&tablebase);
}

/* What the position is worth by its moves, if the tables are right about where they lead. */
static int plies_by_moves(struct tablebase *tablebase, struct xiangqi_board *board)
{
    game_move moves[GAME_MAX_MOVES];
    bool attacks = board->to_move == SIDE_RED;
    int best = attacks ? TABLEBASE_DRAW : 0;
    for (int i = xiangqi_legal_moves(board, moves) - 1; i >= 0; i--) {
        struct xiangqi_board next = *board;
        xiangqi_make(&next, moves[i]);
        int plies = xiangqi_has_attackers(&next) ? tablebase_probe(tablebase, &next, 0) : TABLEBASE_DRAW;
        assert_int_not_equal(plies, TABLEBASE_UNKNOWN);
        if (plies == TABLEBASE_DRAW && !attacks)
            return TABLEBASE_DRAW;
        if (plies != TABLEBASE_DRAW &&
            (attacks ? best == TABLEBASE_DRAW || plies + 1 < best : plies + 1 > best))
            best = plies + 1;
    }
    return best;
}

static void every_value_follows_from_the_moves(void **state)
{
    static const char *const names[] = {"R-AABB", "N-A", "N-B", "P-A", "PB-", "CA-A"};
    static struct tablebase tablebase;
    uint64_t seed = 3;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct ending ending = make(&tablebase, names[i]), found;
        for (int tried = 0; tried < 5000;) {
            size_t number = seeded_below(&seed, (uint32_t)ending_size(ending)), again;
            struct xiangqi_board board;
            if (!ending_set_up(ending, number, &board) ||
                xiangqi_in_check(&board, side_opposite(board.to_move)))
                continue;
            assert_int_equal(ending_of(&board, &found, &again), SIDE_RED);
            assert_int_equal(again, number);
            assert_int_equal(tablebase_probe(&tablebase, &board, 0), plies_by_moves(&tablebase, &board));
            tried++;
        }
    }
    tablebase_free(&tablebase);
}

static void the_engine_wins_horse_against_advisor_as_fast_as_it_says(void **state)
{
    struct xiangqi_game game = game_at("4k4/4a4/9/9/9/9/9/9/9/1N2K4 w");
    int length = prove(&game, SIDE_RED, 1000, true).mate_in, plies = 0;
    (void)state;
    assert_true(length > 7);
    assert_int_equal(think("strong", &game, 1).mate_in, length);
    for (; game.ending == XIANGQI_GOES_ON; plies++) {
        struct engine_choice choice = think("strong", &game, 1);
        if (plies == 9) {
            choice = prove(&game, SIDE_RED, 1000, false);
            assert_line_mates(game, &choice);
        }
        play_moves(&game, name_of(choice.move));
    }
    assert_int_equal(game.winner, SIDE_RED);
    assert_int_equal(plies, 2 * length - 1);
}

static void a_damaged_file_is_not_believed_and_is_made_again(void **state)
{
    static const char position[] = "4k4/9/9/9/9/9/9/9/9/1N1K5 w";
    static struct tablebase tablebase;
    struct text path = {0}, file = {0};
    struct problem problem;
    (void)state;
    make(&tablebase, "N-");
    int plies = plies_at(&tablebase, position);
    text_format(&path, "%s/N-.table", getenv("ARBITER_TABLES"));
    assert_true(file_read(path.data, 1 << 20, &file, &problem));
    const size_t lengths[] = {0, 1000, file.length - 1, file.length};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        file.data[500] = (char)(file.data[500] + (lengths[i] == file.length));
        assert_true(file_write(path.data, file.data, lengths[i], 0644, &problem));
        tablebase_free(&tablebase);
        assert_int_equal(plies_at(&tablebase, position), TABLEBASE_UNKNOWN);
    }
    make(&tablebase, "N-");
    tablebase_free(&tablebase);
    struct xiangqi_game game = game_at(position);
    assert_int_equal(tablebase_probe(&tablebase, &game.board, monotonic_now()),
                     TABLEBASE_UNKNOWN); /* no time to read it */
    assert_int_equal(plies_at(&tablebase, position), plies);
    tablebase_free(&tablebase);
    text_free(&path);
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chariot_does_not_beat_a_full_guard_in_good_order),
        cmocka_unit_test(the_small_endings_give_the_known_results),
        cmocka_unit_test(every_value_follows_from_the_moves),
        cmocka_unit_test(the_engine_wins_horse_against_advisor_as_fast_as_it_says),
        cmocka_unit_test(a_damaged_file_is_not_believed_and_is_made_again),
    };
    return cmocka_run_group_tests(tests, open_cache, remove_cache);
}
