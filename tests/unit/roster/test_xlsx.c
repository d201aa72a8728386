#include "tests/unit/unit.h"

#include <stdio.h>

#include "common/sheet/xlsx.h"
#include "common/sheet/xlsx_numbers.h"
#include "tests/unit/roster/sheet_text.h"
#include "tests/unit/roster/workbook.h"

#define ZERO(formula) "<c><f>" formula "</f><v>0</v></c>"
#define LINK(id, kind, target)                                                                               \
    "<Relationship Id='" id "' Type='http://example.org/" kind "' Target='" target "'/>"

/* Frees the file. `expected` is what write_sheet gives, or "!" and a part of the refusal. */
static void check_file(struct text *file, const char *expected)
{
    struct text found = {0};
    struct problem problem;
    if (xlsx_read(file->data, file->length, write_sheet, &found, &problem))
        assert_string_equal(text_string(&found), expected);
    else if (*expected == '!')
        assert_contains(problem.sentence.text, expected + 1);
    else
        fail_msg("%s", problem.sentence.text);
    text_free(&found);
    text_free(file);
}

static void check_parts(struct workbook_parts parts, const char *expected)
{
    struct text file = {0};
    build_workbook(parts, &file);
    check_file(&file, expected);
}

static void check_sheet(const char *xml, const char *expected)
{
    check_parts((struct workbook_parts){{xml}}, expected);
}

static void check_archive(const char *const parts[], const char *expected)
{
    struct text file = {0};
    build_archive(parts, &file);
    check_file(&file, expected);
}

struct shown {
    double number;
    enum cell_kind kind;
    const char *text;
};

static void check_shown(const struct number_styles *styles, struct shown expected)
{
    char text[NUMBER_TEXT_SIZE];
    enum cell_kind kind = number_show(styles, 0, expected.number, text);
    assert_string_equal(text, expected.text);
    assert_int_equal(kind, expected.kind);
}

static void numbers_are_as_people_see_them_or_marked(void **state)
{
    (void)state;
    static const struct {
        const char *code;
        struct shown shown;
    } cases[] = {
        {"General", {2026010203, CELL_TEXT, "2026010203"}},
        {"General", {202601020304056, CELL_TEXT, "202601020304056"}},
        {"General", {110101200603071234.0, CELL_FORMATTED, "1.10101200603071E+17"}},
        {"0", {2026010203040567, CELL_FORMATTED, "2.02601020304057E+15"}},
        {"General", {-0.0, CELL_TEXT, "0"}},
        {"General;[Red]General", {-2.5, CELL_FORMATTED, "-2.5"}},
        {"G/通用格式", {1.5, CELL_TEXT, "1.5"}},
        {"", {7, CELL_TEXT, "7"}},
        {"@", {7, CELL_TEXT, "7"}},
        {"0_ ", {202601020304, CELL_TEXT, "202601020304"}},
        {"0_);[Red]\\(0\\)", {7, CELL_TEXT, "7"}},
        {"[Red][$-804]000\\ ", {7, CELL_TEXT, "007"}},
        {"000000000000", {26010203, CELL_TEXT, "000026010203"}},
        {"0", {-7, CELL_TEXT, "-7"}},
        {"#", {7, CELL_TEXT, "7"}},
        {"_ * #,##0_ ;_ * \\-#,##0_ ;_ * \"-\"_ ;_ @_ ", {999, CELL_TEXT, "999"}},
        {"_ * #,##0_ ;_ * \\-#,##0_ ;_ * \"-\"_ ;_ @_ ", {0, CELL_FORMATTED, "0"}},
        {"#,##0", {1000, CELL_FORMATTED, "1000"}},
        {"0,", {7000, CELL_FORMATTED, "7000"}},
        {"0", {1.5, CELL_FORMATTED, "1.5"}},
        {"0.00", {7, CELL_FORMATTED, "7"}},
        {"0.00E+00", {202601020304, CELL_FORMATTED, "202601020304"}},
        {"0%", {1, CELL_FORMATTED, "1"}},
        {";;;", {7, CELL_FORMATTED, "7"}},
        {"\"Team \"0", {7, CELL_FORMATTED, "7"}},
        {"0\\d\\a\\y\\s", {7, CELL_FORMATTED, "7"}},
        {"[DBNum1][$-804]General", {7, CELL_FORMATTED, "7"}},
        {"[$¥-804]0", {7, CELL_FORMATTED, "7"}},
        {"[<10]00;0000", {70, CELL_FORMATTED, "70"}},
        {"yyyy\"年\"m\"月\"d\"日\";@", {46024, CELL_DATE, "2026-01-02"}},
        {"[$-F800]dddd\\,\\ mmmm\\ dd", {45351.75, CELL_DATE, "2024-02-29 18:00:00"}},
        {"[$-804]aaaa", {36526, CELL_DATE, "2000-01-01"}},
        {"M/D", {1, CELL_DATE, "1900-01-01"}},
        {"M/D", {61, CELL_DATE, "1900-03-01"}},
        {"M/D", {2026010203, CELL_DATE, "########"}},
        {"[h]", {0.5, CELL_DATE, "12:00:00"}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct number_styles styles = {0};
        number_styles_define(&styles, 164, cases[i].code);
        number_styles_add(&styles, 164);
        check_shown(&styles, cases[i].shown);
        number_styles_free(&styles);
    }
}

static void built_in_dates_are_dates_in_every_language(void **state)
{
    (void)state;
    static const uint16_t dates[] = {14, 17, 22, 27, 31, 36, 45, 47, 50, 57, 58, 81};
    for (size_t i = 0; i < COUNT_OF(dates); i++) {
        struct number_styles styles = {0};
        number_styles_add(&styles, dates[i]);
        check_shown(&styles, (struct shown){46024, CELL_DATE, "2026-01-02"});
        number_styles_free(&styles);
    }
}

static void dates_and_errors_are_marked(void **state)
{
    (void)state;
    struct workbook_parts parts = {{ROW("<c s='1'><v>46024</v></c><c><v>7</v></c>")},
                                   .styles = "<cellXfs><xf/><xf numFmtId='14'/></cellXfs>"
                                             "<dxf><numFmt numFmtId='14' formatCode='0'/></dxf>"};
    check_parts(parts, "S1: A1=date:2026-01-02 B1=7;");
    parts.settings = "<workbookPr date1904='true'/>";
    check_parts(parts, "S1: A1=date:2030-01-03 B1=7;");
    check_sheet(ROW("<c t='d'><v>2026-01-02T00:00:00.000Z</v></c><c t='d'><v>2026-01-02T09:30:00</v></c>"),
                "S1: A1=date:2026-01-02 B1=date:2026-01-02 09:30:00;");
    check_sheet(ROW("<c t='e'><f>A9</f><v>#SPILL!</v></c><c t='e'><v>Err:502</v></c>"),
                "S1: A1=error:#SPILL! B1=error:Err:502;");
}

static void hidden_columns_and_rows_are_marked(void **state)
{
    (void)state;
    check_sheet("<col min='1' max='2' hidden='1'/><col min='3' max='3' width='0.5' hidden='false'/>"
                "<col min='4' max='99999' width='0.0'/>" ROW(TEXT("a") "<c/>" TEXT("c") TEXT("d")),
                "S1: (A)1=a C1=c (D)1=d;");
    check_sheet("<sheetFormatPr defaultColWidth='0'/><cols><col min='1' max='1' width='9'/></cols>" ROW(
                    TEXT("a") TEXT("b")),
                "S1: A1=a (B)1=b;");
    check_sheet("<row ht='0'>" TEXT("a") "</row><row hidden='true'>" TEXT("b") "</row>" ROW(TEXT("c")),
                "S1: A[1]=a A[2]=b A3=c;");
}

static void a_formula_of_an_empty_cell_is_a_false_zero(void **state)
{
    (void)state;
    static const char *const false_zeros[] = {
        "Z9",      "+Other!$B$2",    "'2025-26'!B2", "VLOOKUP(A9,B:C,3-1,0)",
        "[1]S!A1", "IF(1,Z9,\"-\")", "Teams[a-b]"};
    static const char *const true_zeros[] = {"0", "ROW()-1", "COUNTA(Z:Z)", "Z8*Z9"};
    char xml[128];
    for (size_t i = 0; i < COUNT_OF(false_zeros); i++) {
        snprintf(xml, sizeof xml, ROW(ZERO("%s")), false_zeros[i]);
        check_sheet(xml, "S1: A1=false:0;");
    }
    for (size_t i = 0; i < COUNT_OF(true_zeros); i++) {
        snprintf(xml, sizeof xml, ROW(ZERO("%s")), true_zeros[i]);
        check_sheet(xml, "S1: A1=0;");
    }
    check_sheet(ROW(ZERO("$B1") "<c><v>0</v></c>" ZERO("D1") ZERO("E1")),
                "S1: A1=0 B1=0 C1=false:0 D1=false:0;");
    check_sheet(ROW("<c><f t='shared' ref='A1:A2'>Z1</f><v>1</v></c><c><f t='shared' "
                    "ref='B1:B2'>Z1+0</f><v>1</v></c>") ROW(ZERO("") ZERO("")),
                "S1: A1=1 B1=1 A2=false:0 B2=0;");
    check_sheet(ROW("<c><f t='array' ref='A1:B2'>Y1:Z2</f><v>1</v></c>") ROW("<c/><c><v>0</v></c>")
                    ROW("<c><v>0</v></c>"),
                "S1: A1=1 B2=false:0 A3=0;");
}

static void a_zero_that_stands_for_no_value_is_uncomputed(void **state)
{
    (void)state;
    check_sheet(ROW(ZERO("B1") TEXT("Alpha") "<c><f>B1</f></c>"),
                "S1: A1=uncomputed:0 B1=Alpha C1=uncomputed:=;");
    struct workbook_parts parts = {{ROW(ZERO("Other!A1") ZERO("1+1") ZERO("Z9"))},
                                   .settings = "<calcPr fullCalcOnLoad='1'/>"};
    check_parts(parts, "S1: A1=uncomputed:0 B1=uncomputed:0 C1=false:0;");
    parts.sheets[0] = ROW(ZERO("Other!A1") "<c><f>1+1</f><v>2</v></c>");
    check_parts(parts, "S1: A1=false:0 B1=2;");
}

static void a_cell_has_one_value_however_it_is_written(void **state)
{
    (void)state;
    static const char *const cells[] = {
        "<c t='inlineStr'><v>Alpha</v><is><t>Alpha</t></is></c>",
        "<c t='inlineStr'><is><r><t>Al</t></r><r><t>pha</t></r></is><v>0</v></c>",
        "<c t='inlineStr'><v>Alpha</v></c>",
        "<c t='s'><v>\n 0\n</v><is><t>Alpha</t></is></c>",
        "<c t='str'><v>Alpha</v><is><t>Alpha</t></is></c>",
        "<c r='a1'><is><t>Alpha</t></is></c>",
        "<x:c x:t='inlineStr'><x:f>Z9</x:f><x:is><x:t>Alpha</x:t></x:is></x:c>",
    };
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        char xml[128];
        snprintf(xml, sizeof xml, ROW("%s"), cells[i]);
        check_parts((struct workbook_parts){{xml}, "<si><t>Alpha</t></si>"}, "S1: A1=Alpha;");
    }
    check_sheet(ROW("<c t='b'><v>false</v></c><c><v> 2.02601E9 </v></c>"), "S1: A1=FALSE B1=2026010000;");
}

static void parts_are_found_however_their_names_are_spelt(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"xl\\sheets\\one.xml", "sheets/one.xml"}, {"xl/sheets/one.xml", "\\xl\\sheets\\one.xml"},
        {"/XL/Sheets/One.xml", "sheets/ONE.xml"},  {"./xl//one.xml", "../../xl/a/.././one.xml"},
        {"xl/名 单.xml", "%E5%90%8D%20单.xml"},    {"xl/a%20b.xml", "a%20b.xml"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char link[128];
        snprintf(link, sizeof link, LINK("a", "worksheet", "%s"), cases[i][1]);
        check_archive((const char *[]){"_rels\\.rels", LINK("a", "officeDocument", "/xl/book.xml"),
                                       "xl\\book.xml", "<sheet name='S' r:id='a'/>",
                                       "xl\\_rels\\book.xml.rels", link, cases[i][0], ROW(TEXT("a")), NULL},
                      "S: A1=a;");
    }
}

static void a_part_that_is_there_twice_is_refused(void **state)
{
    (void)state;
    check_archive((const char *[]){"_rels/.rels", LINK("a", "officeDocument", "book.xml"), "book.xml",
                                   "<sheet name='S' r:id='s'/>", "_rels/book.xml.rels",
                                   LINK("s", "worksheet", "a/s"), "a/s", ROW(TEXT("Old")), "a\\s",
                                   ROW(TEXT("New")), NULL},
                  "!damaged");
}

static void sheets_without_cells_are_passed_over(void **state)
{
    (void)state;
    const char *parts[] = {"_rels/.rels",
                           LINK("a", "officeDocument", "book.xml"),
                           "book.xml",
                           "<sheet name='M' r:id='m'/><sheet name='C' r:id='c'/><sheet name='D' "
                           "r:id='d'/><sheet name='S' r:id='s'/>",
                           "_rels/book.xml.rels",
                           LINK("m", "xlMacrosheet", "m") LINK("c", "chartsheet", "c")
                               LINK("d", "dialogsheet", "d") LINK("s", "worksheet", "s"),
                           "s",
                           ROW(TEXT("a")),
                           NULL};
    check_archive(parts, "S: A1=a;");
    parts[3] = "<sheet name='Module' r:id='' state='veryHidden'/><sheet name='S' r:id='s'/>";
    check_archive(parts, "S: A1=a;");
    parts[3] = "<sheet name='Lost' r:id='x'/>";
    check_archive(parts, "!a sheet is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_as_people_see_them_or_marked),
        cmocka_unit_test(built_in_dates_are_dates_in_every_language),
        cmocka_unit_test(dates_and_errors_are_marked),
        cmocka_unit_test(hidden_columns_and_rows_are_marked),
        cmocka_unit_test(a_formula_of_an_empty_cell_is_a_false_zero),
        cmocka_unit_test(a_zero_that_stands_for_no_value_is_uncomputed),
        cmocka_unit_test(a_cell_has_one_value_however_it_is_written),
        cmocka_unit_test(parts_are_found_however_their_names_are_spelt),
        cmocka_unit_test(a_part_that_is_there_twice_is_refused),
        cmocka_unit_test(sheets_without_cells_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
