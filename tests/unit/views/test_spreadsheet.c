/* tests/e2e/test_workbooks.py reads the exports with another program, for their types and their looks. */
#include <stdlib.h>

#include "common/os/folder.h"
#include "common/sheet/xlsx.h"
#include "server/views/spreadsheet.h"
#include "tests/unit/unit.h"

static char folder[PATH_SIZE];

static int make_folder(void **state __attribute__((unused)))
{
    path_join(temporary_folder(false), "arbiter-test-XXXXXX", folder);
    return folder_make_unique(folder) || setenv("TMPDIR", folder, 1);
}

static int remove_folder(void **state __attribute__((unused)))
{
    folder_remove_all(folder);
    return 0;
}

static bool join_cells(void *context, const char *name __attribute__((unused)), const struct sheet *sheet,
                       struct problem *problem __attribute__((unused)))
{
    for (size_t i = 0; i < sheet->row_count; i++)
        text_format(context, "%s|", sheet->rows[i].cells[0].text);
    return true;
}

/* Writes a row for each of `texts`, and adds what is read back to `found`, each with a bar after it. */
static bool write_and_read(const char *const texts[], struct text *found, struct problem *problem)
{
    struct text bytes = {0};
    struct spreadsheet sheet;
    spreadsheet_begin(&sheet, SPREADSHEET_XLSX, &bytes);
    for (; *texts; texts++)
        spreadsheet_row(&sheet, (const char *const[]){*texts, NULL});
    bool done = spreadsheet_finish(&sheet, "test", problem) &&
                xlsx_read(bytes.data, bytes.length, join_cells, found, problem);
    text_free(&bytes);
    return done;
}

static void the_name_chooses_the_format(void **state __attribute__((unused)))
{
    assert_int_equal(spreadsheet_format_of("名单.XLSX"), SPREADSHEET_XLSX);
    assert_int_equal(spreadsheet_format_of("a.xlsx/b"), SPREADSHEET_CSV);
    assert_int_equal(spreadsheet_format_of("xlsx"), SPREADSHEET_CSV);
}

static void any_text_reads_back_as_it_was(void **state __attribute__((unused)))
{
    enum { ROWS = 2000, PIECES_IN_A_ROW = 6 };
    static const char *const pieces[] = {"_x0041", "_x005F", "_", "_x", "41", "\x01", "\xEF\xBF\xBF",
                                         "007",    "=",      "'", "<&", "深", "😀"};
    uint64_t seed = 1;
    struct text rows[ROWS] = {{0}}, wanted = {0}, found = {0};
    const char *texts[ROWS + 1] = {0};
    for (int i = 0; i < ROWS; i++) {
        for (uint32_t left = 1 + seeded_below(&seed, PIECES_IN_A_ROW); left > 0; left--)
            text_add(&rows[i], pieces[seeded_below(&seed, COUNT_OF(pieces))]);
        texts[i] = rows[i].data;
        text_format(&wanted, "%s|", texts[i]);
    }
    struct problem problem;
    assert_true(write_and_read(texts, &found, &problem));
    assert_string_equal(found.data, wanted.data);
    assert_true(folder_is_empty_or_missing(folder));
    for (int i = 0; i < ROWS; i++)
        text_free(&rows[i]);
    text_free(&wanted);
    text_free(&found);
}

static void a_cell_too_long_for_excel_is_refused(void **state __attribute__((unused)))
{
    enum { TOO_LONG = 32768 };
    struct text cell = {0}, found = {0};
    memset(text_extend(&cell, TOO_LONG), 'a', TOO_LONG);
    struct problem problem;
    assert_false(write_and_read((const char *const[]){cell.data, NULL}, &found, &problem));
    assert_contains(problem.sentence.text, "32,767");
    assert_true(folder_is_empty_or_missing(folder));
    text_free(&cell);
}

static void a_missing_temporary_folder_is_named_as_the_cause(void **state __attribute__((unused)))
{
    char missing[PATH_SIZE];
    struct text found = {0};
    struct problem problem;
    setenv("TMPDIR", path_join(folder, "missing", missing), 1);
    bool done = write_and_read((const char *const[]){"a", NULL}, &found, &problem);
    setenv("TMPDIR", folder, 1);
    assert_false(done);
    assert_contains(problem.sentence.text, "TMPDIR");
}

static void write_stray_byte(void *bytes)
{
    struct problem problem;
    struct spreadsheet sheet;
    spreadsheet_begin(&sheet, SPREADSHEET_XLSX, bytes);
    spreadsheet_row(&sheet, (const char *const[]){"a\xFF", NULL});
    spreadsheet_finish(&sheet, "test", &problem);
}

static void threads_write_at_once(void **state __attribute__((unused)))
{
    uv_thread_t threads[3];
    struct text files[COUNT_OF(threads)] = {{0}};
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(uv_thread_create(&threads[i], write_stray_byte, &files[i]), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        uv_thread_join(&threads[i]);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        struct text found = {0};
        struct problem problem;
        assert_true(xlsx_read(files[i].data, files[i].length, join_cells, &found, &problem));
        assert_string_equal(text_string(&found), "a\uFFFD|");
        text_free(&found);
        text_free(&files[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_name_chooses_the_format),
        cmocka_unit_test(any_text_reads_back_as_it_was),
        cmocka_unit_test(a_cell_too_long_for_excel_is_refused),
        cmocka_unit_test(a_missing_temporary_folder_is_named_as_the_cause),
        cmocka_unit_test(threads_write_at_once),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
