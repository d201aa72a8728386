/* JSON that has been read is written back with the same values. */
#include "tests/unit/unit.h"

#include "common/json/copy.h"

static void check_copy(const char *json, const char *expected)
{
    struct problem problem;
    struct text out = {0};
    cJSON *value = json_parse(json, strlen(json), &problem);
    assert_non_null(value);
    json_copy(&out, NULL, value);
    assert_string_equal(out.data, expected ? expected : json);
    cJSON_Delete(value);
    text_free(&out);
}

static void every_kind_of_value_is_kept(void **state)
{
    (void)state;
    check_copy("{\"\":[[],{},[null,true,false],\"\"],\"\\\"队\\n\":{\"a\":\"x \",\"a\":\"{\"}}", NULL);
}

static void numbers_keep_their_digits(void **state)
{
    (void)state;
    check_copy("{\"a\":[9007199254740991,-1000000000000000,0.05,0.30000000000000004,1e+300,-1e999]}", NULL);
    check_copy("{\"a\": [1e15, 2.0, 1E400]}", "{\"a\":[1000000000000000,2,1e999]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_is_kept),
        cmocka_unit_test(numbers_keep_their_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
