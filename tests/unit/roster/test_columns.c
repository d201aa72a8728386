/* Which sheet, row and columns of a roster are read: guessed, or chosen by the organiser. */
#include "tests/unit/unit.h"

#include <stdio.h>
#include <string.h>

#include "common/text/alloc.h"
#include "tests/unit/roster/read_as.h"

#define CHOICES(...) ((struct roster_choices){__VA_ARGS__})
#define NAME .columns[ROSTER_NAME]
#define SCHOOL .columns[ROSTER_SCHOOL]
#define SEED .columns[ROSTER_SEED]
#define SUFFIX .columns[ROSTER_SUFFIX]

static void check(const char *text, struct roster_choices choices, const char *teams, const char *remark)
{
    check_chosen(text, strlen(text), choices, (struct expected){teams, remark});
}

static void a_surveys_questions_are_headings(void **state)
{
    (void)state;
    static const char *const questions[][2] = {
        {"3、你们的队名：", "4、你来自哪所学校？"},
        {"请输入参赛队伍名称（必填）", "请选择您所在的高校"},
        {"第1题：你的队伍叫什么名字？", "第2题：贵校名称"},
        {"Q1_队名", "Q2 学校"},
        {"【必填】队名是什么", "您就读于哪所大学"},
        {"\"队伍名称\n不超过十个汉字\"", "学校名称？请填写学校的全称"},
        {"What's the name of your team?", "Which school are you from?"},
        {"一、你们队叫什么名字？", "2 队长所在学校"},
        {"组名，不超过10字", "What school do you go to?"},
        {"Your team", "School / Institution"},
        {"1. Please enter your team name *", "2) Your university"},
    };
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        char text[512];
        snprintf(text, sizeof text, "提交时间,Name,您的姓名,%s,队员的学校,%s\n5/1,Ann,安,甲,Vale,Hill\n",
                 questions[i][0], questions[i][1]);
        check_remark(text, "甲|Hill|0;", "");
    }
}

static void a_team_named_like_a_question_is_no_heading(void **state)
{
    (void)state;
    check_text("Alpha\n我们的队名\n队名是什么\nYour Team\n",
               "Alpha||0;我们的队名||0;队名是什么||0;Your Team||0;");
    check_text("Team A\nTeam B\n", "Team A||0;Team B||0;");
    check_text("English Team\nThe A Team\n", "English Team||0;The A Team||0;");
    check_text("team,school\nTeam A,School A\nYour Team,My School\n",
               "Team A|School A|0;Your Team|My School|0;");
    check("Hill,Alpha\nVale,队名是什么\n", CHOICES(NAME = "B"), "Alpha||0;队名是什么||0;", NULL);
    check_text("队名,学校,电话\n队名是什么,Hill,1\n", "队名是什么|Hill|0;");
}

static void of_two_languages_chinese_is_read_with_a_note(void **state)
{
    (void)state;
    static const char *const pairs[] = {
        "队名（英文）,队名（中文）",
        "英文队名,中文队名",
        "Team Name,队名",
        "Team Name(英文),队名",
        "队伍英文名,队伍中文名",
        "team_name_en,team_name_zh",
        "英文队名,队伍",
        "Name (English),Name (Chinese)",
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s\nHeron,苍鹭\n", pairs[i]);
        check_remark(text, "苍鹭||0;", "the team names are in two languages: column B");
    }
    check_remark("中文队名,英文队名\n苍鹭,Heron\n,Visitors\n", "苍鹭||0;Visitors||0;",
                 "from the other language (rows: 1; the first is row 3)");
    check_text("中文队名,英文队名\n无,Owl\n(空),Bat\n", "Owl||0;Bat||0;");
    check_text("Name,队名（中文）,学校\nAnn,,Hill\n", "!row 2: the team's name is missing");
    check("中文队名,英文队名\n苍鹭,Heron\n", CHOICES(NAME = "英文队名"), "Heron||0;", "");
}

static void two_rows_of_headings_are_read_as_one(void **state)
{
    (void)state;
    check_remark("队名,,学校\n英文,中文,\nHeron,苍鹭,Hill\n", "苍鹭|Hill|0;", "two languages: column B");
    check_text("学校,参赛队伍,\n,编号,队名\nHill,1,Ant\n学校,参赛队伍,\n,编号,队名\nVale,2,Bee\n",
               "Ant|Hill|0;Bee|Vale|0;");
    check_text("学校,报名信息,\n,队名,电话\nHill,Ant,555\n", "Ant|Hill|0;");
    check_workbook((struct workbook_parts){{ROW(TEXT("About") TEXT("Entry")) ROW(TEXT("school") TEXT("team"))
                                                ROW(TEXT("Hill") TEXT("Ant")) "<mergeCell ref='B1:C1'/>"}},
                   "Ant|Hill|0;");
}

static void people_are_teams_only_where_nothing_speaks_of_teams(void **state)
{
    (void)state;
    check_remark("一班名单\n学号,姓名,班级\n01,甲,1\n02,乙,1\n", "甲||0;乙||0;",
                 "each person under \"姓名\"");
    check_text("姓名,甲\n队名,学校,姓名\nA,Hill,乙\n", "A|Hill|0;");
    check_text("名称,请问你们的队伍是？\n甲,A\n", "A||0;");
    check_remark("Name,How shall we list the team?\nAnn,A\n", "Ann||0;", "Warning: the names were read from");
    check_text("姓名 Name,队伍 Team\n甲,A\n", "A||0;");
    check_text("我队大名,姓名,学校\nA,甲,Hill\n", "!no column of team names");
}

static void a_hidden_column_is_read_only_if_chosen(void **state)
{
    (void)state;
    struct workbook_parts parts = {
        {"<cols><col min='1' max='1' hidden='1'/><col min='3' max='3' hidden='1'/></cols>" ROW(
            TEXT("队名") TEXT("team") TEXT("seed")) ROW(TEXT("Was") TEXT("Is") TEXT("4"))}};
    check_workbook_chosen(parts, CHOICES(0), (struct expected){"Is||0;", "column C (\"seed\") was left out"});
    check_workbook_chosen(parts, CHOICES(NAME = "A", SEED = "seed"), (struct expected){"Was||4;", ""});
}

static void columns_are_chosen_by_heading_or_letter(void **state)
{
    (void)state;
    const char *text = "Entries\nVerein;Mannschaft;C++;B;学校\nHill;Ant;2;b;山\nVale;Bee;1;c;谷\n";
    check(text, CHOICES(NAME = " MANNSCHAFT", SCHOOL = "verein", SEED = "C++"), "Bee|Vale|1;Ant|Hill|2;",
          NULL);
    check(text, CHOICES(NAME = "Verein+Mannschaft"), "Hill Ant|山|0;Vale Bee|谷|0;", NULL);
    check(text, CHOICES(NAME = "B", SCHOOL = ""), "b||0;c||0;", NULL);
    check(text, CHOICES(NAME = "B:B＋a"), "Ant Hill|山|0;Bee Vale|谷|0;", NULL);
    check(text, CHOICES(NAME = "Equipe"), "!there is no column \"Equipe\"", NULL);
    check(text, CHOICES(NAME = "F"), "!there is no column \"F\"", NULL);
    check(text, CHOICES(NAME = "A+A+A+A+A"), "!up to 4", NULL);
    check(text, CHOICES(NAME = ""), "!no column of team names", NULL);
    check("团队,队伍\nAnn,Ant\n", CHOICES(NAME = "队伍"), "Ant||0;", "");
    check("姓名,姓名\n甲,乙\n", CHOICES(NAME = "姓名"), "!more than one column", NULL);
    const char *merged = ROW(TEXT("school") TEXT("no")) ROW(TEXT("Hill") TEXT("1"))
        ROW("<c/>" TEXT("2")) "<mergeCell ref='A2:A3'/>";
    check_workbook_chosen((struct workbook_parts){{merged}}, CHOICES(NAME = "school+no"),
                          (struct expected){"Hill 1|Hill|0;Hill 2|Hill|0;"});
    check("学号,姓名\n007,甲\n学号,姓名\n008,甲\n", CHOICES(NAME = "学号+姓名"), "007 甲||0;008 甲||0;",
          "repeats");
}

static void a_list_may_have_no_headings_or_unknown_ones(void **state)
{
    (void)state;
    check("Hill\tAnt\tAnn,Bob\nVale\tBee\tCy,Di\n", CHOICES(NAME = "B", SCHOOL = "A"),
          "Ant|Hill|0;Bee|Vale|0;", "no headings, so row 1 was read as a team");
    check("Ant,Ann,队长\nBee,Bob,队员\n", CHOICES(NAME = "A"), "Ant||0;Bee||0;", NULL);
    check("x,y\nAnt,Hill\n", CHOICES(NAME = "A", .heading_row_given = true, .heading_row = 1), "Ant||0;", "");
    check("队名,Hill\nAnt,Vale\n", CHOICES(NAME = "A", .heading_row_given = true), "队名||0;Ant||0;", NULL);
    check("Team Rocket list\nAnt\n", CHOICES(.heading_row_given = true), "Team Rocket list||0;Ant||0;", NULL);
    check("name\nAnt\n", CHOICES(.heading_row_given = true, .heading_row = 7), "!row 7 is empty", NULL);
}

static void a_refusal_says_what_there_is_to_choose(void **state)
{
    (void)state;
    struct roster roster;
    struct problem problem;
    const char *text = "Entries\nHill,,Ant\nVale,,Bee\n";
    assert_false(roster_read(text, strlen(text), &CHOICES(0), &roster, &problem));
    assert_int_equal(roster.column_count, 2);
    assert_string_equal(roster.columns[1].letters, "C");
    assert_string_equal(roster.columns[1].example, "Ant");
    roster_free(&roster);

    text = "学号,姓名,学校,电话\n01,甲,Hill,555\n02,甲,Hill,556\n";
    assert_false(roster_read(text, strlen(text), &CHOICES(0), &roster, &problem));
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(roster.columns[i].tells_apart, i == 0);
        assert_string_equal(roster.columns[i].example, "");
    }
    roster_free(&roster);
}

static void teams_of_one_name_are_told_apart_when_asked(void **state)
{
    (void)state;
    check("队名,学校\n苍鹭,山大\nAnt,Hill\nBee,Hill\n苍鹭,谷大\nant,Vale\n", CHOICES(SUFFIX = "school"),
          "苍鹭（山大）|山大|0;Ant (Hill)|Hill|0;Bee|Hill|0;苍鹭（谷大）|谷大|0;ant (Vale)|Vale|0;",
          "row 6 shares");
    check("学号,姓名\n007,甲\n008,甲\n009,乙\n", CHOICES(SUFFIX = "学号"), "甲（007）||0;甲（008）||0;乙||0;",
          NULL);
    check("name,school\nAnt,Hill\nAnt,Hill\n", CHOICES(SUFFIX = "school"), "Ant|Hill|0;", "copy of row 2");
    check("name,school,captain\nAnt,Hill,Ann\nAnt,Hill,Bob\n", CHOICES(SUFFIX = "school"),
          "!row 3: \"Ant\" (Hill) is already on row 2", NULL);
    check("name,school\nAnt (Hill),\nAnt,Hill\nAnt,Vale\n", CHOICES(SUFFIX = "B"), "!is already on row 2",
          NULL);
    check("name\nAnt\n", CHOICES(SUFFIX = "school"), "!there is no column \"school\"", NULL);
    const char *merged = ROW(TEXT("name") TEXT("school")) ROW(TEXT("A") TEXT("X")) ROW(TEXT("Z"))
        ROW(TEXT("B") TEXT("Y")) ROW(TEXT("Z")) "<mergeCell ref='B2:B3'/><mergeCell ref='B4:B5'/>";
    check_workbook_chosen((struct workbook_parts){{merged}}, CHOICES(SUFFIX = "school"),
                          (struct expected){"A|X|0;Z (X)|X|0;B|Y|0;Z (Y)|Y|0;"});
}

static void a_sheet_is_chosen_by_name_or_by_its_headings(void **state)
{
    (void)state;
    const char *people = ROW(TEXT("学号") TEXT("姓名")) ROW(TEXT("01") TEXT("甲"));
    const char *ants = ROW(TEXT("team")) ROW(TEXT("Ant")), *bees = ROW(TEXT("team")) ROW(TEXT("Bee"));
    struct workbook_parts three = {{ants, people, bees}};
    check_workbook(three, "!sheets \"S1\" and \"S3\"");
    check_workbook_chosen(three, CHOICES(.sheet = "s3"), (struct expected){"Bee||0;", ""});
    check_workbook_chosen(three, CHOICES(NAME = "学号+姓名"), (struct expected){"01 甲||0;"});
    check_workbook_chosen(three, CHOICES(.sheet = "S4"), (struct expected){"!no sheet \"S4\""});
    three.first_is_hidden = true;
    check_workbook(three, "Bee||0;");
    check_workbook_chosen(three, CHOICES(.sheet = "S1"), (struct expected){"!no sheet \"S1\" is visible"});
    check_workbook((struct workbook_parts){{ROW(TEXT("Read me")), people}}, "!sheets \"S1\" and \"S2\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_surveys_questions_are_headings),
        cmocka_unit_test(a_team_named_like_a_question_is_no_heading),
        cmocka_unit_test(of_two_languages_chinese_is_read_with_a_note),
        cmocka_unit_test(two_rows_of_headings_are_read_as_one),
        cmocka_unit_test(people_are_teams_only_where_nothing_speaks_of_teams),
        cmocka_unit_test(a_hidden_column_is_read_only_if_chosen),
        cmocka_unit_test(columns_are_chosen_by_heading_or_letter),
        cmocka_unit_test(a_list_may_have_no_headings_or_unknown_ones),
        cmocka_unit_test(a_refusal_says_what_there_is_to_choose),
        cmocka_unit_test(teams_of_one_name_are_told_apart_when_asked),
        cmocka_unit_test(a_sheet_is_chosen_by_name_or_by_its_headings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
