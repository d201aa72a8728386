#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "rules/einstein/einstein.h"

#define START "ABC../DE.../F...f/...ed/..cba r"

static struct einstein_board board_at(const char *position)
{
    struct einstein_board board;
    struct game_error error;
    if (!einstein_rules.set_up(&board, position, NULL, &error))
        fail_msg("%s: %s", position, error.message);
    return board;
}

static void assert_position(const struct einstein_board *board, const char *expected)
{
    char position[GAME_POSITION_SIZE];
    einstein_rules.write_position(board, position);
    assert_string_equal(position, expected);
}

static struct einstein_board after(const char *position, int die, const char *text)
{
    struct einstein_board board = board_at(position);
    game_move move = 0;
    assert_true(einstein_rules.read_move(&board, die, text, &move, NULL));
    einstein_rules.play(&board, move);
    return board;
}

/* `expected` is the moves in any order, joined by spaces. */
static void assert_legal(const char *position, int die, const char *expected)
{
    struct einstein_board board = board_at(position);
    game_move moves[GAME_MAX_MOVES];
    int count = einstein_rules.legal_moves(&board, die, moves);
    assert_int_equal(count, (strlen(expected) + 1) / 5);
    for (int i = 0; i < count; i++) {
        char text[GAME_MOVE_SIZE];
        einstein_rules.write_move(moves[i], text);
        assert_contains(expected, text);
    }
}

static void einstein_is_the_default_game(void **state)
{
    (void)state;
    assert_ptr_equal(game_list[0], &einstein_rules);
    assert_ptr_equal(game_find("einstein"), &einstein_rules);
    assert_null(game_find("chess"));
}

static void a_placement_is_the_same_formation_on_either_side(void **state)
{
    (void)state;
    struct einstein_board board;
    einstein_rules.start(&board, "123456", "123456", NULL);
    assert_position(&board, START);
    einstein_rules.start(&board, "624153", "624153", NULL);
    assert_position(&board, "FBD../AE.../C...c/...ea/..dbf r");

    char diagram[GAME_DIAGRAM_SIZE];
    einstein_rules.write_diagram(&board, diagram);
    assert_string_equal(
        diagram, "5  F B D . .\n4  A E . . .\n3  C . . . c\n2  . . . e a\n1  . . d b f\n   a b c d e\n");
}

static void a_placement_is_an_ordering(void **state)
{
    (void)state;
    static const char *const wrong[] = {"", "12345", "1234567", "112345", "023456", "12345a", "123456 "};
    assert_true(einstein_rules.check_placement("654321", NULL));
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        struct game_error error;
        assert_false(einstein_rules.check_placement(wrong[i], &error));
        assert_contains(error.message, "once each");
    }
}

static void the_die_names_a_piece_or_its_two_neighbours(void **state)
{
    (void)state;
    assert_legal(START, 5, "b4c4 b4b3 b4c3");
    assert_legal("A..../...../..F../...../....a r", 5, "a5b5 a5a4 a5b4 c3d3 c3c2 c3d2");
    assert_legal("C..../...../..F../...../....a r", 1, "a5b5 a5a4 a5b4");
    assert_legal("A..../...../..b../...../....a b", 6, "c3b3 c3c4 c3b4");
    assert_legal(START, 0, "");
    assert_legal(START, 7, "");
}

static void a_piece_on_the_far_edge_has_one_step(void **state)
{
    (void)state;
    assert_legal("....A/...../..a../...../B.... r", 1, "e5e4");
    assert_legal("....A/...../..a../...../B.... r", 2, "a1b1");
    assert_legal("....a/...../..A../...../b.... b", 1, "e5d5");
    assert_legal("....a/...../..A../...../b.... b", 2, "a1a2");
}

static void a_move_removes_an_own_piece_too(void **state)
{
    (void)state;
    struct einstein_board board = after(START, 1, "A5b4");
    assert_position(&board, ".BC../DA.../F...f/...ed/..cba b");
    assert_int_equal(board.square_of[SIDE_RED][4], EINSTEIN_NO_SQUARE);
    assert_false(einstein_rules.outcome(&board).over);
}

static void the_corner_or_the_last_piece_wins(void **state)
{
    (void)state;
    static const struct {
        const char *position, *move, *reason;
        enum side winner;
    } wins[] = {
        {"...../.a.../...../...A./..... r", "d2e1", "corner", SIDE_RED},
        {"...../.a.../...../...A./..... b", "b4a5", "corner", SIDE_OTHER},
        {"...../.A.../..a../...../..... r", "b4c3", "captured_all", SIDE_RED},
        {"...../.A.../..a../...../..... b", "c3b4", "captured_all", SIDE_OTHER},
        {"...../...../...../...A./....a r", "d2e1", "corner", SIDE_RED},
    };
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        struct einstein_board board = after(wins[i].position, 3, wins[i].move);
        struct game_outcome outcome = einstein_rules.outcome(&board);
        assert_true(outcome.over);
        assert_int_equal(outcome.winner, wins[i].winner);
        assert_string_equal(outcome.reason, wins[i].reason);
        assert_int_equal(einstein_rules.perft(&board, 1), 0);
    }
}

static void an_illegal_move_is_told_its_rule(void **state)
{
    (void)state;
    static const struct {
        const char *position;
        int die;
        const char *move, *rule;
    } cases[] = {
        {START, 5, "", "two squares"},
        {START, 5, "b4c3 ", "two squares"},
        {START, 5, "b4f3", "two squares"},
        {START, 5, "\xff\xff\xff\xff", "two squares"},
        {START, 5, "c3d2", "no piece on c3"},
        {START, 5, "d2c3", "is blue's, and red is to move"},
        {START, 5, "a5b5", "piece 5 on b4 must move"},
        {START, 5, "b4a4", "right, down or down-right"},
        {START, 5, "b4d2", "one square"},
        {START, 5, "b4b4", "no step"},
        {START, 9, "b4c3", "1 to 6, not 9"},
        {"....A/...../..a../...../..... r", 1, "e5a4", "no step"},
        {"A..../...../..a../...../..... b", 1, "c3d2", "left, up or up-left"},
        {"AB.../...../..F../...../....a r", 4, "a5a4", "piece 2 or 6, must move"},
        {"AB.../...../...../...../....a r", 4, "a5a4", "piece 2, must move"},
        {"...../.a.../...../...../....A b", 1, "b4a5", "red has won"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct einstein_board board = board_at(cases[i].position);
        struct game_error error;
        game_move move;
        assert_false(einstein_rules.read_move(&board, cases[i].die, cases[i].move, &move, &error));
        assert_contains(error.message, cases[i].rule);
    }
}

static void an_impossible_position_is_told_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "five ranks"},
        {"ABC../DE.../F...f/...ed/..cba", "five ranks"},
        {"ABC../DE.../F...f/...ed/..cba w", "r or b"},
        {"ABC./.DE.../F...f/...ed/..cba r", "five ranks"},
        {"ABG../DE.../F...f/...ed/..cba r", "c5 holds no known piece"},
        {"A..../...../...../...../...cc r", "blue's piece 3 (c) is on the board twice"},
        {"...../...../...../...../..... r", "empty"},
        {"a..../...../...../...../....A r", "both sides"},
        {"...../.a.../...../...../....A r", "red has won"},
        {"...../.a.../...../...../..... b", "blue has won"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct einstein_board board = board_at(START);
        struct game_error error;
        assert_false(einstein_read_position(&board, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_position(&board, START);
    }
}

/* Stored games hold them. */
static void move_codes_are_fixed_and_any_can_be_written(void **state)
{
    (void)state;
    char text[GAME_MOVE_SIZE];
    einstein_rules.write_move(204, text);
    assert_string_equal(text, "b4c3");
    einstein_rules.write_move(UINT16_MAX, text);
    assert_string_equal(text, "????");
}

static void random_games_end_and_their_positions_read_back(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int game = 0; game < 500; game++) {
        struct einstein_board board = board_at(START);
        for (int ply = 1; einstein_winner(&board) == SIDE_NONE; ply++) {
            game_move moves[EINSTEIN_MAX_MOVES];
            int count = einstein_legal_moves(&board, 1 + (int)seeded_below(&seed, 6), moves);
            assert_in_range(count, 1, EINSTEIN_MAX_MOVES);
            assert_in_range(ply, 1, 80);
            einstein_play(&board, moves[seeded_below(&seed, (uint32_t)count)]);

            char position[GAME_POSITION_SIZE];
            einstein_rules.write_position(&board, position);
            struct einstein_board again = board_at(position);
            assert_memory_equal(&board, &again, sizeof board);
        }
    }
}

/* Every face moves the lone piece: three steps for red, and one for blue on the edge. */
static void perft_counts_each_face_of_the_die(void **state)
{
    (void)state;
    struct einstein_board board = board_at("A..../...../...../...../a.... r");
    assert_int_equal(einstein_rules.perft(&board, 0), 1);
    assert_int_equal(einstein_rules.perft(&board, 1), 18);
    assert_int_equal(einstein_rules.perft(&board, 3), 18 * 6 * 18);
}

static void perft_agrees_with_the_reference(void **state)
{
    (void)state;
    struct text table = {0};
    read_reference("einstein/perft.tsv", &table);
    char *cursor = table.data;
    char *row[3];
    int rows = 0;
    for (next_row(&cursor, row, 3); next_row(&cursor, row, 3) == 3; rows++) {
        struct einstein_board board = board_at(row[0]);
        assert_int_equal(einstein_rules.perft(&board, atoi(row[1])), strtoull(row[2], NULL, 10));
    }
    assert_true(rows >= 20);
    text_free(&table);
}

static void the_faults_of_other_programs_are_not_ours(void **state)
{
    (void)state;
    struct text table = {0};
    read_reference("einstein/reports.tsv", &table);
    char *cursor = table.data;
    char *row[4];
    int rows = 0;
    while (next_row(&cursor, row, 4) == 4) {
        const char *position = strsep(&row[2], ";");
        const char *legal = strstr(row[3], "legal: ");
        struct einstein_board board;
        if (legal)
            assert_legal(position, atoi(row[2] + strlen(" die ")), legal + strlen("legal: "));
        else if (strcmp(row[3], "invalid position") == 0)
            assert_false(einstein_read_position(&board, position, NULL));
        else
            continue;
        rows++;
    }
    assert_true(rows >= 8);
    text_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(einstein_is_the_default_game),
        cmocka_unit_test(a_placement_is_the_same_formation_on_either_side),
        cmocka_unit_test(a_placement_is_an_ordering),
        cmocka_unit_test(the_die_names_a_piece_or_its_two_neighbours),
        cmocka_unit_test(a_piece_on_the_far_edge_has_one_step),
        cmocka_unit_test(a_move_removes_an_own_piece_too),
        cmocka_unit_test(the_corner_or_the_last_piece_wins),
        cmocka_unit_test(an_illegal_move_is_told_its_rule),
        cmocka_unit_test(an_impossible_position_is_told_why),
        cmocka_unit_test(move_codes_are_fixed_and_any_can_be_written),
        cmocka_unit_test(random_games_end_and_their_positions_read_back),
        cmocka_unit_test(perft_counts_each_face_of_the_die),
        cmocka_unit_test(perft_agrees_with_the_reference),
        cmocka_unit_test(the_faults_of_other_programs_are_not_ours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
