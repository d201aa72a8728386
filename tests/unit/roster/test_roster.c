#include "tests/unit/unit.h"

#include <stdio.h>
#include <string.h>

#include "common/json/read.h"
#include "common/sheet/xlsx.h"
#include "common/text/alloc.h"
#include "server/files/roster/roster.h"
#include "tests/unit/roster/read_as.h"

#define HEADINGS ROW(TEXT("name") TEXT("school"))

static void check_reference(const char *name, const char *expected)
{
    char path[256];
    struct text file = {0};
    snprintf(path, sizeof path, "events/rosters/%s", name);
    read_reference(path, &file);
    check_bytes(file.data, file.length, expected);
    text_free(&file);
}

static void reference_rosters_give_the_expected_teams(void **state)
{
    (void)state;
    static const char *const files[] = {
        "clean.csv",           "utf8_bom_crlf.csv",   "gb18030.csv",
        "utf16_tab.txt",       "semicolon.csv",       "title_and_empty_rows.csv",
        "synonyms_1.csv",      "synonyms_2.csv",      "fullwidth_spaces.csv",
        "shared_strings.xlsx", "inline_strings.xlsx", "merged_title.xlsx"};
    struct text file = {0}, expected = {0};
    struct problem problem;
    read_reference("events/rosters/expected.json", &file);
    cJSON *json = json_parse(file.data, file.length, &problem);
    for (const cJSON *team = json_member(json, "teams")->child; team; team = team->next)
        text_format(&expected, "%s|%s|%d;", json_get_string(team, "name"), json_get_string(team, "school"),
                    (int)json_get_whole(team, "seed"));
    for (size_t i = 0; i < COUNT_OF(files); i++)
        check_reference(files[i], text_string(&expected));
    cJSON_Delete(json);
    text_free(&file);
    text_free(&expected);
}

static void reference_faults_are_refused(void **state)
{
    (void)state;
    struct text list = {0};
    read_reference("events/rosters/refused.tsv", &list);
    int count = 0;
    for (char *cursor = list.data, *fields[2]; next_row(&cursor, fields, 2) == 2; count++) {
        char expected[128];
        snprintf(expected, sizeof expected, "!%s", fields[1]);
        check_reference(fields[0], expected);
    }
    assert_true(count >= 3);
    text_free(&list);
}

static void every_ordinary_form_gives_the_same_teams(void **state)
{
    (void)state;
    static const char *const forms[] = {
        "name,school,seed\n甲,North,1\nB,South,2",
        "Seed\tTEAM_NAME\tUniversity\r2\tB\tSouth\r1\t甲\tNorth\r",
        "sep=;\r\nname;school;seed\r\n甲;North;1,0\r\nB;South;2.00\r\n\x1A",
        "队名，学校，种子\n甲，North，１\nB，South，2号种子\n",
        "队名；学校；种子\n甲；North；１\nB；South；2号种子\n",
        "Teams,,\nDate:,2026,\n\n name , school , seed \n \"甲\" ,North,#1\n=\"B\",South,2E+00,,\n",
        "1、队伍名称（必填）*,\"学校\nSchool\",学院,种子\n甲,North,x,1\nB,South,y,2\n",
        "序号,队名,学校,种子\n7,甲,North,1\n8,B,South,2\n9,,,3\n合计,2,,\n",
        "name,school,seed\n甲,North,1\nname,school,seed\nseed,name,school\n2,B,South\n备注：周五截止\n",
        "name,team name,school,seed\nAnn,甲,North,1\nBob,,,\nCy,B,South,2\n,共2支队伍,,\n",
        "队名,团队名称,学校,种子\n甲,甲,North,1\nB,,South,2\nTotal,,2,\n",
        "name,school,seed\n（必填）,全称,\n,,-\n甲,North,1\nB,South,2\n",
        "序号,队名,学校,种子\n示例,某队,某校,1\n1,甲,North,1\n2,B,South,2\n3,(空),(跳过),(空)\n班主任：,王\n",
        "```\nname|school|seed\n甲|North|1\nB|South|2\n```\n",
        "\xB6\xD3\xC3\xFB,school,seed\n\xBC\xD7,North,1\nB,South,2\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        check_text(forms[i], "甲|North|1;B|South|2;");
}

static void names_are_kept_as_typed(void **state)
{
    (void)state;
    check_text("name\tschool\n\"A\" Team\tX\n5\" Disk\tY\n", "\"A\" Team|X|0;5\" Disk|Y|0;");
    check_text("name,school\nTotal,X\nTeam,Y\n'=1,Z\n", "Total|X|0;Team|Y|0;=1|Z|0;");
    check_text("name,school\n'＝1,'＠Z\n'Tis,Y\n", "＝1|＠Z|0;'Tis|Y|0;");
    check_text("name,seed\nTotal,1\n共同进步,2\n", "Total||1;共同进步||2;");
    check_text("Zed\n007\nAlpha\n", "Zed||0;007||0;Alpha||0;");
    check_text("Teams\nname\nA;B\n", "A;B||0;");
}

static void seeds_make_the_order_of_rows_irrelevant(void **state)
{
    (void)state;
    check_text("name,seed\nz,\nB,10\na,-\nC,9\n", "C||9;B||10;a||0;z||0;");
    check_text("name,seed\nC,9\na,无\nz,0\nB,10\n", "C||9;B||10;a||0;z||0;");
}

static void doubt_is_refused_with_its_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"name\nAb\n\nａＢ\n", "!row 4: \"ａＢ\" is already on row 2"},
        {"name,seed\nA,1\nB,1\n", "!row 3: seed 1 is already on row 2"},
        {"name,seed\nA,1.5\n", "!row 2: the seed \"1.5\""},
        {"name,seed\nA,\"1,000\"\n", "!row 2: the seed"},
        {"name,seed\nA,0x10\n", "!row 2: the seed"},
        {"name,school\nA,B,C\n", "!row 2: it has more cells"},
        {"name,school\nA;X\n", "!row 2: its cells are not separated"},
        {"name,school\n\"A,X\nB,Y\n", "!row 2: a quotation mark"},
        {"name,school\n,X\n", "!row 2: the team's name is missing"},
        {"name,school\nA,#N/A\n", "!row 2: cell B2 holds the error #N/A"},
        {"name,school\nA,X\nB,Y\n\nPrinted on Friday\n", "!row 5: \"Printed on Friday\" stands alone"},
        {"A,1\nname,seed\nB,2\n", "!row 1: it looks like a team"},
        {"团队,队伍\nAnn,A\n", "!columns A (\"团队\") and B (\"队伍\")"},
        {"A,X\nB,Y\n", "!no column of team names"},
        {"A;X\nB;Y\n", "!no column of team names"},
        {"参赛名单\nA\nB\n", "!no column of team names"},
        {"队伍ID,姓名\n1,Ann\n", "!no column of team names"},
        {"name,school\n", "!no teams"},
        {"", "!no teams"},
        {"<html><table>", "!web page"},
        {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "!.xls"},
        {"PK\3\4", "!damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_text(cases[i][0], cases[i][1]);
    static const char encrypted[] = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
                                    "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
    check_bytes(encrypted, sizeof encrypted, "!encrypted");
}

static void every_fault_is_told_at_once_in_the_order_of_rows(void **state)
{
    (void)state;
    const char *text = "school,name,seed\nHill,Zebra,1\nVale,Ant,2\nLake,zebra,x\n\"Bay,Cat,\n,,\nPort,,\n"
                       "Vale,Ant,1\nHill,Dog,,surplus\nHill,Eel,\n";
    static const char *const faults[] = {
        "row 4: the seed \"x\"",
        "row 4: \"zebra\" (Lake) is already on row 2 (Hill)",
        "row 5: a quotation mark",
        "row 7: the team's name is missing",
        "row 8: \"Ant\" (Vale) is already on row 3 (Vale)",
        "row 8: seed 1 is already on row 2",
        "row 9: it has more cells",
    };
    struct roster roster;
    struct problem problem;
    assert_false(roster_read(text, strlen(text), &(struct roster_choices){0}, &roster, &problem));
    assert_int_equal(roster.faults.count, COUNT_OF(faults));
    const char *rest = problem.sentence.text;
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_contains(roster.faults.items[i].sentence.text, faults[i]);
        assert_contains(rest, faults[i]);
        rest = strstr(rest, faults[i]);
    }
    assert_string_equal(problem.sentence.id, roster.faults.items[0].sentence.id);
    roster_free(&roster);
}

static void of_very_many_faults_the_first_are_listed_and_the_rest_counted(void **state)
{
    (void)state;
    struct text text = {0};
    text_add(&text, "name,seed\nTwin,\nTwin,\n");
    for (int i = 0; i < MOST_REMARKS + 9; i++)
        text_format(&text, "T%d,x\n", i);
    struct roster roster;
    struct problem problem;
    assert_false(roster_read(text.data, text.length, &(struct roster_choices){0}, &roster, &problem));
    assert_int_equal(roster.faults.count, MOST_REMARKS);
    assert_int_equal(roster.faults.unlisted, 10);
    for (size_t i = 0; i < MOST_REMARKS; i++)
        assert_int_equal(roster.faults.items[i].row, i + 3);
    assert_contains(problem.sentence.text, " | and 50");
    roster_free(&roster);
    text_free(&text);
}

static void the_lines_of_a_cell_are_joined(void **state)
{
    (void)state;
    check_remark("name,school\nA,X\n\"早睡\n早起\",\"江城工业\r\n 大学\"\n\"Deep \n\nBlue\",\"AI\n学院\"\n",
                 "A|X|0;早睡早起|江城工业大学|0;Deep Blue|AI学院|0;", "(rows: 2; the first is row 3)");
    check_workbook((struct workbook_parts){{ROW(TEXT("name")) ROW(TEXT("One_x000D_\nTwo\tThree"))}},
                   "One Two Three||0;");
    check_remark("name,members\nA,\"Ann\nBob\"\n", "A||0;", "");
}

static void a_name_that_looks_garbled_is_kept_with_a_warning(void **state)
{
    (void)state;
    static const char *const names[] = {"手持锟斤拷", "A\xEF\xBF\xBD", "CafÃ©", "???", "2.02132E+12"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char text[64], teams[64];
        snprintf(text, sizeof text, "name\n%s\n", names[i]);
        snprintf(teams, sizeof teams, "%s||0;", names[i]);
        check_remark(text, teams, "Warning: row 2: the team's name");
    }
    check_remark("name,school\nA,????\n", "A|????|0;", "Warning: row 2: the school");
    check_remark("name\nCafé Été\nWhy?\n1.5E\n", "Café Été||0;Why?||0;1.5E||0;", "");
}

static void a_formula_of_an_empty_cell_is_empty(void **state)
{
    (void)state;
#define ZERO(place) "<c><f>Entries!" place "</f><v>0</v></c>"
    const char *sheet = HEADINGS ROW(TEXT("A") ZERO("B2")) ROW(ZERO("A3") ZERO("B3")) ROW("<c><v>0</v></c>");
    check_workbook_chosen((struct workbook_parts){{sheet}}, (struct roster_choices){0},
                          (struct expected){"A||0;0||0;", "read as empty (rows: 1; the first is row 2)"});
    check_workbook((struct workbook_parts){{HEADINGS ROW(ZERO("A2") TEXT("X"))}}, "!name is missing");
}

static void columns_and_omissions_are_told_without_private_cells(void **state)
{
    (void)state;
    const char *text = "Spring Cup,\n\nphone,Team\n555-0100,A\n555-0101,\n";
    struct roster roster;
    struct problem problem;
    assert_true(roster_read(text, strlen(text), &(struct roster_choices){0}, &roster, &problem));
    assert_string_equal(roster.format, "UTF-8");
    assert_int_equal(roster.teams[0].row, 4);
    assert_int_equal(roster.column_count, 2);
    assert_string_equal(roster.columns[0].heading, "phone");
    assert_int_equal(roster.columns[0].use, ROSTER_IGNORED);
    assert_string_equal(roster.columns[1].letters, "B");
    assert_int_equal(roster.columns[1].use, ROSTER_NAME);
    assert_int_equal(roster.notes.count, 2);
    assert_string_equal(roster.notes.items[1].sentence.text, "row 5 was left out: it has no team name");
    assert_null(memmem(&roster, sizeof roster, "555-", 4));
    roster_free(&roster);
}

#define ONE_TEAM HEADINGS ROW(TEXT("A") TEXT("X"))
#define STYLES                                                                                               \
    "<numFmt numFmtId='164' formatCode='000'/><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"              \
    "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs>"

static void cells_are_read_as_a_spreadsheet_shows_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {HEADINGS ROW("<c t='s'><v>0</v></c><c t='s'><v>1</v></c>"), "東京_x0041_||0;"},
        {HEADINGS ROW("<c s='1'><v>7</v></c>") ROW("<c><v>1.1000000000000001</v></c>"), "007||0;1.1||0;"},
        {HEADINGS ROW("<x:c t='str'><x:f>Z1</x:f><x:v>_xD842__xDFB7_</x:v></x:c>"), "𠮷||0;"},
        {HEADINGS ROW("<c t='b'><v>1</v></c><c t='str'><f>Z1</f><v/></c>"), "TRUE||0;"},
        {ONE_TEAM ROW(TEXT("B")) "<mergeCell ref='B2:B3'/>", "A|X|0;B|X|0;"},
        {ONE_TEAM ROW("<c/>" TEXT("Y")) "<mergeCell ref='A2:A3'/>", "A|X|0;"},
        {ONE_TEAM ROW(TEXT("Second group")) "<mergeCell ref='A3:B3'/>", "A|X|0;"},
        {HEADINGS ROW("<c s='2'><v>46082</v></c>"), "!row 2: cell A2 holds the date 2026-03-01"},
        {ROW(TEXT("name") TEXT("seed")) ROW(TEXT("A") "<c s='2'><v>3</v></c>"), "!cell B2 holds the date"},
        {HEADINGS ROW(TEXT("A") "<c t='e'><v>#GETTING_DATA</v></c>"), "!cell B2 holds the error"},
        {HEADINGS ROW("<c><v>1.10101200603071E+17</v></c>"), "!cell A2 holds a formatted or rounded number"},
        {HEADINGS ROW("<c><f>Z1</f><v/></c>"), "!row 2: column A holds a formula"},
        {ONE_TEAM "<row r='9' hidden='1'>" TEXT("B") "</row>", "!sheet \"S1\", row 9: the row is hidden"},
        {HEADINGS ROW(TEXT("A_x0000_B")), "!control character"},
        {HEADINGS ROW("<c t='s'><v>2</v></c>"), "!damaged"},
        {HEADINGS "<row>", "!damaged"},
        {TEXT("A"), "!in no row"},
        {ONE_TEAM "<row r='1'>" TEXT("B") "</row>", "!out of order"},
    };
    const char *strings =
        "<si><r><t>東</t></r><r><rPr/><t>京_x005F_x0041_</t></r><rPh><t>とう</t></rPh></si><si/>";
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_workbook((struct workbook_parts){{cases[i][0]}, strings, STYLES}, cases[i][1]);
}

static void the_one_sheet_with_teams_is_read(void **state)
{
    (void)state;
    check_workbook((struct workbook_parts){{ROW(TEXT("Read me")), ONE_TEAM, HEADINGS}}, "A|X|0;");
    check_workbook((struct workbook_parts){{"", ROW(TEXT("A"))}}, "A||0;");
    check_workbook((struct workbook_parts){{HEADINGS ROW(TEXT("Old")), ONE_TEAM}, .first_is_hidden = true},
                   "A|X|0;");
    check_workbook((struct workbook_parts){{ONE_TEAM, ONE_TEAM}}, "!sheets \"S1\" and \"S2\"");
    check_workbook((struct workbook_parts){{ONE_TEAM}, .password = "secret"}, "!encrypted");
    check_workbook((struct workbook_parts){{NULL}}, "!no xlsx workbook");
}

static void sizes_are_bounded(void **state)
{
    (void)state;
    struct text big = {0};
    text_format(&big, "%*s", XLSX_MAX_UNPACKED, "");
    check_workbook((struct workbook_parts){{big.data}}, "!unpacks to more than");
    check_bytes(big.data, ROSTER_MAX_BYTES + 1, "!larger than");
    text_cut(&big, 0);
    for (int i = 0; i < 100; i++)
        text_add(&big, "<a>");
    check_workbook((struct workbook_parts){{big.data}}, "!nested too deeply");
    text_cut(&big, 0);
    for (int i = 0; i <= ROSTER_MAX_TEAMS; i++)
        text_format(&big, "%d\n", i);
    check_text(big.data, "!row 10001: there are more than");
    text_free(&big);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reference_rosters_give_the_expected_teams),
        cmocka_unit_test(reference_faults_are_refused),
        cmocka_unit_test(every_ordinary_form_gives_the_same_teams),
        cmocka_unit_test(names_are_kept_as_typed),
        cmocka_unit_test(seeds_make_the_order_of_rows_irrelevant),
        cmocka_unit_test(doubt_is_refused_with_its_place),
        cmocka_unit_test(every_fault_is_told_at_once_in_the_order_of_rows),
        cmocka_unit_test(of_very_many_faults_the_first_are_listed_and_the_rest_counted),
        cmocka_unit_test(the_lines_of_a_cell_are_joined),
        cmocka_unit_test(a_name_that_looks_garbled_is_kept_with_a_warning),
        cmocka_unit_test(a_formula_of_an_empty_cell_is_empty),
        cmocka_unit_test(columns_and_omissions_are_told_without_private_cells),
        cmocka_unit_test(cells_are_read_as_a_spreadsheet_shows_them),
        cmocka_unit_test(the_one_sheet_with_teams_is_read),
        cmocka_unit_test(sizes_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
