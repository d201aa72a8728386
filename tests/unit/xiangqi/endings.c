#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/repetition.h"
#include "tests/unit/xiangqi/fixture.h"

#define CHECKING "5k3/9/9/9/9/9/9/9/4R4/3K5 w"
#define CHECKS "e1f1 f9e9 f1e1 e9f9 "
#define SHUFFLE "b0c2 b9c7 c2b0 c7b9 "
#define TWICE(moves) moves " " moves

static const char *explanation(const struct xiangqi_game *game)
{
    static char text[GAME_SENTENCE_SIZE];
    xiangqi_rules.explain(game, text);
    return text;
}

static void games_end_as_the_rules_say(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"3k5/9/9/9/9/9/9/9/8R/4K4 w", "i1d1", "red checkmate"},
        {"3k5/9/9/9/9/9/9/9/8R/4K4 w - - 99 70", "i1d1", "red checkmate"},
        {"3k5/9/9/9/9/9/9/9/8R/4K4 w - - 99 70", "i1i2", "none move_limit"},
        {"3k5/9/9/9/9/9/9/9/8R/4K4 w", "i1i8", "red stalemate"},
        {"3k5/9/9/9/9/9/9/9/3p1p3/4K4 w", "", "black stalemate"},
        {"3k5/9/9/9/9/9/9/9/4p4/3AK4 w", "d0e1", "none insufficient_material"},
        {"3k5/9/9/P8/9/9/9/9/9/4K4 w - - 99 70", "a6a7", "none move_limit"},
        {XIANGQI_START, SHUFFLE "b0c2 b9c7 c2b0", "goes on"},
        {XIANGQI_START, TWICE(SHUFFLE), "none repetition"},
        {CHECKING, TWICE(CHECKS), "black perpetual_check"},
        /* A chariot hunts a cannon: unprotected, protected, and with its protector pinned. */
        {"5k3/9/9/c8/9/9/9/9/1R7/3K5 w", TWICE("b1a1 a6b6 a1b1 b6a6"), "black perpetual_chase"},
        {"5k3/9/9/c7r/9/9/9/9/1R7/3K5 w", TWICE("b1a1 a6b6 a1b1 b6a6"), "none repetition"},
        {"5k3/9/9/c4r3/9/9/9/5R3/1R7/3K5 w", TWICE("b1a1 a6b6 a1b1 b6a6"), "black perpetual_chase"},
        /* A soldier may chase, a chariot may offer itself for a chariot, and a cannon may not hunt one. */
        {"5k3/9/c8/1P7/9/9/9/9/9/3K5 w", TWICE("b6a6 a7b7 a6b6 b7a7"), "none repetition"},
        {"5k3/9/9/r8/9/9/9/9/1R7/3K5 w", TWICE("b1a1 a6b6 a1b1 b6a6"), "none repetition"},
        {"5k3/9/9/r7r/PP7/9/9/9/1C7/3K5 w", TWICE("b1a1 a6b6 a1b1 b6a6"), "black perpetual_chase"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct xiangqi_game game = game_at(cases[i][0]);
        play_moves(&game, cases[i][1]);
        if (strcmp(standing(&game), cases[i][2]) != 0)
            fail_msg("%s; %s: %s, not %s", cases[i][0], cases[i][1], standing(&game), cases[i][2]);
    }
}

/* One row has a black soldier on i7, which no game can reach, so it is put there by hand. */
static struct xiangqi_game game_of_row(const char *id, char *position)
{
    if (strcmp(id, "wxf-076") != 0)
        return game_at(position);
    char *rank = strstr(position, "/8p/");
    rank[2] = '1';
    struct xiangqi_game game = game_at(position);
    xiangqi_put(&game.board, xiangqi_point(8, 7), xiangqi_piece_of(SIDE_OTHER, XIANGQI_SOLDIER));
    return game;
}

static void rulings_agree_with_the_reference(void **state)
{
    (void)state;
    struct text table = {0};
    read_reference("xiangqi/repetition.tsv", &table);
    char *cursor = table.data, *row[5];
    int checked = 0;
    for (next_row(&cursor, row, 5); next_row(&cursor, row, 5) == 5; checked++) {
        struct xiangqi_game game = game_of_row(row[0], row[1]);
        play_moves(&game, row[2]);
        char expected[64];
        snprintf(expected, sizeof expected, "%s %s", row[3], row[4]);
        if (strcmp(standing(&game), expected) != 0)
            fail_msg("%s: %s, not %s", row[0], standing(&game), expected);
        assert_in_range(strlen(explanation(&game)), 1, GAME_SENTENCE_SIZE - 2);
    }
    assert_true(checked >= 163);
    text_free(&table);
}

static int count_chased(char *input)
{
    struct xiangqi_game game = game_at(strsep(&input, ";"));
    game_move move = move_in(&game, input + 1);
    int points[XIANGQI_MAX_PIECES], chased = 0;
    for (int i = xiangqi_pieces(&game.board, side_opposite(game.board.to_move), points) - 1; i >= 0; i--)
        chased += xiangqi_find_chaser(&game.board, move, points[i]) != XIANGQI_NO_POINT;
    return chased;
}

/* The rows that give no position are the subject of other tests here. */
static void faults_reported_of_other_programs_are_not_ours(void **state)
{
    (void)state;
    struct text table = {0};
    read_reference("xiangqi/reports.tsv", &table);
    char *cursor = table.data, *row[6];
    int checked = 0;
    while (next_row(&cursor, row, 6) == 6) {
        char *input = row[3], winner[8], reason[32], expected[64];
        if (strcmp(row[1], "rules") != 0 || !strchr(input, '/'))
            continue;
        checked++;
        if (sscanf(row[4], "%7s wins, %31s", winner, reason) != 2) {
            assert_int_equal(count_chased(input), strstr(row[4], "chases nothing") ? 0 : 1);
            continue;
        }
        struct xiangqi_game game = game_at(strsep(&input, ";"));
        play_moves(&game, input ? input : "");
        snprintf(expected, sizeof expected, "%s %s", winner, reason);
        assert_string_equal(standing(&game), expected);
    }
    assert_int_equal(checked, 6);
    text_free(&table);
}

static void a_ruling_names_its_moves_and_pieces(void **state)
{
    (void)state;
    struct xiangqi_game game = game_at("5k3/9/9/c8/9/9/9/9/1R7/3K5 w");
    assert_string_equal(explanation(&game), "");
    play_moves(&game, TWICE("b1a1 a6b6 a1b1 b6a6"));
    assert_contains(explanation(&game),
                    "3 times in the last 8 plies. Red chased the cannon from a6 on every move: "
                    "b1a1 (chariot a1 chases), a1b1 (chariot b1 chases)");
    game = game_at(CHECKING);
    play_moves(&game, TWICE(CHECKS));
    assert_contains(explanation(&game), "Red checked on every move: e1f1 (chariot f1 checks)");
}

static void the_numbers_are_settings(void **state)
{
    (void)state;
    struct xiangqi_game game = game_with(CHECKING, (struct game_options){.repetitions = 2});
    play_moves(&game, CHECKS);
    assert_string_equal(standing(&game), "black perpetual_check");

    game = game_with(CHECKING, (struct game_options){.repetitions = 4});
    play_moves(&game, TWICE(CHECKS) CHECKS);
    assert_string_equal(standing(&game), "black perpetual_check");

    game = game_with(XIANGQI_START, (struct game_options){.move_limit = 4});
    play_moves(&game, SHUFFLE);
    assert_string_equal(standing(&game), "none move_limit");
}

static void an_eleventh_check_and_its_reply_are_not_counted(void **state)
{
    (void)state;
    struct xiangqi_game game = game_with(CHECKING " - - 78 40", (struct game_options){.repetitions = 10});
    play_moves(&game, CHECKS CHECKS CHECKS CHECKS CHECKS "e1f1 f9e9");
    assert_int_equal(game.counters.quiet_plies, 98);
    play_moves(&game, "f1f2 e9e8");
    assert_string_equal(standing(&game), "none move_limit");
    assert_contains(explanation(&game), "Red gave 11 checks");
}

/* Clearing the count stands in for checks, which do not raise it. */
static void a_full_history_draws(void **state)
{
    (void)state;
    uint64_t seed = 5;
    struct xiangqi_game game = game_at(XIANGQI_START);
    while (game.move_count < GAME_MAX_HISTORY) {
        struct xiangqi_game next = game;
        next.counters.quiet_plies = 0;
        xiangqi_rules.play(&next, random_move(&game, &seed));
        bool lasts = !next.ending && !xiangqi_in_check(&next.board, next.board.to_move);
        if (next.move_count == GAME_MAX_HISTORY || (next.move_count > 0 && lasts))
            game = next;
    }
    assert_string_equal(standing(&game), "none move_limit");
    assert_contains(explanation(&game), "1024 plies");
}

static void history_begins_after_the_last_capture(void **state)
{
    (void)state;
    struct xiangqi_game game = game_at(XIANGQI_START);
    play_moves(&game, "h2h9 i9h9 h0g2 b9c7");
    struct game_history history;
    xiangqi_rules.history(&game, &history);
    assert_string_equal(history.from, "rnbakabr1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C7/9/RNBAKABNR w - - 0 2");
    assert_int_equal(history.count, 2);
    assert_int_equal(history.moves[1], 0x9172);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_end_as_the_rules_say),
        cmocka_unit_test(rulings_agree_with_the_reference),
        cmocka_unit_test(faults_reported_of_other_programs_are_not_ours),
        cmocka_unit_test(a_ruling_names_its_moves_and_pieces),
        cmocka_unit_test(the_numbers_are_settings),
        cmocka_unit_test(an_eleventh_check_and_its_reply_are_not_counted),
        cmocka_unit_test(a_full_history_draws),
        cmocka_unit_test(history_begins_after_the_last_capture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
