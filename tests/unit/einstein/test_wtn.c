#include "tests/unit/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/encoding.h"
#include "rules/einstein/einstein.h"
#include "rules/record.h"

#define HEADER "#[WTN][Alpha R][深蓝 B][先手胜][2026.08.04 14:00 沈阳][Cup];\n"
#define RED "R:A5-1;B5-2;C5-3;A4-4;B4-5;A3-6\n"
#define BLUE "B:E3-6;D2-5;E2-4;C1-3;D1-2;E1-1\n"
#define TWO_MOVES "1:5;(R5,C3)\n2:6;(B6,D4)\n"
#define AFTER_TWO "ABC../D..f./F.E../...ed/..cba r"
#define RED_WINS TWO_MOVES "3:5;(R5,D2)\n4:6;(B6,C5)\n5:5;(R5,E1)\n"

static struct record record;
static struct record again;
static struct game_error error;

/* Reads the first game, and returns how many there are, or -1 if any is refused. */
static int read_games(const char *text, struct record *first)
{
    static struct record later;
    struct record_reader reader = record_reader_on(text, strlen(text));
    enum record_status status = RECORD_READ;
    for (struct record *into = first; status == RECORD_READ; into = &later)
        status = einstein_rules.record_format->read(&reader, into, &error);
    return status == RECORD_REFUSED ? -1 : reader.game;
}

static void must_read(const char *text, struct record *into)
{
    if (read_games(text, into) != 1)
        fail_msg("%s\n%s", text, error.message);
    assert_ptr_equal(record_recognise(text, strlen(text)), &einstein_rules);
}

static void add_to_text(void *text, const char *piece)
{
    text_add(text, piece);
}

/* The caller frees it. */
static char *written(const struct record *game)
{
    struct text text = {0};
    einstein_rules.record_format->write(game, 0, &(struct record_writer){add_to_text, &text});
    return text.data;
}

static void assert_reads_back(const struct record *game)
{
    char *text = written(game);
    must_read(text, &again);
    free(text);
    assert_string_equal(again.start, game->start);
    assert_string_equal(again.position, game->position);
    assert_int_equal(again.winner, game->winner);
    assert_int_equal(again.move_count, game->move_count);
    for (int i = 0; i < game->move_count; i++) {
        assert_int_equal(again.moves[i].move, game->moves[i].move);
        assert_int_equal(again.moves[i].die, game->moves[i].die);
    }
    assert_string_equal(again.players[SIDE_RED], game->players[SIDE_RED]);
    assert_string_equal(again.players[SIDE_OTHER], game->players[SIDE_OTHER]);
}

static void the_usual_form_is_read_and_written_byte_for_byte(void **state)
{
    (void)state;
    must_read(HEADER RED BLUE RED_WINS, &record);
    assert_string_equal(record.players[SIDE_OTHER], "深蓝");
    assert_string_equal(record.date, "2026.08.04 14:00");
    assert_string_equal(record.place, "沈阳");
    assert_string_equal(record.reason, "corner");

    char *text = written(&record);
    assert_string_equal(text, HEADER RED BLUE RED_WINS);
    free(text);
    char name[RECORD_FILE_NAME_SIZE];
    einstein_rules.record_format->file_name(&record, name);
    assert_string_equal(name, "WTN-Alpha vs 深蓝-先手胜-2026.08.04 14_00 沈阳-Cup.txt");
}

static void layout_does_not_matter(void **state)
{
    (void)state;
    static const char *const forms[] = {
        RED BLUE TWO_MOVES,
        "第1(A1)组\n2019 (A1 组)\n" RED BLUE TWO_MOVES "saved by v1.9(a1)\n",
        "#[WTN][][][][][];\n#[注释][红方超时一次]\n" RED BLUE TWO_MOVES,
        RED BLUE "1:5;(R5,C3)!?\n2:6;(B6,D4); ±\n棋谱由 http://example.org/ 生成\n",
        "Position: ABC../DE.../F...f/...ed/..cba r ;;\n" TWO_MOVES,
        "14:00 Round 3 (hall B)\n# a remark\n\n" BLUE RED "\n" TWO_MOVES "the end\n",
        "#[][][][][];\n" RED BLUE "1:5;(B4,C3)\n2:6;(E3,D4)",
        "\xEF\xBB\xBFr: a3-6; b4-5; a4-4; c5-3; b5-2; a5-1;;\r\n" BLUE
        " 1 : 5 ; ( r5 , c3 );;;\r2:6;(b6,d4)\r\n\x1a",
        RED BLUE "1：5；（Ｒ5，C3）\n　2:6;\t(B6,D4)\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        must_read(forms[i], &record);
        assert_string_equal(record.position, AFTER_TWO);
        assert_false(record.over);
    }
}

static void the_header_names_the_sides_by_order_mark_or_colour(void **state)
{
    (void)state;
    static const struct {
        const char *header, *red, *blue;
        enum side winner;
    } cases[] = {
        {"#[One][Two][先手胜][][]", "Two", "One", SIDE_OTHER},
        {"#[wtn] [Team A] [Team B] [后手胜]", "Team B", "Team A", SIDE_RED},
        {"#[WTN][One R][Two B][先手胜]", "One", "Two", SIDE_OTHER},
        {"#[WTN][红方:One][蓝方：Two][蓝方先手][红方胜][2026-08-04 10:18:00][Cup]", "One", "Two", SIDE_RED},
        {"#[One][Two][null]", "Two", "One", SIDE_NONE},
        {"#[[[", "", "", SIDE_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[512];
        snprintf(text, sizeof text, "%s\n" RED BLUE "1:6;(B6,D4)\n2:5;(R5,C3)\n", cases[i].header);
        must_read(text, &record);
        assert_string_equal(record.start, "ABC../DE.../F...f/...ed/..cba b");
        assert_string_equal(record.players[SIDE_RED], cases[i].red);
        assert_string_equal(record.players[SIDE_OTHER], cases[i].blue);
        assert_int_equal(record.winner, cases[i].winner);
    }
}

static void the_board_outweighs_the_header(void **state)
{
    (void)state;
    must_read("#[One][Two][后手胜]\n" RED BLUE RED_WINS, &record);
    assert_int_equal(record.winner, SIDE_RED);
    assert_int_equal(record.warning_count, 1);
    assert_contains(record.warnings[0].text,
                    "line 1: the result is given as a win for blue, but the moves end in a win for red");
    must_read("#[One][Two][红胜]\n#[final]\n" RED BLUE RED_WINS, &record);
    assert_string_equal(record.players[SIDE_RED], "One");
    assert_int_equal(record.warning_count, 0);
}

static void a_lone_move_is_read_in_the_way_that_is_legal(void **state)
{
    (void)state;
    must_read(RED BLUE "1:5;(B4,C3)", &record);
    assert_string_equal(record.position, "ABC../D..../F.E.f/...ed/..cba b");
    must_read(RED BLUE "1:5;(B5,C3)", &record);
    assert_string_equal(record.position, "ABC../DE.../F.e.f/....d/..cba r");
}

static void games_follow_each_other_with_or_without_headers(void **state)
{
    (void)state;
    assert_int_equal(
        read_games(RED BLUE "1:5;(B4,C3)\n2:6;(E3,D4)\n" HEADER RED BLUE RED_WINS BLUE RED, &record), 3);
    assert_string_equal(record.position, AFTER_TWO);
    assert_int_equal(read_games("\n# nothing\n", &record), 0);
}

static void a_fault_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {HEADER, "line 2: red's placement is missing"},
        {"\n#[One][Two][后手胜]\n\n" HEADER RED BLUE, "line 2: the next game's header follows this one"},
        {RED BLUE TWO_MOVES "3.5;(R5 D2)", "line 5: the move is unreadable"},
        {RED BLUE TWO_MOVES "3;5;(R,D2)", "line 5: the move is unreadable"},
        {RED TWO_MOVES, "line 2: blue's placement is missing"},
        {RED RED, "line 2: R is placed twice"},
        {"R:A5-1;B5-2\n", "line 1: the placement is unreadable"},
        {"R:A1-1;B1-2;C1-3;A2-4;B2-5;A3-6\n", "line 1: R is not on its six start squares"},
        {RED "B:E3-3;D2-5;E2-4;C1-3;D1-2;E1-1\n", "line 2: B's pieces are not 1 to 6"},
        {RED BLUE "1:5;(R4,B3)\n", "line 3: ply 1, (R4,B3), is illegal: the die does not allow piece 4"},
        {RED BLUE "1:7;(R6,B3)\n", "a die shows 1 to 6, not 7"},
        {RED BLUE "1:5;(R5,D2)\n", "b4d2 is no step"},
        {RED BLUE "1:5;(R5,F9)\n", "a1 to e5"},
        {RED BLUE "1:5;(R7,C3)\n", "R7 is no piece"},
        {RED BLUE "1:5;(R5,C3)\r\n\r\n2:5;(R5,D2)\n",
         "line 5: ply 2, (R5,D2), is illegal: the piece on c3 is red's"},
        {RED BLUE "1:1;(R1,B4)\n2:6;(B6,D4)\n3:5;(R5,C3)\n", "R5 has been taken"},
        {RED BLUE TWO_MOVES "3:悔棋\n", "line 5: the move is unreadable"},
        {RED BLUE TWO_MOVES "3:5;(R5,D", "line 5: the move is unreadable"},
        {RED BLUE TWO_MOVES "x:5;(R5,D2)", "line 5: the move is unreadable"},
        {RED BLUE TWO_MOVES "5:5;(R5,D2)\n", "move 5 stands where move 3 is due"},
        {RED BLUE RED_WINS "6:6;(B6,B5)\n", "the game is over"},
        {RED BLUE RED_WINS "Position:AA.../...../...../...../....a r\n", "game 2, line 8: red's piece 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(read_games(cases[i][0], &record), -1);
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_name_cannot_leave_its_field(void **state)
{
    (void)state;
    must_read(HEADER RED BLUE TWO_MOVES, &record);
    snprintf(record.players[SIDE_RED], RECORD_TEXT_SIZE, "x][y][后手胜]\n1:1;(R1,B4)");
    char *text = written(&record);
    must_read(text, &again);
    free(text);
    assert_string_equal(again.players[SIDE_RED], "x)(y)(后手胜) 1:1;(R1,B4)");
    assert_int_equal(again.winner, SIDE_RED);
    assert_int_equal(again.move_count, 2);
}

static void play_at_random(const char *start, int most_plies, uint64_t *seed)
{
    struct einstein_board board;
    assert_true(einstein_read_position(&board, start, NULL));
    record_clear(&record, &einstein_rules);
    einstein_rules.write_position(&board, record.start);
    while (record.move_count < most_plies && einstein_winner(&board) == SIDE_NONE) {
        game_move moves[EINSTEIN_MAX_MOVES];
        int die = 1 + (int)seeded_below(seed, 6);
        game_move move = moves[seeded_below(seed, (uint32_t)einstein_legal_moves(&board, die, moves))];
        record.moves[record.move_count++] = (struct record_move){move, (uint8_t)die};
        einstein_play(&board, move);
    }
    einstein_rules.write_position(&board, record.position);
    record.winner = einstein_winner(&board);
    if (record.winner == SIDE_NONE)
        record.winner = (enum side)((int)seeded_below(seed, 3) - 1);
    record.over = record.winner != SIDE_NONE;
}

static void any_game_reads_back_as_written(void **state)
{
    (void)state;
    static const char *const starts[] = {"FBD../AE.../C...c/...ea/..dbf r", "ABC../DE.../F...f/...de/..cba b",
                                         ".B.../...E./..a../.C..f/...d. b",
                                         "A..../..F../...../..b../....e r"};
    static const char *const names[] = {"", "Team B", "R", "[1] 队/二 [x]", "WTN"};
    uint64_t seed = 7;
    for (int game = 0; game < 1000; game++) {
        play_at_random(starts[game % 4], (int)seeded_below(&seed, game < 500 ? 4 : 60), &seed);
        for (int side = 0; side < 2; side++)
            snprintf(record.players[side], RECORD_TEXT_SIZE, "%s", names[seeded_below(&seed, 5)]);
        assert_reads_back(&record);
    }
}

static int read_reference_record(const char *file)
{
    char path[256];
    struct text bytes = {0};
    struct text text = {0};
    struct problem problem;
    snprintf(path, sizeof path, "einstein/wtn/%s", file);
    read_reference(path, &bytes);
    assert_true(encoding_decode(bytes.data, bytes.length, &(struct encoding){0}, &text, &problem));
    assert_ptr_equal(record_recognise(text.data, text.length), &einstein_rules);
    int games = read_games(text_string(&text), &record);
    text_free(&bytes);
    text_free(&text);
    return games;
}

static void reference_records_give_what_is_expected(void **state)
{
    (void)state;
    enum { NAME, GAMES = 2, PLIES, POSITION, WINNER, VERDICT, NOTE, COLUMNS };
    struct text table = {0};
    read_reference("einstein/wtn/EXPECTED.tsv", &table);
    char *cursor = table.data;
    char *row[COLUMNS];
    int rows = 0;
    for (next_row(&cursor, row, COLUMNS); next_row(&cursor, row, COLUMNS) == COLUMNS; rows++) {
        int games = read_reference_record(row[NAME]);
        if (strcmp(row[VERDICT], "ok") == 0) {
            assert_int_equal(games, atoi(row[GAMES]));
            assert_int_equal(record.move_count, atoi(row[PLIES]));
            assert_string_equal(record.position, row[POSITION]);
            assert_string_equal(record.over ? einstein_rules.side_names[record.winner] : "none", row[WINNER]);
            assert_reads_back(&record);
            continue;
        }
        /* The note ends "Refused at ply 5: why [position, die 3]" or "Refused at line 2: why". */
        char *why = strstr(row[NOTE], "Refused at ") + strlen("Refused at ");
        assert_int_equal(games, -1);
        assert_contains(error.message, strsep(&why, ":"));
        if (strchr(why, '['))
            assert_contains(error.message, strchr(why, '['));
    }
    assert_true(rows >= 28);
    text_free(&table);
}

static void we_write_what_other_programs_got_wrong(void **state)
{
    (void)state;
    struct text table = {0};
    read_reference("einstein/reports.tsv", &table);
    must_read(RED BLUE "1:5;(B4,C3)", &record);
    char *text = written(&record);
    char *cursor = table.data;
    char *row[4];
    int rows = 0;
    while (next_row(&cursor, row, 4) == 4) {
        if (row[3][0] && row[3][1] == ':') {
            assert_contains(text, row[3]);
            rows++;
        }
    }
    assert_true(rows >= 3);
    free(text);
    text_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_form_is_read_and_written_byte_for_byte),
        cmocka_unit_test(layout_does_not_matter),
        cmocka_unit_test(the_header_names_the_sides_by_order_mark_or_colour),
        cmocka_unit_test(the_board_outweighs_the_header),
        cmocka_unit_test(a_lone_move_is_read_in_the_way_that_is_legal),
        cmocka_unit_test(games_follow_each_other_with_or_without_headers),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(a_name_cannot_leave_its_field),
        cmocka_unit_test(any_game_reads_back_as_written),
        cmocka_unit_test(reference_records_give_what_is_expected),
        cmocka_unit_test(we_write_what_other_programs_got_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
