/* Notations and PGN. With --all, the round trips take 2,000 games. */
#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/notation.h"
#include "rules/xiangqi/pgn.h"
#include "server/files/records/records.h"
#include "tests/unit/xiangqi/fixture.h"

#define TWO_FILES "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w"
#define THREE_DEEP "3k5/9/9/9/9/6p2/6p2/6p2/9/4K4 b"
#define TWO_CANNONS "3k5/9/9/9/4C4/9/9/4C4/9/4K4 w"
#define TWO_CHARIOTS "3k5/9/9/9/9/9/9/9/R8/4K3R w"
#define FROM(position) "[FEN \"" position "\"]\n"

static bool all;
static struct record record, again;

/* The moves of every game, with " | " between games, or else the error. It lasts until the next call. */
static const char *read_all(const char *text)
{
    static struct game_error result;
    result.message[0] = '\0';
    struct record_reader reader = record_reader_on(text, strlen(text));
    while (xiangqi_pgn.read(&reader, &record, &result) == RECORD_READ)
        for (int i = 0; i < record.move_count; i++) {
            char move[GAME_MOVE_SIZE];
            xiangqi_write_move(record.moves[i].move, move);
            size_t length = strlen(result.message);
            snprintf(result.message + length, sizeof result.message - length, "%s%s",
                     i        ? " "
                     : length ? " | "
                              : "",
                     move);
        }
    return result.message;
}

static void moves_are_spelt_by_the_book(void **state)
{
    (void)state;
    static const char *const cases[][6] = {
        {XIANGQI_START, "h2e2", "H2-E2", "炮二平五", "C2=5", "Che3"},
        {XIANGQI_START, "b2b9", "B2-B9", "炮八进七", "C8+7", "Cxb10"},
        {TWO_CANNONS, "e5i5", "E5-I5", "前炮平一", "C+=1", "Ci6"},
        {TWO_CANNONS, "e2e3", "E2-E3", "后炮进一", "C-+1", "C3e4"},
        {TWO_CHARIOTS, "i0i1", "I0-I1", "车一进一", "R1+1", "Rii2"},
        {TWO_CHARIOTS, "a1d1", "A1-D1", "车九平六", "R9=6", "Rd2#"},
        {TWO_FILES, "g7g8", "G7-G8", "一兵进一", "13+1", "Pg9"},
        {TWO_FILES, "c7c8", "C7-C8", "三兵进一", "17+1", "Pc9"},
        {THREE_DEEP, "g3h3", "G3-H3", "中卒平８", "27=8", "Ph4"},
        {"2bk5/9/9/9/2b6/9/9/9/9/4K3R b", "c5e7", "C5-E7", "象３退５", "E3-5", "E6e8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (enum xiangqi_notation notation = XIANGQI_ICCS; notation <= XIANGQI_CHESS_STYLE; notation++) {
            struct xiangqi_game game = game_at(cases[i][0]);
            char text[XIANGQI_NOTATION_SIZE], file[256];
            xiangqi_spell_move(&game.board, move_in(&game, cases[i][1]), notation, text);
            assert_string_equal(text, cases[i][2 + notation]);
            snprintf(file, sizeof file, FROM("%s") "1. %s", cases[i][0], text);
            assert_string_equal(read_all(file), cases[i][1]);
        }
}

static void files_are_read_as_people_write_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"1. C2.5 h8+7", "h2e2 h9g7"},
        {"１．砲二平五　馬８進７", "h2e2 h9g7"},
        {"1.炮2平5马八进七2.傌二进三", "h2e2 h9g7 h0g2"},
        {"1、炮二平五，马8进7", "h2e2 h9g7"},
        {"Ｃ２＝５ Ｎ８＋７", "h2e2 h9g7"},
        {"A title\r1. h2e2!? $3 ; h7e7\r1... H9-G7", "h2e2 h9g7"},
        {"1. h2e2 {a ( b} (1. b2e2 {)} (1. c3c4)) h9g7", "h2e2 h9g7"},
        {"1. h3e3 h10g8", "h2e2 h9g7"},
        {"1. Che2 Hg7 2. e4", "h2e2 h9g7 e3e4"},
        {"1. Ra2", "a0a1"},
        {"[Ranks \"0-9\"] 1. Ra2", "a0a2"},
        {"[Event \"Computer Chess Game\"] 1. Ra2", "a0a2"},
        {"1. h2e2 1-0 {红胜}\nSee 2. h0g2\n12. h0g2 too\n1. b2e2 *\n[Red \"A\"]\nc3c4\n[Red \"B\"]\ng3g4",
         "h2e2 | b2e2 | c3c4 | g3g4"},
        {"FORMAT WXF\nRED A;;;\n/* note */\nSTART{\n 1. C2.5 H8+7\n}END", "h2e2 h9g7"},
        {FROM(TWO_FILES) "12.前七进一", "c7c8"},
        {FROM(TWO_FILES) "12.前兵七进一", "c7c8"},
        {FROM(TWO_FILES) "12.三兵进一", "c7c8"},
        {FROM(TWO_FILES) "12.17+1", "c7c8"},
        {FROM(TWO_FILES) "12. 17.8", "c7b7"},
        {FROM(TWO_FILES) "Pc+1", "c7c8"},
        {FROM(TWO_CANNONS) "1. -C.1", "e2i2"},
        {FROM(TWO_CANNONS) "1. 後炮平一", "e2i2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(read_all(cases[i][0]), cases[i][1]);
}

static void a_fault_is_reported_with_game_line_and_move(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"1. h2e2 *\r\n\r\n[Red \"A\"]\r\n1. h2e2 h9g7\r\n2. b0d1",
         "game 2, line 5: move 2 of red (ply 3), \"b0d1\": the horse's leg is blocked"},
        {"1. 炮二平五 马８进６", "move 1 of black (ply 2), \"马８进６\": no horse of black's"},
        {"1. 炮二瓶五 马８进７", "\"炮二瓶五\": this is no move"},
        {"1. h2e2 oops h9g7", "\"oops\": this is no move"},
        {"1. C2=55 H8+7", "this is no move"},
        {"1. h2e2 h9g7 2. 炮二", "this is no move"},
        {"[Format \"ICCS\"] 1. H3-E3", "no piece on h3"},
        {"1. h2e2\n{ h9g7\n\n1-0", "line 2: { h9g7"},
        {"1. h2e2 (1. b2e2", "never closed"},
        {"[Red \"A\n1. h2e2", "never closed"},
        {"[Ranks \"2-11\"]", "\"0-9\" or \"1-10\""},
        {"\n" FROM("4k4/9/9/9/9/9/9/9/9/4K4 w"), "line 2: the FEN tag: the two generals"},
        {FROM(TWO_CHARIOTS) "1. Ri2", "chariots on both i0 and a1"},
        {FROM(TWO_CANNONS) "1. 炮五平一", "cannons on both e2 and e5"},
        {FROM(TWO_CHARIOTS) "1. 帅五平六", "cannot face each other"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(read_all(cases[i][0]), cases[i][1]);
}

static void the_result_comes_from_the_file_or_else_the_board(void **state)
{
    (void)state;
    read_all(FROM(TWO_CHARIOTS) "1. a1d1 *");
    assert_true(record.over && record.winner == SIDE_RED);
    assert_string_equal(record.reason, "checkmate");

    read_all("[Result \"0-1\"][Reason \"ruling\"]" FROM(TWO_CHARIOTS) "1. a1d1");
    assert_true(record.over && record.winner == SIDE_OTHER);
    assert_string_equal(record.reason, "ruling");

    read_all("1. h2e2 和棋");
    assert_true(record.over && record.winner == SIDE_NONE);

    read_all("b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9 h2e2");
    assert_false(record.over);
    assert_int_equal(record.move_count, 9);
}

static void make_random_record(const char *start, uint64_t *seed)
{
    struct xiangqi_game game = game_at(start);
    record_clear(&record, &xiangqi_rules);
    xiangqi_rules.write_position(&game, record.start);
    while (!xiangqi_rules.outcome(&game).over) {
        game_move move = random_move(&game, seed);
        record.moves[record.move_count++].move = move;
        xiangqi_rules.play(&game, move);
    }
    xiangqi_rules.write_position(&game, record.position);
    record.over = true;
    record.winner = xiangqi_rules.outcome(&game).winner;
    snprintf(record.reason, sizeof record.reason, "%s", xiangqi_rules.outcome(&game).reason);
    snprintf(record.players[SIDE_RED], RECORD_TEXT_SIZE, "深蓝 \"A\"] [Result \"0-1\"] \\");
    snprintf(record.players[SIDE_OTHER], RECORD_TEXT_SIZE, "“B”］ {;(");
}

static void random_games_survive_each_notation(void **state)
{
    (void)state;
    static const char *const starts[] = {XIANGQI_START, "3k5/9/1P4P2/1P4P2/1P7/7p1/7p1/7p1/7p1/4K2p1 b"};
    uint64_t seed = 4;
    for (int game = 0; game < (all ? 2000 : 40); game++) {
        make_random_record(starts[game % 2], &seed);
        for (int notation = 0; xiangqi_pgn.notations[notation]; notation++) {
            struct text file = {0};
            struct game_error error;
            records_write(&record, notation, &file);
            struct record_reader reader = record_reader_on(file.data, file.length);
            if (xiangqi_pgn.read(&reader, &again, &error) != RECORD_READ)
                fail_msg("%s in\n%s", error.message, file.data);
            assert_int_equal(again.move_count, record.move_count);
            for (int i = 0; i < record.move_count; i++)
                assert_int_equal(again.moves[i].move, record.moves[i].move);
            for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
                assert_string_equal(again.players[side], record.players[side]);
            assert_string_equal(again.position, record.position);
            assert_string_equal(again.reason, record.reason);
            assert_int_equal(again.winner, record.winner);
            assert_int_equal(xiangqi_pgn.read(&reader, &again, &error), RECORD_NO_MORE);
            text_free(&file);
        }
    }
}

static void a_name_is_trimmed_and_cut_between_characters(void **state)
{
    (void)state;
    read_all("RED\u00A0\u00A0Deep\u00A0Blue\t;;;\nSTART{ }END");
    assert_string_equal(record.players[SIDE_RED], "Deep Blue");
    char name[6];
    record_copy_text(name, sizeof name, " 深蓝", strlen(" 深蓝"));
    assert_string_equal(name, "深");
}

static void a_file_name_is_safe(void **state)
{
    (void)state;
    char name[RECORD_FILE_NAME_SIZE];
    read_all("[Red \"../深蓝\"][Date \"2026.08.04 14:00\"]");
    xiangqi_pgn.file_name(&record, name);
    assert_string_equal(name, "_._深蓝 vs black 2026.08.04 14_00.pgn");
}

static void add_to(void *text, const char *piece)
{
    text_add(text, piece);
}

static void a_bracket_that_opens_no_tag_is_refused(void **state)
{
    (void)state;
    assert_contains(read_all("1. h2e2 [!] h9g7"), "this is no move");
}

static void a_game_in_progress_is_written_without_a_result(void **state)
{
    (void)state;
    struct text text = {0};
    assert_string_equal(read_all("1. h2e2"), "h2e2");
    xiangqi_pgn.write(&record, XIANGQI_ICCS, &(struct record_writer){add_to, &text});
    assert_contains(text.data, "[Result \"*\"]\n");
    assert_string_equal(read_all(text.data), "h2e2");
    assert_false(record.over);
    text_free(&text);
}

static void the_date_is_written_in_the_standard_form(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"2026.08.04 14:05", "[Date \"2026.08.04\"]\n[Time \"14:05:00\"]\n[Result", "2026.08.04 14:05"},
        {"2026-8-4 9:05:30", "[Date \"2026.08.04\"]\n[Time \"09:05:30\"]\n[Result", "2026.08.04 09:05:30"},
        {"2026年8月4日", "[Date \"2026.08.04\"]\n[Result", "2026.08.04"},
        {"1991年", "[Date \"1991.??.??\"]\n[Result", "1991.??.??"},
        {"04/08/2026", "[Date \"04/08/2026\"]\n[Result", "04/08/2026"},
        {"2026.31.08", "[Date \"2026.31.08\"]\n[Result", "2026.31.08"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        text_format(&text, "[Date \"%s\"]", cases[i][0]);
        read_all(text.data);
        assert_string_equal(record.date, cases[i][0]);
        text_cut(&text, 0);
        records_write(&record, XIANGQI_ICCS, &text);
        assert_contains(text.data, cases[i][1]);
        read_all(text.data);
        assert_string_equal(record.date, cases[i][2]);
        text_free(&text);
    }
}

static void a_record_may_go_on_without_a_capture_until_it_is_full(void **state)
{
    (void)state;
    struct text text = {0};
    for (int i = 0; i < RECORD_MAX_MOVES / 4; i++)
        text_add(&text, "b0c2 b9c7 c2b0 c7b9\n");
    read_all(text.data);
    assert_int_equal(record.move_count, RECORD_MAX_MOVES);
    assert_string_equal(record.position,
                        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 32768 16385");
    text_add(&text, "b0c2");
    assert_contains(read_all(text.data), "longer than a record can be");
    text_free(&text);
}

int main(int argc, char **argv)
{
    all = wants_all(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_spelt_by_the_book),
        cmocka_unit_test(files_are_read_as_people_write_them),
        cmocka_unit_test(a_fault_is_reported_with_game_line_and_move),
        cmocka_unit_test(the_result_comes_from_the_file_or_else_the_board),
        cmocka_unit_test(random_games_survive_each_notation),
        cmocka_unit_test(a_name_is_trimmed_and_cut_between_characters),
        cmocka_unit_test(a_file_name_is_safe),
        cmocka_unit_test(a_bracket_that_opens_no_tag_is_refused),
        cmocka_unit_test(a_game_in_progress_is_written_without_a_result),
        cmocka_unit_test(the_date_is_written_in_the_standard_form),
        cmocka_unit_test(a_record_may_go_on_without_a_capture_until_it_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
