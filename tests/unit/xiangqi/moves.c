/* Movement and positions. With --all, every reference count and 100,000 positions beside Fairy-Stockfish. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "tests/unit/xiangqi/fixture.h"

static bool all;

static void counts_from_the_start(void **state)
{
    (void)state;
    static const uint64_t counts[] = {1, 44, 1920, 79666};
    struct xiangqi_game game = game_at(XIANGQI_START);
    for (int depth = 0; depth < (int)COUNT_OF(counts); depth++)
        assert_int_equal(xiangqi_rules.perft(&game, depth), counts[depth]);
}

static void counts_agree_with_the_reference(void **state)
{
    (void)state;
    struct text table = {0};
    read_reference("xiangqi/perft.tsv", &table);
    char *cursor = table.data, *row[3];
    int checked = 0;
    for (next_row(&cursor, row, 3); next_row(&cursor, row, 3) == 3;) {
        uint64_t nodes = strtoull(row[2], NULL, 10);
        if (!all && nodes > 500000)
            continue;
        struct xiangqi_game game = game_at(row[0]);
        assert_int_equal(xiangqi_rules.perft(&game, (int)strtol(row[1], NULL, 10)), nodes);
        checked++;
    }
    print_message("# %d counts agree\n", checked);
    assert_true(checked > 100);
    text_free(&table);
}

static bool is_among(game_move move, const game_move *moves, int count)
{
    while (count > 0 && moves[count - 1] != move)
        count--;
    return count > 0;
}

static void check_lists(struct xiangqi_board *board)
{
    game_move legal[GAME_MAX_MOVES], pseudo[GAME_MAX_MOVES], captures[GAME_MAX_MOVES];
    int legal_count = xiangqi_legal_moves(board, legal),
        pseudo_count = xiangqi_pseudo_legal_moves(board, pseudo);
    int capture_count = xiangqi_pseudo_legal_captures(board, captures);
    int points[XIANGQI_MAX_PIECES];
    for (int piece = xiangqi_pieces(board, board->to_move, points) - 1; piece >= 0; piece--)
        for (int index = 0; index < XIANGQI_FILES * XIANGQI_RANKS; index++) {
            int to = xiangqi_point(index % XIANGQI_FILES, index / XIANGQI_FILES);
            game_move move = xiangqi_move(points[piece], to);
            bool reaches = !xiangqi_obstacle(board, move);
            assert_int_equal(is_among(move, pseudo, pseudo_count), reaches);
            assert_int_equal(is_among(move, captures, capture_count), reaches && xiangqi_at(board, to));
            assert_int_equal(is_among(move, legal, legal_count), xiangqi_check_move(board, move, NULL));
        }
}

static void the_lists_agree_with_the_rules_in_words(void **state)
{
    (void)state;
    uint64_t seed = 1;
    struct xiangqi_game game = game_at(XIANGQI_START);
    for (int i = 0; i < 3000; i++, wander(&game, &seed))
        check_lists(&game.board);
}

static void a_played_board_equals_its_fen_and_unmake_restores_it(void **state)
{
    (void)state;
    uint64_t seed = 2;
    struct xiangqi_game game = game_at(XIANGQI_START);
    for (int i = 0; i < 5000; i++, wander(&game, &seed)) {
        char position[GAME_POSITION_SIZE];
        xiangqi_rules.write_position(&game, position);
        struct xiangqi_game again = game_at(position);
        if (!xiangqi_rules.outcome(&again).over) {
            game_move move = random_move(&again, &seed);
            xiangqi_piece taken = xiangqi_make(&again.board, move);
            assert_int_not_equal(again.board.key, game.board.key);
            xiangqi_unmake(&again.board, move, taken);
        }
        assert_int_equal(again.board.key, game.board.key);
        assert_memory_equal(again.board.cells, game.board.cells, sizeof game.board.cells);
        assert_memory_equal(again.board.occupied, game.board.occupied, sizeof game.board.occupied);
    }
}

static FILE *write_questions(int positions, uint64_t seed)
{
    FILE *questions = tmpfile();
    assert_non_null(questions);
    fputs("ucci\n", questions);
    struct xiangqi_game game = game_at(XIANGQI_START);
    for (int i = 0; i < positions; i++, wander(&game, &seed)) {
        char position[GAME_POSITION_SIZE];
        xiangqi_write_fen(&game.board, (struct xiangqi_counters){0, 1}, position);
        fprintf(questions, "position fen %s\ngo perft 1\n", position);
    }
    assert_int_equal(fflush(questions), 0);
    return questions;
}

/* Reads one answer, lines such as "h2e2: 1" and then a total. False at the end of the output. */
static bool check_answer(FILE *answers, struct xiangqi_game *game)
{
    game_move moves[GAME_MAX_MOVES];
    int unlisted = xiangqi_legal_moves(&game->board, moves), count = unlisted;
    for (char line[4096]; fgets(line, sizeof line, answers);) {
        if (strncmp(line, "Nodes searched", 14) == 0) {
            assert_int_equal(unlisted, 0);
            return true;
        }
        if (strlen(line) != 8 || line[4] != ':')
            continue;
        game_move move = xiangqi_move(xiangqi_point(line[0] - 'a', line[1] - '0'),
                                      xiangqi_point(line[2] - 'a', line[3] - '0'));
        assert_true(is_among(move, moves, count));
        unlisted--;
    }
    return false;
}

static void legal_moves_agree_with_fairy_stockfish(void **state)
{
    (void)state;
    enum { COMMAND_NOT_FOUND = 127 };
    int positions = all ? 100000 : 2000, agreed = 0;
    uint64_t seed = 3;
    FILE *questions = write_questions(positions, seed);
    char command[128];
    snprintf(command, sizeof command, "PATH=\"$PATH:/usr/games\" fairy-stockfish </dev/fd/%d",
             fileno(questions));
    FILE *answers = popen(command, "r");
    assert_non_null(answers);
    for (struct xiangqi_game game = game_at(XIANGQI_START); check_answer(answers, &game);
         wander(&game, &seed))
        agreed++;
    int status = pclose(answers);
    fclose(questions);
    if (WEXITSTATUS(status) == COMMAND_NOT_FOUND) {
        print_message("# skipped: fairy-stockfish is not installed\n");
        skip();
    }
    print_message("# %d positions agree\n", agreed);
    assert_int_equal(agreed, positions);
}

static void an_illegal_move_is_refused_with_its_rule(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {XIANGQI_START, "b0d1", "leg is blocked"},
        {XIANGQI_START, "b0b1", "a horse moves"},
        {XIANGQI_START, "a0a4", "chariot cannot jump"},
        {XIANGQI_START, "a0b1", "along a rank or a file"},
        {XIANGQI_START, "b2b7", "exactly one piece"},
        {XIANGQI_START, "b2b8", "only to capture"},
        {XIANGQI_START, "a3b3", "only across the river"},
        {XIANGQI_START, "a3a2", "never backwards"},
        {XIANGQI_START, "d0c1", "advisor cannot leave"},
        {XIANGQI_START, "e0d0", "its own side"},
        {XIANGQI_START, "e0e0", "another point"},
        {XIANGQI_START, "h3e3", "no piece on h3"},
        {XIANGQI_START, "h9g7", "red is to move"},
        {XIANGQI_START, "h10g8", "such as h2e2"},
        {XIANGQI_START, "", "such as h2e2"},
        {"3k5/9/9/9/9/2B6/3p5/9/9/4K4 w", "c4e6", "cross the river"},
        {"3k5/9/9/9/9/2B6/3p5/9/9/4K4 w", "c4e2", "eye is blocked"},
        {"3k5/9/9/9/9/2B6/9/9/9/4K3R w", "e0d0", "face each other"},
        {"3k5/9/9/9/9/9/9/5K3/9/8R w", "f2g2", "general cannot leave"},
        {"3k5/9/9/9/4c4/9/9/9/R8/4K4 w", "a1e1", "check from the cannon on e5"},
        {"3k5/9/9/9/9/9/9/9/9/4K4 w", "e0e1", "over (insufficient_material)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct xiangqi_game game = game_at(cases[i][0]);
        game_move move;
        struct game_error error;
        assert_false(xiangqi_rules.read_move(&game, 0, cases[i][1], &move, &error));
        assert_contains(error.message, cases[i][2]);
    }
}

static void move_codes_never_change(void **state)
{
    (void)state;
    struct xiangqi_game game = game_at(XIANGQI_START);
    assert_int_equal(move_in(&game, "H2E2"), 0x2724);
    char text[GAME_MOVE_SIZE];
    xiangqi_rules.write_move(0xFFFF, text);
    assert_string_equal(text, "????");
}

static void fen_is_read_in_every_spelling(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r", XIANGQI_START},
        {" rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR\r\n", XIANGQI_START},
        {"3k5/9/9/9/9/9/9/9/9/4K3R  b - -", "3k5/9/9/9/9/9/9/9/9/4K3R b - - 0 1"},
        {"3k5/9/9/9/9/9/9/9/9/4K111R b 7 30", "3k5/9/9/9/9/9/9/9/9/4K3R b - - 7 30"},
        {"3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 0", "3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct xiangqi_game game = game_at(cases[i][0]);
        char position[GAME_POSITION_SIZE];
        xiangqi_rules.write_position(&game, position);
        assert_string_equal(position, cases[i][1]);
    }
}

static void an_impossible_position_is_refused_with_the_reason(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "10 ranks"},
        {"3k5/9/9/9/9/9/9/9/4K4 w", "not 9"},
        {"3k4/9/9/9/9/9/9/9/9/4K4 w", "rank 9 has fewer"},
        {"3k5/9/9/9/9/9/9/9/9/4K4R w", "rank 0 has more"},
        {"3k5/9/9/9/9/9/9/9/9/4KQ3 w", "no piece"},
        {"3k5/9/9/9/9/9/9/9/9/4K4 x", "side to move"},
        {"3k5/9/9/9/9/9/9/9/9/4K4 w - - -1 1", "two counters"},
        {"3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 99999999999", "two counters"},
        {"9/9/9/9/9/9/9/9/9/4K4 w", "black has no general"},
        {"3k5/9/9/9/9/9/9/9/9/RRR1K4 w", "too many chariots"},
        {"3K5/9/9/9/9/9/9/9/9/4k4 w", "general stands on d9"},
        {"3k5/9/9/9/9/9/9/9/3A5/4K4 w", "advisor stands on d1"},
        {"3k5/9/9/9/9/4B4/9/9/9/4K4 w", "elephant stands on e4"},
        {"3k5/9/9/1p7/9/9/9/9/9/4K4 w", "soldier stands on b6"},
        {"3k5/9/9/9/9/P8/P8/9/9/4K4 w", "two soldiers on file a"},
        {"4k4/9/9/9/9/9/9/9/9/4K4 w", "face each other"},
        {"3k5/9/9/9/9/9/9/9/9/3RK4 w", "black is in check"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct xiangqi_game game;
        struct game_error error;
        assert_false(xiangqi_rules.set_up(&game, cases[i][0], NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    all = wants_all(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_from_the_start),
        cmocka_unit_test(counts_agree_with_the_reference),
        cmocka_unit_test(the_lists_agree_with_the_rules_in_words),
        cmocka_unit_test(a_played_board_equals_its_fen_and_unmake_restores_it),
        cmocka_unit_test(legal_moves_agree_with_fairy_stockfish),
        cmocka_unit_test(an_illegal_move_is_refused_with_its_rule),
        cmocka_unit_test(move_codes_never_change),
        cmocka_unit_test(fen_is_read_in_every_spelling),
        cmocka_unit_test(an_impossible_position_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
