/* Names, and how they come out in tables and spreadsheets. */
#include "tests/unit/unit.h"

#include "common/text/alloc.h"
#include "common/text/csv_write.h"
#include "common/text/name.h"
#include "common/text/table.h"
#include "common/text/utf8.h"

static void only_outer_spaces_are_trimmed(void **state)
{
    (void)state;
    char name[NAME_SIZE];
    struct problem problem;
    assert_true(name_clean(&(struct sentence){"a name"}, "\u3000\u00A0 Ａ队\u3000 b\t\r\n\uFEFF", false, name,
                           &problem));
    assert_string_equal(name, "Ａ队\u3000 b");
    assert_true(name_clean(&(struct sentence){"a school"}, " \u2060 ", true, name, &problem));
    assert_string_equal(name, "");
}

static void check_refused(const char *raw, const char *why)
{
    char name[NAME_SIZE];
    struct problem problem;
    assert_false(name_clean(&(struct sentence){"a name"}, raw, false, name, &problem));
    assert_contains(problem.sentence.text, why);
}

static void bad_names_are_refused(void **state)
{
    (void)state;
    check_refused("", "a name is empty");
    check_refused("\u3164\u200D\u2800", "empty");
    check_refused("a\nb", "U+000A");
    check_refused("a\x1B[2J", "U+001B");
    check_refused("a\xFF", "UTF-8");

    struct text widest = {0}, ligatures = {0};
    for (int i = 0; i < NAME_MAX_CHARACTERS; i++) {
        text_add(&widest, "𠮷");
        text_add(&ligatures, "\uFDFA");
    }
    char name[NAME_SIZE], key[NAME_KEY_SIZE];
    struct problem problem;
    assert_true(name_clean(&(struct sentence){"a name"}, widest.data, false, name, &problem));
    text_add(&widest, "a");
    check_refused(widest.data, "101 characters");
    check_refused(ligatures.data, "too long");
    name_key(text_string(&ligatures), key);
    assert_true(strlen(key) > NAME_KEY_SIZE - 5 && utf8_valid(key, strlen(key)));
    text_free(&widest);
    text_free(&ligatures);
}

static void lookalikes_share_a_key(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {" Deep\u00A0 BLUE\u3000", "deep blue"},
        {"ＡＩ（一）", "ai(一)"},
        {"a\u200Bb\u00AD\uFE0F", "ab"},
        {"E\u200D\u0301", "é"},
        {"Straße™", "strassetm"},
        {"ｶﾞ", "ガ"},
        {"a\xFF", "a\uFFFD"},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char key[NAME_KEY_SIZE];
        name_key(cases[i][0], key);
        assert_string_equal(key, cases[i][1]);
    }
}

static void columns_line_up(void **state)
{
    (void)state;
    struct table table = {0};
    struct text out = {0};
    table_row(&table, (const char *const[]){"team", "won", "note", NULL});
    table_cell(&table, "深蓝队");
    table_number(&table, 1234);
    table_cell(&table, "");
    table_end_row(&table);
    table_end_row(&table);
    table_cell(&table, "e\u0301");
    table_number(&table, 5);
    table_format(&table, "%s", "a\nb");
    table_write(&table, &out);
    assert_string_equal(out.data, "team     won  note\n"
                                  "深蓝队  1234\n"
                                  "\n"
                                  "e\u0301          5  a\\x0ab\n");
    table_free(&table);
    text_free(&out);
}

static void no_text_cell_runs_as_a_formula(void **state)
{
    (void)state;
    static const char *const cells[] = {"=1+1", " @a", "-2", "＝1", "a;=b", "say \"hi\"\n", "\xFF", NULL};
    struct text out = {0};
    struct csv_writer csv = {&out};
    csv_begin(&csv);
    csv_text(&csv, "队");
    csv_text(&csv, "b");
    csv_end_row(&csv);
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        csv_text(&csv, cells[i]);
    csv_number(&csv, -2);
    csv_end_row(&csv);
    assert_string_equal(out.data,
                        "\uFEFF队,b\r\n'=1+1,' @a,'-2,'＝1,\"a;=b\",\"say \"\"hi\"\"\n\",\uFFFD,,-2\r\n");
    text_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_outer_spaces_are_trimmed),  cmocka_unit_test(bad_names_are_refused),
        cmocka_unit_test(lookalikes_share_a_key),         cmocka_unit_test(columns_line_up),
        cmocka_unit_test(no_text_cell_runs_as_a_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
