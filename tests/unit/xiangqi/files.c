/* Record files as people keep them: several games in one, text exports, signs, and formats that we do not
 * read. */
#include <string.h>

#include "rules/xiangqi/fen.h"
#include "server/files/records/records.h"
#include "tests/unit/xiangqi/fixture.h"

#define ANN_BO "[Red \"Ann\"]\n[Black \"Bo\"]\n"
#define CY_DI "[Red \"Cy\"]\n[Black \"Di\"]\n"
#define HEADINGS "红方：青松\n黑方：白杨\n"
#define OTHERS "红方：丙\n黑方：丁\n"
#define ONE_ROUND "1. 兵七进一 卒７进１\n"
#define TWO_ROUNDS ONE_ROUND "2. 马八进七 马８进７\n"
#define ENDGAME "3k5/9/9/9/9/9/9/9/R8/4K3R"
#define RULE "----------------------------------------\n"
#define EMPTY_ROW " ├─┼─┼─┼─┼─┼─┼─┼─┤\n │　│　│　│　│　│　│　│　│\n"
#define SEVEN_ROWS EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW
#define DIAGRAM                                                                                              \
    "　　黑方\n ┌─┬─┬-[将]-┬─┬─┬─┬─┐\n" SEVEN_ROWS "(车)-┼─┼─┼-※-┼─┼─┼─┤\n"       \
    " └─┴─┴─┴-(帅)-┴─┴─┴-(车)\n　　红方\n"

static void describe(void *out, const struct record *record, int number)
{
    const char *result = !record->over                 ? "*"
                         : record->winner == SIDE_NONE ? "draw"
                                                       : record->rules->side_names[record->winner];
    text_format(out, "%s%s v %s, %d, %s", number > 1 ? " | " : "", record->players[SIDE_RED],
                record->players[SIDE_OTHER], record->move_count, result);
    if (strcmp(record->start, XIANGQI_START) != 0)
        text_format(out, ", from %.*s", (int)strcspn(record->start, " ") + 2, record->start);
    if (record->event[0] || record->date[0])
        text_format(out, ", at %s %s", record->event, record->date);
    for (int i = 0; i < record->warning_count; i++)
        text_format(out, " (%s)", record->warnings[i].text);
}

/* Each game's players, plies and result, or else the refusal. It lasts until the next call. */
static const char *read_file(struct record_file file)
{
    static struct text out;
    struct problem problem;
    text_cut(&out, 0);
    if (!records_read(&file, describe, &out, &problem))
        text_format(&out, "refused: %s", problem.sentence.text);
    return text_string(&out);
}

static const char *read_text(const char *text)
{
    return read_file((struct record_file){text, strlen(text)});
}

static void assert_each_reads(const char *const cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(read_text(cases[i][0]), cases[i][1]) != 0)
            fail_msg("case %zu gave \"%s\", not \"%s\"", i, read_text(cases[i][0]), cases[i][1]);
}

/* Each case is a file, how it reads without its one warning, and how that warning begins. */
static void assert_each_warns(const char *const cases[][3], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *said = read_text(cases[i][0]), *warning = strstr(said, " (game");
        struct text rest = {0};
        if (warning)
            text_format(&rest, "%.*s%s", (int)(warning - said), said, strchr(warning, ')') + 1);
        if (!warning || strcmp(rest.data, cases[i][1]) != 0 || strstr(warning, cases[i][2]) != warning + 2)
            fail_msg("case %zu gave \"%s\"", i, said);
        text_free(&rest);
    }
}

static void assert_each_is_refused(const char *const cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *said = read_text(cases[i][0]);
        if (strncmp(said, "refused", strlen("refused")) != 0 || !strstr(said, cases[i][1]))
            fail_msg("case %zu gave \"%s\", not a refusal with \"%s\"", i, said, cases[i][1]);
    }
}

static void nothing_carries_from_one_game_to_the_next(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {ANN_BO "[Result \"0-1\"]\n\n" CY_DI "\n1. c3c4", "Ann v Bo, 0, black | Cy v Di, 1, *"},
        {ANN_BO "[Result \"0-1\"]\n" CY_DI "1. c3c4", "Ann v Bo, 0, black | Cy v Di, 1, *"},
        {ANN_BO "[Result \"0-1\"]\n" ANN_BO "1. c3c4", "Ann v Bo, 0, black | Ann v Bo, 1, *"},
        {ANN_BO "{no show}\n[Event \"Cup\"]\n" CY_DI "1. c3c4", "Ann v Bo, 0, * | Cy v Di, 1, *, at Cup "},
        {ANN_BO "\n[Result \"1-0\"]\n" CY_DI, "Ann v Bo, 0, * | Cy v Di, 0, red"},
        {ANN_BO "[FEN \"" ENDGAME " w\"]\n\n" CY_DI "1. c3c4",
         "Ann v Bo, 0, *, from " ENDGAME " w | Cy v Di, 1, *"},
        {ANN_BO "[Format \"ICCS\"]\n[Ranks \"0-9\"]\n\n" CY_DI "1. h3e3", "Ann v Bo, 0, * | Cy v Di, 1, *"},
        {"RED Ann\nRESULT 1-0\n\nRED Cy\nSTART{ 1. P7+1 }END", "Ann v , 0, red | Cy v , 1, *"},
        {HEADINGS "结果：和棋\n\n红方：丙\n黑方：丁\n" ONE_ROUND, "青松 v 白杨, 0, draw | 丙 v 丁, 2, *"},
        {HEADINGS ONE_ROUND "结果：黑胜\n\n红方：丙\n" ONE_ROUND, "青松 v 白杨, 2, black | 丙 v , 2, *"},
        {ANN_BO "1. c3c4 *\n日期：2025\n" CY_DI "1. c3c4", "Ann v Bo, 1, * | Cy v Di, 1, *"},
        {ANN_BO TWO_ROUNDS "\n1. 兵三进一 卒３进１", "Ann v Bo, 4, * |  v , 2, *"},
        {"甲 先胜 乙\n" TWO_ROUNDS "\n丙 (先负) 丁\n" ONE_ROUND, "甲 v 乙, 4, red | 丙 v 丁, 2, black"},
        {"[Event \"A\"]\n[Result \"1-0\"]\n\n[Event \"B\"]\n1. c3c4",
         " v , 0, red, at A  |  v , 1, *, at B "},
        {ANN_BO "1. c3c4\n\n[Result \"1-0\"]\n\n" CY_DI "1. c3c4", "Ann v Bo, 1, red | Cy v Di, 1, *"},
        {"[Event \"A\"]\n[Result \"1-0\"]\n\n[Event \"A\"]\n" CY_DI,
         " v , 0, red, at A  | Cy v Di, 0, *, at A "},
        {"[Event \"A\"]\n[Result \"1-0\"]\n[Event \"A\"]\n[Result \"*\"]",
         " v , 0, red, at A  |  v , 0, *, at A "},
        /* These are one game. */
        {"[Red \"Ann\"]\n\n[Black \"Bo\"]\n\n[Result \"1-0\"]\n\n1. c3c4", "Ann v Bo, 1, red"},
        {"[Red \"Ann\"]\n" ANN_BO "[Note \"a\"]\n[Note \"b\"]\n1. c3c4", "Ann v Bo, 1, *"},
        {TWO_ROUNDS "1. 车九进一 车９进１\n4. 车一进一", " v , 7, *"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
}

static void a_repeated_field_does_not_split_a_game(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[Event \"Cup\"]\n" ANN_BO "[FEN \"" ENDGAME " w\"]\n[Event \"Cup\"]\n1. a1a2",
         "Ann v Bo, 1, *, from " ENDGAME " w, at Cup "},
        {"[White \"An\"]\n" ANN_BO "1. c3c4", "Ann v Bo, 1, *"},
        {"比赛日期：2025\n\n" HEADINGS "\n比赛时间：9:30\n" ONE_ROUND, "青松 v 白杨, 2, *, at  2025"},
        {"对局时间：10分钟\n日期：2025\n赛事：校赛\n" HEADINGS "比赛名称：春季赛\n" ONE_ROUND,
         "青松 v 白杨, 2, *, at 校赛 2025"},
        {"红方：一中\n红方棋手：青松\n黑方棋手：白杨\n黑方：二中\n" ONE_ROUND, "青松 v 白杨, 2, *"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
}

static void a_field_between_two_games_goes_to_its_own(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"结果：红胜\n" HEADINGS ONE_ROUND "结果：黑胜\n" OTHERS ONE_ROUND,
         "青松 v 白杨, 2, red | 丙 v 丁, 2, black"},
        {"红胜\n" ONE_ROUND "\n黑胜\n" ONE_ROUND, " v , 2, red |  v , 2, black"},
        {HEADINGS ONE_ROUND "日期：2024\n\n" OTHERS ONE_ROUND "日期：2025",
         "青松 v 白杨, 2, *, at  2024 | 丙 v 丁, 2, *, at  2025"},
        {HEADINGS ONE_ROUND "\n日期：2025\n" OTHERS ONE_ROUND, "青松 v 白杨, 2, * | 丙 v 丁, 2, *, at  2025"},
        {ONE_ROUND HEADINGS "结果：红胜\n\n" ONE_ROUND OTHERS "结果：黑胜",
         "青松 v 白杨, 2, red | 丙 v 丁, 2, black"},
        {"甲 先胜 乙\n日期：2024\n" ONE_ROUND "\n丙 先负 丁\n日期：2025\n" ONE_ROUND,
         "甲 v 乙, 2, red, at  2024 | 丙 v 丁, 2, black, at  2025"},
        {HEADINGS ONE_ROUND "相关棋谱\n甲 先胜 乙\n\n" OTHERS ONE_ROUND, "青松 v 白杨, 2, * | 丙 v 丁, 2, *"},
        {HEADINGS ONE_ROUND "\n" OTHERS "结果：黑胜", "青松 v 白杨, 2, * | 丙 v 丁, 0, black"},
        {"FEN：" ENDGAME " w\n1. 车九进一\nFEN：3k5/9/9/9/9/9/9/R8/9/4K3R b\n\n" OTHERS ONE_ROUND,
         " v , 1, *, from " ENDGAME " w | 丙 v 丁, 2, *"},
        {"h2e2 h9g7 1-0\nc3c4 g6g5 b0c2 0-1", " v , 2, red |  v , 3, black"},
        {HEADINGS "炮二平五 马８进７\n红胜\n\n第二局\n兵七进一 卒７进１\n黑胜",
         "青松 v 白杨, 2, red |  v , 2, black"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
}

static void only_a_result_after_the_last_move_ends_a_game(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {HEADINGS "FEN：" ENDGAME " w\n红先胜\n1. 车九进一", "青松 v 白杨, 1, red, from " ENDGAME " w"},
        {HEADINGS "和棋\n\n" ONE_ROUND "\n" OTHERS "黑胜\n\n" ONE_ROUND,
         "青松 v 白杨, 2, draw | 丙 v 丁, 2, black"},
        {ANN_BO "红先胜\n" ONE_ROUND, "Ann v Bo, 2, red"},
        {"1. 兵七进一 0:12 卒７进１ 1:05\n2. 马八进七 00:01:00", " v , 3, *"},
        {ONE_ROUND "2. 马八进七 *\n马８进７", " v , 4, *"},
        {ONE_ROUND "2. 马八进七 *\n跳马。\n马８进７\n\n黑方 认负", " v , 4, red"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
}

static void what_could_be_read_in_two_ways_gets_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {HEADINGS ONE_ROUND "\n结果：黑胜\n" OTHERS ONE_ROUND, "青松 v 白杨, 2, black | 丙 v 丁, 2, *",
         "game 1, line 5: this line may belong to the next game"},
        {HEADINGS ONE_ROUND "日期：2025\n" OTHERS ONE_ROUND, "青松 v 白杨, 2, * | 丙 v 丁, 2, *, at  2025",
         "game 1, line 4: this line may belong to this game"},
        {"[Event \"A\"]\n[Result \"1-0\"]\n[Event \"B\"]\n1. c3c4", " v , 1, red, at B ",
         "game 1, line 3: this contradicts line 1"},
        {ONE_ROUND "FEN：" ENDGAME " w", " v , 2, *", "game 1, line 2: this FEN follows the moves"},
        {ANN_BO "1. c3c4 {as in\n\n" CY_DI "1. g3g4 c6c5} g6g5", "Ann v Bo, 2, *",
         "game 1, line 3: the comment"},
        {ANN_BO "{\n\n" HEADINGS "1. 炮二平五 最常见\n}\n1. c3c4", "Ann v Bo, 1, *",
         "game 1, line 3: the comment"},
        {"1. c3c4 {quiet g6g5 {also}", " v , 1, *", "game 1, line 1: the comment"},
        {ANN_BO "1. c3c4 g6g5 1-0\n2. b0c2\n\n" CY_DI, "Ann v Bo, 2, red | Cy v Di, 0, *",
         "game 1, line 4: this line seems to hold moves"},
        {ONE_ROUND "炮二平五也可以考虑。", " v , 2, *", "game 1, line 2: this line seems to hold moves"},
        {ONE_ROUND "红胜\n第二局 1. 炮二平五 马８进７", " v , 2, red",
         "game 1, line 3: this line seems to hold moves"},
        {"兵七进一 卒７进１\n双方挺兵。\n马八进七", " v , 3, *", "game 1, line 3: this move has no number"},
    };
    assert_each_warns(cases, COUNT_OF(cases));
}

static void what_runs_into_the_next_game_is_refused_where_it_opens(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {ANN_BO "\n1. c3c4 {quiet 1-0\n\n" CY_DI "\n1. g3g4 {also} c6c5 0-1",
         "game 1, line 4: {quiet 1-0: this"},
        {ANN_BO "1. c3c4 {quiet\n" CY_DI "{before} 1. g3g4", "game 1, line 3: {quiet"},
        {ANN_BO "1. c3c4 {quiet 1-0\n" CY_DI "1. g3g4 also} c6c5", "game 1, line 3: {quiet"},
        {"1. c3c4 {quiet\n*\n\n[Red \"Cy\"]\n1. g3g4 } c6c5", "game 1, line 1: {quiet"},
        {"1. c3c4 {quiet\n红胜\n第二局\n1. g3g4 also} c6c5", "game 1, line 1: {quiet"},
        {"1. c3c4 {quiet\n\n" CY_DI "1. g3g4 0-1\n\n" ANN_BO "1. g3g4 } c6c5", "game 1, line 1: {quiet"},
        {"1. c3c4 (1. b2e2 0-1\n\n1. g3g4 :) c6c5", "game 1, line 1: (1. b2e2"},
        {ANN_BO "1. c3c4 (1. b2e2\n\n" CY_DI "1. g3g4 (1. h2e2)) c6c5", "game 1, line 3: (1. b2e2"},
        {ANN_BO "1. c3c4\n(1. b2e2 {a)\n\n" CY_DI "1. g3g4 (1. h2e2 {b}) c6c5", "game 1, line 4: (1. b2e2"},
        {ANN_BO "1. c3c4 1-0 {over\n\n" CY_DI "1. g3g4 {also} 0-1", "line 3: {over"},
        {"1. c3c4 {quiet 1-0\n\n1. g3g4 {also} c6c5", "game 1, line 1: {quiet"},
        {"1. c3c4 {quiet g6g5\n2. b0c2 {solid} h9g7", "game 1, line 1: {quiet"},
        {"RED Ann\nSTART{ 1. P7+1 /* a\n}END\nRED Cy\nSTART{ 1. P3+1 /* b */ P3+1 }END", "line 2: /* a"},
        {HEADINGS "1. 兵七进一（仙人指路\n\n" HEADINGS "1. 兵三进一 稳健）卒３进１",
         "game 1, line 3: （仙人指路"},
    };
    assert_each_is_refused(cases, COUNT_OF(cases));
}

static void a_comment_may_quote_tags_and_moves(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {ANN_BO "[Note \"FEN: " ENDGAME " w\"]\n1. c3c4", "Ann v Bo, 1, *"},
        {ANN_BO "1. c3c4 {as in\n\n[Event \"Cup\"]\n} g6g5 {fine}", "Ann v Bo, 2, *"},
        {ANN_BO "1. c3c4 (1. g3g4 {see\n[Event \"Cup\"]}) g6g5 {:-{ [%clk 0:10]}", "Ann v Bo, 2, *"},
        {HEADINGS "1. 兵七进一（胜率60%；稳健）卒７进１；2. 马八进七", "青松 v 白杨, 3, *"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
}

static void a_text_export_keeps_its_players_result_and_start(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"标题: 甲 胜 乙\n赛事: 校赛\n红方: 一中 青松\n黑方: 二中 白杨\n结果: 红方胜\n日期: 2025年3月1日\n"
         "红方用时: 5分\n红方姓名: 青松\n黑方姓名: 白杨\n来源网站: http://example.org\n \n【主变: "
         "红胜】\n" TWO_ROUNDS,
         "一中 青松 v 二中 白杨, 4, red, at 校赛 2025年3月1日"},
        {"\n" RULE "标题: \n红方: 青松\n黑方: 白杨\n结果: \n评论: \n" RULE TWO_ROUNDS RULE,
         "青松 v 白杨, 4, *"},
        {"对局记录\n红方名称：青松\n黑方名称：白杨\n开局 Fen 串：" ENDGAME
         " b - - 0 1\n1. ………… 将４进１\n黑方认负",
         "青松 v 白杨, 1, red, from " ENDGAME " b"},
        {"紅方：青松　黑方：白楊　結果：黑勝\n" ONE_ROUND, "青松 v 白楊, 2, black"},
        {"【红方】青松\n【黑方】白杨\n红 方 用 时：3分\n" ONE_ROUND "（和棋）", "青松 v 白杨, 2, draw"},
        {"Red: Ann\nBlack: Bo\nResult: 0-1\nFEN: " ENDGAME " w\na1a2",
         "Ann v Bo, 1, black, from " ENDGAME " w"},
        {"红方 青松 VS 黑方 白杨\n起始局面 " ENDGAME "　ｗ\n红方　黑方\n着法：1. 车九进一\n（红胜，共1步）",
         "青松 v 白杨, 1, red, from " ENDGAME " w"},
        {HEADINGS "FEN：无\n第1回合：兵七进一 卒７进１\n2) 马八进七\n红方超时，黑胜",
         "青松 v 白杨, 3, black"},
        {"先手：青松\n后手：白杨\n结果：后手胜\nFEN=" ENDGAME " w\n1. 车九进一",
         "青松 v 白杨, 1, black, from " ENDGAME " w"},
        {"红方（先手）：青松|**黑方**：白杨\n当前局面：" ENDGAME " w\n1. 车九进一",
         "青松 v 白杨, 1, *, from " ENDGAME " w"},
        {"White: Ann\n[黑方] Bo\n当前局面：" ENDGAME " w\n" ONE_ROUND, "Ann v Bo, 2, *"},
        {"http://example.org/a/b/c/d/e/f/g/h/i\n" ONE_ROUND, " v , 2, *"},
        {"http://example.org/?fen=" ENDGAME " w\n1. 车九进一", " v , 1, *, from " ENDGAME " w"},
        {"红方：青松 黑方：白杨 " ONE_ROUND, "青松 v 白杨, 2, *"},
        {ENDGAME " w moves a1a2 d9d8", " v , 2, *, from " ENDGAME " w"},
        {TWO_ROUNDS "\n" HEADINGS "结果：和", "青松 v 白杨, 4, draw"},
        {"校赛\n青松 (先胜) 白杨\n(2025年于沈阳)\n" ONE_ROUND, "青松 v 白杨, 2, red"},
        {HEADINGS "初始局面:\n" DIAGRAM "1. 车九进一", "青松 v 白杨, 1, *, from " ENDGAME " w"},
        {"１　２　３　４　５　６　７　８　９\n" DIAGRAM "1. …… 将４进１", " v , 1, *, from " ENDGAME " b"},
        {HEADINGS DIAGRAM TWO_ROUNDS, "青松 v 白杨, 4, *"},
        {HEADINGS
         "１ ２ ３ ４ ５ ６ ７ ８ ９\n车马象士将士象马车\n＋＋＋＋＋＋＋＋＋\n九八七六五四三二一\n" ONE_ROUND,
         "青松 v 白杨, 2, *"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
    static const char *const faults[][2] = {
        {HEADINGS "FEN：3k5/9/9/9/9/9/9/R8/4K3R w\n1. 车九进一",
         "line 3: the FEN tag: a position has 10 ranks"},
        {HEADINGS "初始局面:\n" SEVEN_ROWS ONE_ROUND, "the diagram of the start cannot be read"},
        {HEADINGS "初始局面:\n" DIAGRAM TWO_ROUNDS, "兵七进一"},
    };
    assert_each_is_refused(faults, COUNT_OF(faults));
}

static void remarks_and_footers_are_no_moves(void **state)
{
    (void)state;
    static const char *const endings[] = {
        "棋谱由 http://example.org/ 生成",
        (RULE "棋谱由某软件生成 (http://example.org)"),
        "======\n欢迎访问《象棋网》\nhttp://example.org/",
        "象棋桥",
        "中国象棋",
        "2025.03.01 导出",
        "2025-3-1",
        "2025.12.5",
        "Generated by Example 1.2",
        "（完）",
        "共 4 步",
        "32 回合",
        "来源：示例网",
        "v2.1",
        "马后炮",
        "1:05 PM",
        "0:12",
        "0-15 回合",
        "红胜 48% 和棋 30% 黑胜 22%",
        "\n红方：9分12秒\n黑方：8:40",
        "黑方：不如补士。",
        "红方 双车 都未出动",
        "红方胜势，以下从略。",
        "1. 本棋谱仅供学习",
        ("终局：" ENDGAME " w"),
        DIAGRAM,
        "*** 完 ***",
        ("变①接主变第1回合\n{" ENDGAME " w}\n1. 炮二平五 马８进７\n\n棋谱由某网生成"),
    };
    for (size_t i = 0; i < 2 * COUNT_OF(endings); i++) {
        struct text file = {0};
        text_format(&file, "%s" TWO_ROUNDS "%s\n", i % 2 ? HEADINGS : ANN_BO, endings[i / 2]);
        assert_each_reads(
            (const char *const[][2]){{file.data, i % 2 ? "青松 v 白杨, 4, *" : "Ann v Bo, 4, *"}}, 1);
        text_free(&file);
    }
    static const char *const cases[][2] = {
        {"1. 兵七进一 …………\n\n炮二平五更常见。\n\n1. ………… 卒７进１\n红方：正着。\n和棋，也可接受。\n2. "
         "马八进七",
         " v , 3, *"},
        {"1. 兵七进一 * 卒７进１ ①\n2. 马八进七 B 马８进７ *\n3. 车九进一 红方出车，形势占优。", " v , 5, *"},
        {TWO_ROUNDS "以下从略。\n黑胜", " v , 4, black"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
}

static void a_mistyped_move_is_never_taken_for_a_remark(void **state)
{
    (void)state;
    static const char *const slips[] = {
        "车九近一",     "居九进一", "车九进", "车九", "车",    "车久近一",  "车九进一一", "车九进一吃",
        "车九近一红胜", "a0a",      "a0j1",   "R9+",  "R9+11", "3车九近一", "3)车九近一", "红方：车九进一"};
    static const char *const forms[][2] = {
        {TWO_ROUNDS, "\n棋谱由某网生成"}, {TWO_ROUNDS "3. ", ""},        {ONE_ROUND "2. 马八进七 ", "\n红胜"},
        {TWO_ROUNDS "好棋。\n", ""},      {TWO_ROUNDS, "\n4. 车一进一"}, {HEADINGS "1. ", "\n2. 车一进一"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        for (size_t form = 0; form < COUNT_OF(forms); form++) {
            struct text file = {0};
            text_format(&file, "%s%s%s", forms[form][0], slips[i], forms[form][1]);
            if (!strstr(read_text(file.data), "refused: game 1, line"))
                fail_msg("%s\nwas read as %s", file.data, read_text(file.data));
            text_free(&file);
        }
    }
    static const char *const cases[][2] = {
        {TWO_ROUNDS "3. 居酒近衣", "line 3: move 3 of red (ply 5), \"居酒近衣\""},
        {TWO_ROUNDS "好棋。\n3. 居酒近衣", "line 4: move 3 of red (ply 5), \"居酒近衣\""},
        {"1. 兵七进一 足期近衣", "\"足期近衣\": this is no move"},
        {"1. 兵七进一\n足期近衣\n2. 马八进七", "\"足期近衣\": this is no move"},
        {"1. 兵七近一\n2. 马八进七", "\"兵七近一\": this is no move"},
        {ANN_BO ONE_ROUND "a remark\n2. 马八进七", "put remarks in { }"},
        {"兵七近一\n卒７进１", "\"兵七近一\": this is no move"},
        {TWO_ROUNDS "变着\n2. 炮二平五", "\"炮二平五\": its number is not the one that is due"},
        {HEADINGS "开局：1. 兵七进一 卒７进１\n2. 马八进七", "line 3"},
        {ANN_BO "1. c3c4\nhhgg\n1-0", "\"hhgg\": this is no move"},
        {"1. c3c4 -- 2. g3g4", "\"--\": this is no move"},
    };
    assert_each_is_refused(cases, COUNT_OF(cases));
}

/* To pass over such a line would be to search the rest of the file again at the next. */
static void a_bracket_after_a_number_is_passed_once(void **state)
{
    (void)state;
    static const char *const lines[] = {"1 {\n", "1 (\n", "1 /*\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct text file = {0};
        while (file.length < 4096)
            text_add(&file, lines[i]);
        assert_contains(read_text(file.data), "line 1: ");
        assert_contains(read_text(file.data), "never closed");
        text_free(&file);
    }
}

static void evaluation_signs_are_skipped(void **state)
{
    (void)state;
    static const char *const signs[] = {"+=", "=+", "+-", "-+",  "+/-", "-/+", "+/=", "=/+",  "=",   "+--",
                                        "±",  "∓",  "⩲",  "⩱",   "∞",   "=/∞", "+−",  "＋＝", "!!",  "?!",
                                        "‼",  "⁉",  "□",  "$14", "N",   "~",   "→",   "++",   "(+=)"};
    static const char *const moves[][2] = {
        {"1. c3c4", "g6g5"}, {"1. P7+1", "P7+1"}, {"1. 兵七进一", "卒７进１"}};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        for (size_t j = 0; j < COUNT_OF(moves); j++) {
            struct text file = {0};
            text_format(&file, "%s%s %s %s 0-1", moves[j][0], signs[i], moves[j][1], signs[i]);
            assert_string_equal(read_text(file.data), " v , 2, black");
            text_free(&file);
        }
    }
    assert_string_equal(read_text("1. 兵七进一 均势 卒７进１ 黑方稍优 2. 马八进七 红优 0-1"),
                        " v , 3, black");
    assert_string_equal(read_text("[FEN \"3k5/9/9/9/4C4/9/9/4C4/9/4K4 w\"] 1. += +C=1"),
                        " v , 1, *, from 3k5/9/9/9/4C4/9/9/4C4/9/4K4 w");
}

static void a_contradicted_result_is_reported(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"\n[Result \"1-0\"]\n1. c3c4\n0-1",
         " v , 1, black (game 1, line 2: the result is given as a win for red, but on "
         "line 4 as a win for black, which was taken; correct one of them)"},
        {"结果：和棋\n1. 兵七进一 红胜",
         " v , 1, red (game 1, line 1: the result is given as a draw, but on line 2 as a "
         "win for red, which was taken; correct one of them)"},
        {"[Result \"0-1\"][FEN \"" ENDGAME " w\"] 1. a1d1",
         " v , 1, black, from " ENDGAME
         " w (game 1, line 1: the result is given as a win for black, but the moves end "
         "in a win for red; the given result was kept, so check that it is right)"},
        {"结果：青松赢了\n1. 兵七进一",
         " v , 1, * (game 1, line 1: the result \"青松赢了\" is not understood, and was "
         "left out; write one like 1-0, 0-1, 1/2-1/2)"},
        {"[Result \"1-0\"] 1. c3c4 *\n[Result \"*\"] 1. c3c4 0-1", " v , 1, red |  v , 1, black"},
    };
    assert_each_reads(cases, COUNT_OF(cases));
}

static void a_format_that_is_not_read_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"XQ\x12\xB1\x7F", "the XQF format"},    {"CCBridge Record", "the CBR format"},
        {"CCBridgeLibrary", "the CBL format"},   {"PK\3\4", "ZIP, DOCX"},
        {"\1\x99", "not a record in text form"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char bytes[64] = "";
        memcpy(bytes, cases[i][0], strlen(cases[i][0]));
        assert_contains(read_file((struct record_file){bytes, sizeof bytes}), cases[i][1]);
    }
    assert_contains(read_text("[DhtmlXQ]\n[DhtmlXQ_red]\xFF[/DhtmlXQ_red]\n[/DhtmlXQ]"),
                    "DhtmlXQ (UBB) format");
    assert_contains(read_text(HEADINGS "[DhtmlXQ]\n[DhtmlXQ_movelist]2625[/DhtmlXQ_movelist]"),
                    "DhtmlXQ (UBB) format");
    assert_contains(read_text("[DhtmlXQ_comment1]\n兵七进一\n[/DhtmlXQ_comment1]"), "DhtmlXQ (UBB) format");
    static const char with_zero[] = ANN_BO "\0" ONE_ROUND;
    assert_contains(read_file((struct record_file){with_zero, sizeof with_zero - 1}),
                    "line 3 holds a zero byte");
    assert_contains(read_text("<?xml version=\"1.0\"?>\n<ChineseChessRecord>"), "save or export it as PGN");
    assert_string_equal(read_text("XQ\n1. c3c4 {from [DhtmlXQ]}"), " v , 1, *");
}

static void a_file_that_the_first_release_stored_can_be_read_as_it_was(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {ANN_BO "[Result \"0-1\"]\n\n" CY_DI "1. c3c4", "Cy v Di, 1, black"},
        {ANN_BO "1. c3c4 {quiet\n\n" CY_DI "1. g3g4 {also} c6c5", "Ann v Bo, 2, *"},
        {HEADINGS "FEN：" ENDGAME " w\n" ONE_ROUND, " v , 2, *"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            read_file((struct record_file){cases[i][0], strlen(cases[i][0]), .lenient = true}), cases[i][1]);
}

static void epd_operations_are_no_part_of_a_position(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {ENDGAME " w - -", " bm a1d1; id \"one\";"},
        {ENDGAME " b - - 3 9", "\tc0 \"a;b\""},
        {ENDGAME " w", "; remark"},
        {"A..../...../...../...../....a r", " id 7;"},
        {ENDGAME " w - - 0 1 moves a1a2", ""},
        {ENDGAME " w - - 0 1 Moves a1a2", ""},
        {ENDGAME " w MOVE a1a2", ""},
        {ENDGAME " w - - 0 1 a1a2", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text line = {0};
        text_format(&line, "%s%s", cases[i][0], cases[i][1]);
        assert_int_equal(record_position_length(line.data), strlen(cases[i][0]));
        text_free(&line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_carries_from_one_game_to_the_next),
        cmocka_unit_test(a_repeated_field_does_not_split_a_game),
        cmocka_unit_test(a_field_between_two_games_goes_to_its_own),
        cmocka_unit_test(only_a_result_after_the_last_move_ends_a_game),
        cmocka_unit_test(what_could_be_read_in_two_ways_gets_a_warning),
        cmocka_unit_test(a_bracket_after_a_number_is_passed_once),
        cmocka_unit_test(what_runs_into_the_next_game_is_refused_where_it_opens),
        cmocka_unit_test(a_comment_may_quote_tags_and_moves),
        cmocka_unit_test(a_text_export_keeps_its_players_result_and_start),
        cmocka_unit_test(remarks_and_footers_are_no_moves),
        cmocka_unit_test(a_mistyped_move_is_never_taken_for_a_remark),
        cmocka_unit_test(evaluation_signs_are_skipped),
        cmocka_unit_test(a_contradicted_result_is_reported),
        cmocka_unit_test(a_format_that_is_not_read_is_named),
        cmocka_unit_test(a_file_that_the_first_release_stored_can_be_read_as_it_was),
        cmocka_unit_test(epd_operations_are_no_part_of_a_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
