/* Whole files, and their encodings. */
#include "tests/unit/unit.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/os/file.h"
#include "common/text/alloc.h"
#include "common/text/encoding.h"

static void check_found(const char *encoding, const char *text)
{
    char bytes[512], *input = (char *)text, *output = bytes;
    size_t left = strlen(text), room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &input, &left, &output, &room), 0);
    iconv_close(converter);

    struct text out = {0};
    struct problem problem;
    const char *found;
    if (!encoding_decode(bytes, sizeof bytes - room, &out, &found, &problem))
        fail_msg("%s in %s: %s", text, encoding, problem.message);
    assert_string_equal(out.data, text + (strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0));
    assert_string_equal(found, encoding);
    text_free(&out);
}

static void unicode_and_gb18030_are_found_with_or_without_a_mark(void **state)
{
    (void)state;
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"};
    static const char *const texts[] = {"\uFEFFplain",
                                        "\uFEFF队名\n",
                                        "队名\r\n一\u3000一\u3000𠮷\r\n",
                                        "name\nAI队\n",
                                        "name,school\n小雪,学校\n",
                                        "name\n毛毛\n",
                                        "name\n山\n",
                                        "隊伍名稱,學校\n深藍,大學\n"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        for (size_t j = 0; j < COUNT_OF(texts); j++)
            check_found(encodings[i], texts[j]);
}

static void western_text_is_not_taken_for_chinese(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "Müller\n", "Þór\n",         "l’été «Échec»\n",  "José,École\n", "Fundações,São Paulo\n",
        "Größe\n",  "Ann’s – “A”\n", "Ångström,Ärger\n", "A\u00A0B\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        check_found("Windows-1252", texts[i]);
        check_found("UTF-8", texts[i]);
    }
    check_found("UTF-8", "αβ,Москва,Łódź\n");
    check_found("Big5", "隊伍名稱,學校\n深藍,台北大學\n");
}

static void check_refused(const char *bytes, size_t length, const char *why)
{
    struct text out = {0};
    struct problem problem;
    text_add(&out, "kept");
    assert_false(encoding_decode(bytes, length, &out, NULL, &problem));
    assert_contains(problem.message, why);
    assert_string_equal(out.data, "kept");
    text_free(&out);
}
#define CHECK_REFUSED(literal, why) check_refused(literal, sizeof(literal) - 1, why)

static void damage_is_refused(void **state)
{
    (void)state;
    CHECK_REFUSED("队伍名称\r\n深蓝\xE4\n", "line 2 is not valid UTF-8");
    CHECK_REFUSED("\xB6\xD3\xC3\xFB\r\xB6", "line 2 is not valid GB18030");
    CHECK_REFUSED("\xFF\xFEx\0y", "UTF-16LE");
    CHECK_REFUSED("name,school\nA\0,Hill School\n", "not text");
    CHECK_REFUSED("\x83\x60\x81\x5B\x83\x80\x96\xBC\n", "not text"); /* Shift JIS */
}

static void a_few_rare_characters_are_not_guessed_at(void **state)
{
    (void)state;
    CHECK_REFUSED("name\n\xAC\x42\xAB\x68\n", "save it as UTF-8"); /* 珺玥 in GB18030, and sound Big5 */
    CHECK_REFUSED("name\nAI\xAC\x42\n", "save it as UTF-8");
}

static void gb18030_goes_there_and_back(void **state)
{
    (void)state;
    struct text text = {0}, there = {0}, back = {0};
    struct problem problem;
    for (int i = 0; i < 2000; i++)
        text_add(&text, "队𠮷a");
    assert_true(encoding_to_gb18030(text.data, text.length, &there, &problem));
    assert_memory_equal(there.data, "\xB6\xD3\x95\x34\xB2\x35\x61", 7);
    assert_true(encoding_decode_from("GB18030", there.data, there.length, &back, &problem));
    assert_string_equal(back.data, text.data);
    assert_false(encoding_decode_from("no such", "a", 1, &back, &problem));
    text_free(&text);
    text_free(&there);
    text_free(&back);
}

static void a_file_is_replaced_whole_with_its_mode(void **state)
{
    (void)state;
    char folder[] = "/tmp/arbiter-test-XXXXXX", path[64], link[64];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/file", folder);
    snprintf(link, sizeof link, "%s/link", folder);
    struct text content = {0};
    struct problem problem;
    assert_false(file_read(path, 9, &content, &problem));
    assert_int_equal(problem.kind, PROBLEM_UNKNOWN);
    assert_contains(problem.message, path);

    assert_true(file_write(path, "a longer one", 12, 0644, &problem));
    assert_int_equal(symlink(path, link), 0);
    assert_true(file_write(link, "new", 3, 0600, &problem));
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_true(file_read(path, 3, &content, &problem));
    assert_false(file_read(path, 2, &content, &problem));
    assert_false(file_read(folder, 9, &content, &problem));
    assert_string_equal(content.data, "new");
    assert_false(file_write(folder, "", 0, 0600, &problem));

    assert_int_equal(unlink(path) | unlink(link), 0);
    assert_int_equal(rmdir(folder), 0); /* no draft was left */
    assert_false(file_write(path, "", 0, 0600, &problem));
    text_free(&content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unicode_and_gb18030_are_found_with_or_without_a_mark),
        cmocka_unit_test(western_text_is_not_taken_for_chinese),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(a_few_rare_characters_are_not_guessed_at),
        cmocka_unit_test(gb18030_goes_there_and_back),
        cmocka_unit_test(a_file_is_replaced_whole_with_its_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
