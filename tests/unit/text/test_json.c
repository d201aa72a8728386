#include "tests/unit/unit.h"

#include <math.h>

#include "common/json/bot_line.h"
#include "common/json/write.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"

static struct problem problem;

static cJSON *parse(const char *text)
{
    return json_parse(text, strlen(text), &problem);
}

static void what_cjson_lets_through_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{\"a\":1,\"b\":2,\"a\":3}", "\"a\" is given twice"},
        {"{\"a\":1,\"\\u0061\":3}", "given twice"},
        {"{\"a\":\"x\\u0000y\"}", "\\u0000"},
        {"{\"a\":\"x\\uZZZZ\"}", "four hex digits"},
        {"{\"a\":\"\\ud800\"}", "malformed"},
        {"{\"a\":\"\xff\"}", "not UTF-8;"},
        {"{\"a\":\"\xc9\xee\xc0\xb6\"}", "GBK"},
        {"{\"a\":\"\t\"}", "control character"},
        {"{\"a\":\x01 1}", "control character"},
        {"{\"a\":01}", "number"},
        {"{\"a\":1.}", "number"},
        {"{\"a\":-}", "number"},
        {"{\"a\":1e}", "number"},
        {"{\"a\":1} x", "text follows"},
        {"{}{}", "text follows"},
        {"[1]", "not a JSON object"},
        {"", "not a JSON object"},
        {"{\"a\":1", "not closed"},
        {"{\"a\":\"\\", "not closed"},
        {"{'a':1}", "double quotes"},
        {"{\"a\":1,}", "malformed"},
        {"{\"a\":[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]}", "too deeply"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(parse(cases[i][0]));
        assert_contains(problem.sentence.text, cases[i][1]);
    }
    assert_null(json_parse("{}\0", 3, &problem));
}

static void sound_json_is_taken(void **state)
{
    (void)state;
    cJSON *object =
        parse(" {\"a\":\"\\\\u0000 \\ud83c\\udfb2}\",\"b\":[[[[[[[[[[[[[[[-0.5E+1]]]]]]]]]]]]]]]}\r\n");
    assert_string_equal(json_get_string(object, "a"), "\\u0000 🎲}");
    cJSON_Delete(object);
    object = json_parse("{\"a\":1}beyond the length", 7, &problem);
    assert_int_equal(json_get_whole(object, "a"), 1);
    cJSON_Delete(object);
}

static void a_whole_number_is_never_rounded_or_cut(void **state)
{
    (void)state;
    static const char *const wrong[] = {"fraction", "infinite", "inexact", "edge", "string"};
    cJSON *object = parse("{\"wide\":4294967297,\"fraction\":1.9,\"infinite\":1e999,\"string\":\"1\","
                          "\"inexact\":9007199254740993,\"edge\":9223372036854775807}");
    int64_t number = 0;
    assert_false(json_take_whole(object, "wide", JSON_REQUIRED, 1, INT32_MAX, &number, &problem));
    assert_contains(problem.sentence.text, "from 1 to 2147483647");
    assert_true(json_take_whole(object, "wide", JSON_REQUIRED, 1, INT64_MAX, &number, &problem));
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(
            json_take_whole(object, wrong[i], JSON_OPTIONAL, INT64_MIN, INT64_MAX, &number, &problem));
    assert_int_equal(number, INT64_C(4294967297));
    cJSON_Delete(object);
}

static void members_are_found_by_exact_key_and_type(void **state)
{
    (void)state;
    cJSON *object = parse("{\"Type\":\"move\",\"none\":null,\"yes\":true,\"list\":[]}");
    const char *string = "kept";
    const cJSON *list = NULL;
    bool flag = false;
    assert_false(json_take_string(object, "type", JSON_REQUIRED, &string, &problem));
    assert_contains(problem.sentence.text, "\"Type\" in lower case");
    assert_false(json_take_string(object, "none", JSON_REQUIRED, &string, &problem));
    assert_false(json_take_string(object, "yes", JSON_OPTIONAL, &string, &problem));
    assert_true(json_take_string(object, "none", JSON_OPTIONAL, &string, &problem));
    assert_string_equal(string, "kept");
    assert_false(json_take_bool(object, "list", JSON_OPTIONAL, &flag, &problem));
    assert_true(json_take_bool(object, "yes", JSON_REQUIRED, &flag, &problem) && flag);
    assert_false(json_take_array(object, "yes", JSON_OPTIONAL, &list, &problem));
    assert_true(json_take_array(object, "list", JSON_REQUIRED, &list, &problem) && list);
    cJSON_Delete(object);
}

static void unknown_and_repeated_inner_keys_are_named(void **state)
{
    (void)state;
    static const char *const known[] = {"a", "b", NULL};
    cJSON *object = parse("{\"a\":{\"b\":1,\"b\":2},\"b\":{\"c\\n\":1}}");
    assert_true(json_check_keys(object, known, &problem));
    assert_false(json_check_keys(json_member(object, "a"), known, &problem));
    assert_contains(problem.sentence.text, "\"b\" is given twice");
    assert_false(json_check_keys(json_member(object, "b"), known, &problem));
    assert_string_equal(problem.sentence.text, "\"c\\x0a\" is not a known field; use a or b");
    cJSON_Delete(object);
}

static void values_are_written_compactly(void **state)
{
    (void)state;
    struct text out = {0};
    json_open(&out, NULL);
    json_open_array(&out, "list");
    json_number(&out, NULL, INT64_MIN);
    json_number(&out, NULL, INT64_C(1000000000000000));
    json_real(&out, NULL, 0.25);
    json_real(&out, NULL, NAN);
    json_id(&out, NULL, 0);
    json_string(&out, NULL, "[");
    json_string(&out, NULL, NULL);
    json_close_array(&out);
    json_bool(&out, "yes", true);
    json_string(&out, "a\"b", "\\\n\x01蓝\xff");
    json_close(&out);
    assert_string_equal(out.data,
                        "{\"list\":[-9223372036854775808,1000000000000000,0.25,null,null,\"[\",null],"
                        "\"yes\":true,\"a\\\"b\":\"\\\\\\n\\u0001蓝\\ufffd\"}");
    text_free(&out);
}

static void a_move_may_hold_numbers_that_are_not_finite(void **state)
{
    (void)state;
    const char *line =
        "{\"type\":\"move\",\"pv\":\"\\\" NaN \\\\\",\"a\": NaN,\"b\":[-Infinity,-nan(ind),inf ],\"c\":-1}";
    cJSON *message = json_parse_bot_line(line, strlen(line), &problem);
    char *printed = cJSON_PrintUnformatted(message);
    assert_string_equal(
        printed, "{\"type\":\"move\",\"pv\":\"\\\" NaN \\\\\",\"a\":null,\"b\":[null,null,null],\"c\":-1}");
    cJSON_free(printed);
    cJSON_Delete(message);
    static const char *const refused[] = {"{\"type\":\"hello\",\"slots\":NaN}",
                                          "{\"type\":\"move\",\"a\":nano}",
                                          "{\"type\":\"move\",\"a\":NaN,\"b\":\"\\"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_null(json_parse_bot_line(refused[i], strlen(refused[i]), &problem));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cjson_lets_through_is_refused),
        cmocka_unit_test(sound_json_is_taken),
        cmocka_unit_test(a_whole_number_is_never_rounded_or_cut),
        cmocka_unit_test(members_are_found_by_exact_key_and_type),
        cmocka_unit_test(unknown_and_repeated_inner_keys_are_named),
        cmocka_unit_test(a_move_may_hold_numbers_that_are_not_finite),
        cmocka_unit_test(values_are_written_compactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
