/* Finding a file's encoding. Most of these texts are too short for uchardet alone. */
#include "tests/unit/unit.h"

#include <iconv.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/encoding.h"

struct sample {
    char bytes[512];
    size_t length;
};

static struct sample saved_as(const char *encoding, const char *text)
{
    struct sample sample;
    char *input = (char *)text, *output = sample.bytes;
    size_t left = strlen(text), room = sizeof sample.bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &input, &left, &output, &room), 0);
    iconv_close(converter);
    sample.length = sizeof sample.bytes - room;
    return sample;
}

/* Returns whether the encoding was assumed. */
static bool check_read(const char *saved, const char *named, const char *text)
{
    struct sample sample = saved_as(saved, text);
    struct encoding encoding = {.name = named};
    struct text out = {0};
    struct problem problem;
    if (!encoding_decode(sample.bytes, sample.length, &encoding, &out, &problem))
        fail_msg("%s in %s: %s", text, saved, problem.sentence.text);
    assert_string_equal(out.data, text + (strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0));
    assert_string_equal(encoding.name, saved);
    text_free(&out);
    return encoding.assumed;
}

static void check_refused(const char *bytes, size_t length, const char *named, const char *why)
{
    struct text out = {0};
    struct problem problem;
    text_add(&out, "kept");
    assert_false(encoding_decode(bytes, length, &(struct encoding){.name = named}, &out, &problem));
    assert_contains(problem.sentence.text, why);
    assert_string_equal(out.data, "kept");
    text_free(&out);
}
#define CHECK_REFUSED(literal, why) check_refused(literal, sizeof(literal) - 1, NULL, why)

static void a_mark_leaves_no_doubt(void **state)
{
    (void)state;
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "GB18030"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        assert_false(check_read(encodings[i], NULL, "\uFEFFplain"));
        assert_false(check_read(encodings[i], NULL, "\uFEFF学校\n"));
    }
}

static void without_a_mark_unicode_is_found_and_gb18030_is_assumed(void **state)
{
    (void)state;
    static const char *const texts[] = {"队名\r\n一\u3000一\u3000𠮷\r\n",
                                        "name\nAI队\n",
                                        "name\n深蓝\n阿尔法\n",
                                        "张三\n李四\n",
                                        "[Game \"Chinese Chess\"]\n1. 炮二平五 马8进7 *\n",
                                        "隊伍名稱,學校\n深藍,台北大學\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(check_read("UTF-8", NULL, texts[i]));
        assert_false(check_read("UTF-16LE", NULL, texts[i]));
        assert_false(check_read("UTF-16BE", NULL, texts[i]));
        assert_true(check_read("GB18030", NULL, texts[i]));
    }
}

static void western_text_and_big5_are_not_taken_for_gb18030(void **state)
{
    (void)state;
    static const char *const texts[] = {"Müller\n",  "José,École\n",  "Fundações,São Paulo\n",
                                        "Größe\n",   "Ann’s – “A”\n", "Ångström,Ärger\n",
                                        "A\u00A0B\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(check_read("Windows-1252", NULL, texts[i]));
        check_read("UTF-8", NULL, texts[i]);
    }
    assert_false(check_read("UTF-8", NULL, "αβ,Москва,Łódź\n"));
    assert_true(check_read("Big5", NULL, "隊伍名稱,學校\n深藍,台北大學\n"));
}

static void gb18030_that_is_valid_utf8_is_not_misread_in_silence(void **state)
{
    (void)state;
    static const char *const texts[] = {"name,school\n小雪,学校\n", "name\n毛毛\n", "name\n山\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct sample sample = saved_as("GB18030", texts[i]);
        struct encoding encoding = {0};
        struct text out = {0};
        struct problem problem;
        assert_true(encoding_decode(sample.bytes, sample.length, &encoding, &out, &problem));
        assert_string_equal(encoding.name, "UTF-8");
        assert_true(encoding.assumed);
        text_free(&out);
        assert_false(check_read("GB18030", "GB18030", texts[i]));
    }
}

static void a_rare_character_in_a_short_list_is_read(void **state)
{
    (void)state;
    assert_true(check_read("GB18030", NULL, "name\n王堃\n李明\n张伟\n陈静\n"));
    assert_true(check_read("GB18030", NULL, "張三\n李四\n"));
}

static void what_is_in_doubt_or_not_ours_must_be_named(void **state)
{
    (void)state;
    static const struct {
        const char *encoding, *text;
    } files[] = {
        {"Big5", "張三\n李四\n"},
        {"Windows-1252", "l’été «Échec»\n"},
        {"Shift_JIS", "チーム名\nさくら,東京大学\n"},
        {"EUC-KR", "팀 이름\n호랑이,서울대학교\n"},
        {"Windows-1251", "name\nМосква,Спартак\n"},
        {"UTF-16LE", "one line\n"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct sample sample = saved_as(files[i].encoding, files[i].text);
        check_refused(sample.bytes, sample.length, NULL, "--encoding");
        assert_false(check_read(files[i].encoding, files[i].encoding, files[i].text));
    }
}

static void damage_is_refused(void **state)
{
    (void)state;
    CHECK_REFUSED("队伍名称\r\n深蓝\xE4\n", "line 2 is not valid UTF-8");
    CHECK_REFUSED("\xB6\xD3\xCE\xE9\xC3\xFB\xB3\xC6,\xD1\xA7\xD0\xA3\r\xC9\xEE\xC0\xB6\xB6", "--encoding");
    check_refused("\xB6\xD3\xC3\xFB\r\xB6", 6, "GB18030", "line 2 is not valid GB18030");
    CHECK_REFUSED("\xFF\xFEx\0y", "UTF-16LE");
    CHECK_REFUSED("name,school\nA\0,Hill School\n", "not text");
    CHECK_REFUSED("name\nAlpha\n\0", "not text");
}

static void an_unknown_name_is_refused(void **state)
{
    (void)state;
    static const char *const names[] = {"klingon", "", "UTF-8//IGNORE"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        check_refused("a", 1, names[i], "there is no encoding");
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
    assert_true(
        encoding_decode(there.data, there.length, &(struct encoding){.name = "GB18030"}, &back, &problem));
    assert_string_equal(back.data, text.data);
    text_free(&text);
    text_free(&there);
    text_free(&back);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_leaves_no_doubt),
        cmocka_unit_test(without_a_mark_unicode_is_found_and_gb18030_is_assumed),
        cmocka_unit_test(western_text_and_big5_are_not_taken_for_gb18030),
        cmocka_unit_test(gb18030_that_is_valid_utf8_is_not_misread_in_silence),
        cmocka_unit_test(a_rare_character_in_a_short_list_is_read),
        cmocka_unit_test(what_is_in_doubt_or_not_ours_must_be_named),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(an_unknown_name_is_refused),
        cmocka_unit_test(gb18030_goes_there_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
